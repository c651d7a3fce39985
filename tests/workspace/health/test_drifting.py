import shutil

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import CancelledError

CLIENT = """\
import socket


def open_channel(host, port):
    channel = socket.create_connection((host, port), timeout=5)
    channel.sendall(b"HELLO " + host.encode())
    return channel


def close_channel(channel):
    channel.shutdown(socket.SHUT_RDWR)
"""
OPENING = CLIENT[: CLIENT.index("def close")]
CLOSING = CLIENT[CLIENT.index("def close") :]
CITES = "sources: [{path: app/net/client.py, symbol: open_channel, line: 4}]"
STACKLEVEL = "checks: [{each: call, where: {name: warn}, require: {keywords: stacklevel}}]"
GOOD, BAD = "warn('old', stacklevel=2)\n", "warn('old')\n"


def recipe(repository, *lines, name="note"):
    text = "\n".join(["---", f"title: {name}", *lines, "---", ""])
    repository.write(f".stillroom/recipes/{name}.md", text)


def cards(workspace):
    workspace.evolving.review()
    return [card.proposal for card in workspace.inbox.cards()]


def only_card(workspace, kind):
    [card] = cards(workspace)
    assert (card.kind, card.origin, card.about) == (kind, "evolution", ("note",))
    return card, workspace.inbox.preview(card).entry


@pytest.fixture
def project(repository):
    repository.write("app/__init__.py", "")
    repository.write("app/net/client.py", CLIENT)
    recipe(repository, "do: Call `open_channel`.", "applies_to: [app/net/**]", CITES)
    repository.commit()
    return repository


@pytest.mark.parametrize("how", ["committed", "staged", "uncommitted", "without git"])
def test_a_move_is_mended_and_the_mend_can_be_undone(project, open_workspace, how):
    if how == "without git":
        shutil.rmtree(project.root / ".git")
    workspace = open_workspace(project.root)
    if how == "without git":
        assert cards(workspace) == []
    shutil.rmtree(project.root / "app/net")
    project.write("app/wire/link.py", f"# Talks to the server.\n{CLIENT}")
    if how == "staged":
        project.git("add", "--all")
    elif how == "committed":
        project.commit()
    before = project.snapshot()

    card, mended = only_card(workspace, "recipe.update")

    assert project.snapshot() == before
    assert mended.applies_to == ("app/wire/**",)
    assert [(each.path, each.line) for each in mended.sources] == [("app/wire/link.py", 5)]
    assert workspace.drifting.standing()["note"].drifts[0].trigger == "stale_sources"
    workspace.inbox.accept(Door.TERMINAL, [card.id])
    assert cards(workspace) == []
    workspace.history.undo(Door.TERMINAL)
    assert cards(workspace) == [card]


def test_renames_are_followed_through_commits_that_rewrite_the_file(project, workspace):
    project.git("mv", "app/net/client.py", "app/net/a.py")
    project.commit()
    project.write("app/net/a.py", "def open_channel(address):\n    return dial(address)\n")
    project.commit()
    project.git("mv", "app/net/a.py", "app/net/b.py")
    project.commit()
    assert only_card(workspace, "recipe.update")[1].sources[0].path == "app/net/b.py"


def test_a_symbol_that_moves_is_mended_in_the_checks_too(project, workspace):
    required = "require: {name: app.net.client.open_channel}"
    recipe(project, f"checks: [{{each: call, where: {{name: '*open_channel'}}, {required}}}]")
    assert cards(workspace) == []
    project.write("app/net/client.py", f"from app.net.dial import open_channel\n{CLOSING}")
    project.write("app/net/dial.py", OPENING)
    _, mended = only_card(workspace, "recipe.update")
    assert mended.checks[0]["require"] == {"name": "app.net.dial.open_channel"}


def test_a_module_that_is_split_into_a_package_is_followed(project, workspace):
    recipe(project, "sources: [app/net/client.py, app/net/client.py#close_channel]")
    (project.root / "app/net/client.py").unlink()
    project.write("app/net/client/opening.py", "def open_channel(): ...\n")
    project.write("app/net/client/closing.py", CLOSING)
    _, mended = only_card(workspace, "recipe.update")
    assert [each.path for each in mended.sources] == ["app/net/client", "app/net/client/closing.py"]


def test_a_renamed_symbol_is_mended_in_the_text(project, workspace):
    project.write("app/net/client.py", CLIENT.replace("open_channel", "dial"))
    project.commit()
    _, mended = only_card(workspace, "recipe.update")
    assert (mended.sources[0].symbol, mended.do) == ("dial", "Call `dial`.")


def test_one_renamed_example_does_not_rewrite_a_check_that_others_follow(project, workspace):
    check = "{each: function, where: {name: 'open_*'}, require: {name: open_channel}}"
    recipe(project, CITES, f"checks: [{check}]")
    project.write("app/other.py", "def open_channel(): ...\n")
    project.commit()
    project.write("app/net/client.py", CLIENT.replace("open_channel", "dial"))
    _, mended = only_card(workspace, "recipe.update")
    assert mended.checks[0]["require"] == {"name": "open_channel"}


def test_a_shifted_line_or_a_half_written_file_is_no_drift(project, workspace):
    for text in ("\n" * 30 + CLIENT, CLIENT.replace("(host, port):", "(host,")):
        project.write("app/net/client.py", text)
        assert cards(workspace) == []


def test_a_retirement_withdraws_itself_on_the_way_back(project, workspace):
    project.git("switch", "--create", "rewrite")
    project.write("app/net/client.py", CLOSING)
    project.commit()
    card, retired = only_card(workspace, "recipe.retire")
    assert not retired.is_active
    project.git("switch", "main")
    assert workspace.evolving.review().withdrawn == (card.id,)
    assert cards(workspace) == []


def test_a_look_alike_that_was_always_there_is_no_move(project, workspace):
    project.write("app/net/backup.py", CLIENT)
    project.commit()
    (project.root / "app/net/client.py").unlink()
    only_card(workspace, "recipe.retire")


def test_another_folders_lock_file_is_no_move(project, workspace):
    project.write("lock.json", '"version": 3\n"left-pad": 1\n"react": 18\n')
    recipe(project, "sources: [lock.json]")
    project.commit()
    (project.root / "lock.json").unlink()
    project.write("docs/lock.json", '"version": 3\n"vite": 5\n"vue": 3\n')
    only_card(workspace, "recipe.retire")


def test_a_rejection_holds_through_later_reviews(project, workspace):
    project.write("app/net/client.py", CLOSING)
    workspace.inbox.reject(Door.TERMINAL, [only_card(workspace, "recipe.retire")[0].id])
    project.write("app/net/client.py", f"\n{CLOSING}")
    assert workspace.evolving.review().filed == ()
    assert cards(workspace) == []


def test_a_lost_example_is_replaced_and_only_the_last_site_retires(repository, workspace):
    repository.write("a.py", GOOD)
    repository.write("b.py", f"def run():\n    {GOOD}")
    recipe(repository, "sources: [a.py:1]", STACKLEVEL)
    recipe(repository, "checks: [{each: call, where: {name: eval}}]", name="ban")
    unmet = "checks: [{each: call, where: {name: get}, require: {keywords: timeout}}]"
    recipe(repository, unmet, name="for-later")
    assert cards(workspace) == []
    (repository.root / "a.py").unlink()
    assert only_card(workspace, "recipe.update")[1].sources[0].symbol == "run"
    assert workspace.drifting.standing()["note"].drifts == ()
    repository.write("b.py", "pass\n")
    assert "matches nothing" in only_card(workspace, "recipe.retire")[0].reason


def test_falling_compliance_brings_the_card_that_fits(repository, workspace):
    repository.write("app/a.py", GOOD * 10)
    recipe(repository, STACKLEVEL)
    assert cards(workspace) == []
    repository.write("app/b.py", BAD)
    assert cards(workspace) == []
    repository.write("app/b.py", BAD * 4)
    assert "app/b.py" in only_card(workspace, "recipe.update")[1].body
    repository.write("app/b.py", BAD * 11)
    assert "10 of 21" in only_card(workspace, "recipe.retire")[0].reason
    (repository.root / "app/b.py").unlink()
    repository.write("scripts/c.py", BAD * 11)
    assert only_card(workspace, "recipe.narrow")[1].applies_to == ("!scripts/**",)


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.py", '@deprecated("Use dial instead.")\ndef link(): ...\ndef dial(): ...\n'),
        ("a.py", 'def link():\n  warn(\n    "Use dial", DeprecationWarning)\ndef dial(): ...\n'),
        ("a.go", "package a\n\n// Deprecated: use dial.\nfunc link() {}\nfunc dial() {}\n"),
        ("a.ts", "/** @deprecated Use {@link dial} */\nfunction link() {}\nfunction dial() {}\n"),
        ("a.rs", '#[deprecated(note = "use dial")]\nfn link() {}\nfn dial() {}\n'),
    ],
)
def test_a_deprecated_recommendation_gets_its_successor(repository, workspace, path, code):
    recipe(repository, "do: Call `link()`.")
    recipe(repository, "do: Call `dial()`, not `link()`.", name="current")
    workspace.drifting.review()
    repository.write(path, code)
    workspace.drifting.review()
    [card] = workspace.drifting.cards()
    assert workspace.inbox.preview(card).entry.do == "Call `dial()`."


def test_a_version_that_a_manifest_raised_is_mended(repository, workspace):
    repository.write("pyproject.toml", '[project]\nrequires-python = ">=3.9"\n')
    recipe(repository, "do: Keep to Python 3.9.", "sources: [pyproject.toml:2]")
    assert cards(workspace) == []
    for padding in ("\n", "\n\n"):
        repository.write("pyproject.toml", f'[project]\n{padding}requires-python = ">=3.10"\n')
        assert only_card(workspace, "recipe.update")[1].do == "Keep to Python 3.10."


def test_a_cancelled_review_leaves_its_work_for_the_next(project, workspace):
    def cancel(stage, done, total):
        if stage == "Rechecking Recipes":
            raise CancelledError

    with pytest.raises(CancelledError):
        workspace.evolving.review(cancel)
    assert workspace.evolving.review().evaluated == ("note",)


def test_of_a_thousand_recipes_an_edit_concerns_only_its_own(repository, workspace):
    for number in range(1000):
        check = f"{{each: call, where: {{name: call_{number}}}, require: {{keywords: key}}}}"
        rests_on = f"checks: [{check}]" if number % 2 else f"sources: [part_{number // 100}.py]"
        recipe(repository, rests_on, name=f"r{number}")
    for part in range(10):
        repository.write(f"part_{part}.py", f"call_{part * 100 + 1}(key=1)\n")
    assert len(workspace.drifting.review()) == 1000
    assert workspace.drifting.review() == []

    repository.write("part_0.py", "call_555(key=1)\n")

    citing = {f"r{number}" for number in range(0, 100, 2)}
    assert set(workspace.drifting.review()) == citing | {"r1", "r555"}


PLAIN = ".stillroom/recipes/note.md"
ADVICE = "# Note\n\nCall `open_channel` from `app/net/client.py`.\n"


@pytest.mark.parametrize("has_git", [True, False])
def test_plain_markdown_follows_what_its_text_names(project, open_workspace, has_git):
    project.write(PLAIN, ADVICE)
    if not has_git:
        shutil.rmtree(project.root / ".git")
    workspace = open_workspace(project.root)
    if not has_git:
        assert cards(workspace) == []

    def advice():
        card, mended = only_card(workspace, "recipe.update")
        assert card.change.edits[0].after.startswith(b"# Note")
        return mended.body.splitlines()[-1]

    file = project.write("app/net/client.py", CLIENT.replace("open_channel", "dial"))
    assert advice() == "Call `dial` from `app/net/client.py`."
    file.write_text(CLOSING)
    assert "open_channel is gone" in only_card(workspace, "recipe.retire")[0].reason
    other = project.write("app/net/dial.py", OPENING)
    assert advice() == "Call `open_channel` from `app/net/dial.py`."
    other.unlink()
    file.write_text(f"\n\n{CLIENT}")
    assert cards(workspace) == []
    file.rename(project.root / "app/link.py")
    assert advice() == "Call `open_channel` from `app/link.py`."


@pytest.mark.parametrize(
    "text",
    [
        "Never import `app/net/client.py`, nor call `open_channel`.",
        "Send `application/json`, as in `src/client.py`.",
        "For example:\n\n```\ncat app/net/client.py\n```",
    ],
)
def test_a_warning_an_example_or_a_made_up_path_is_no_citation(project, workspace, text):
    project.write(PLAIN, f"# Note\n\n{text}\n")
    (project.root / "app/net/client.py").unlink()
    assert cards(workspace) == []


def test_a_cited_line_follows_the_name_that_the_text_recommends(project, workspace):
    recipe(project, "do: Call `open_channel`.", "sources: [app/net/client.py:4]")
    project.write("app/net/client.py", CLOSING)
    project.write("app/net/dial.py", OPENING)
    assert only_card(workspace, "recipe.update")[1].sources[0].path == "app/net/dial.py"


def test_a_folder_that_moved_is_told_of_once(project, workspace):
    project.git("mv", "app/net", "app/wire")
    assert only_card(workspace, "recipe.update")[0].reason == "app/net moved to app/wire."


def test_a_rule_that_holds_stays_healthy_when_its_example_moves(project, workspace):
    recipe(project, STACKLEVEL, "sources: [app/old.py:1]")
    file = project.write("app/old.py", GOOD)
    assert cards(workspace) == []
    file.rename(file.with_name("new.py"))
    only_card(workspace, "recipe.update")
    standing = workspace.health.all()["note"]
    assert (standing.state, standing.band) == ("evolving", "healthy")


def test_a_go_name_is_traced_from_the_file_that_declared_it(repository, workspace):
    repository.write("go.mod", "module shop\n")
    repository.write("fs/aside.go", "package fs\n\nfunc Aside() {}\n")
    repository.write("fs/file.go", "package fs\n\nfunc Open() {}\n")
    repository.write("fs/file_test.go", "package fs\n")
    repository.write("main.go", 'package main\n\nimport "shop/fs"\n\nfunc main() { fs.Open() }\n')
    check = "{each: call, where: {name: '*Open'}, require: {name: shop/fs.Open}}"
    recipe(repository, f"checks: [{check}]")
    repository.commit()
    assert cards(workspace) == []
    (repository.root / "fs/aside.go").unlink()
    repository.write("fs/file.go", "package fs\n")
    repository.write("fs/file_test.go", "package fs\n\ntype fake int\n\nfunc (fake) Open() {}\n")
    repository.write("main.go", "package main\n")
    assert "Open is gone from fs/file.go" in only_card(workspace, "recipe.retire")[0].reason


def test_each_work_tree_has_its_own_cards(project, workspace, open_workspace, tmp_path):
    project.git("worktree", "add", str(tmp_path / "second"))
    second = open_workspace(tmp_path / "second")
    project.write("app/net/client.py", CLOSING)
    card, _ = only_card(workspace, "recipe.retire")
    assert second.inbox.cards() == cards(second) == []
    assert [each.proposal for each in workspace.inbox.cards()] == [card]

    workspace.inbox.reject(Door.TERMINAL, [card.id])
    (tmp_path / "second/app/net/client.py").write_text(CLOSING)
    assert cards(second) == []


def test_never_outlasts_an_edit_of_the_recipe(project, workspace):
    project.write("app/net/client.py", CLOSING)
    workspace.inbox.reject(Door.TERMINAL, [only_card(workspace, "recipe.retire")[0].id], never=True)
    recipe(project, "do: Always call `open_channel`.", CITES)
    assert cards(workspace) == []
    assert workspace.health.all()["note"].state == "active"


def test_another_mend_is_another_card_but_a_shifted_line_is_not(project, workspace):
    project.git("mv", "app/net/client.py", "app/net/a.py")
    first, _ = only_card(workspace, "recipe.update")
    project.write("app/net/a.py", f"\n\n{CLIENT}")
    assert only_card(workspace, "recipe.update")[0].id == first.id
    project.git("mv", "app/net/a.py", "app/net/b.py")
    assert only_card(workspace, "recipe.update")[0].id != first.id


def test_falling_compliance_outlasts_a_branch_without_the_recipe(project, workspace):
    project.write("calls.py", GOOD * 10)
    recipe(project, STACKLEVEL)
    recipe(project, "do: Be kind.", name="other")
    assert cards(workspace) == []
    project.write("calls.py", BAD * 10)
    (project.root / PLAIN).unlink()
    assert cards(workspace) == []
    recipe(project, STACKLEVEL)
    assert "Compliance is falling" in only_card(workspace, "recipe.retire")[0].reason

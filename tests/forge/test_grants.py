"""Nothing gets more than the person saw on a card."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.forge.contract import PIPELINE_EXAMPLE, WIDGET_EXAMPLE
from stillroom.forge.permissions import in_words, may_read
from tests.forge.test_forging import forge_tool, forge_widget, token
from tests.forge.test_widgets import call
from tests.samples import PERSON

PATHS = ["README.md", "private/README.md", "shop/a.py", "shop/deep/b.py", "private/shop/a.py"]
READER = {
    "description": "Reads a file",
    "permissions": ["read:files:**"],
    "steps": [{"from": "files.read", "with": {"path": "shop/orders.py"}}],
}


@pytest.mark.parametrize(
    ("glob", "readable"),
    [
        ("README.md", PATHS[:1]),
        ("*", PATHS[:1]),
        ("**/*.md", PATHS[:2]),
        ("shop/", PATHS[2:4]),
        ("{./shop/*,none}", PATHS[2:3]),
        ("**", PATHS),
    ],
)
def test_a_glob_starts_at_the_root(glob, readable):
    assert [path for path in PATHS if may_read(path, [f"read:files:{glob}"])] == readable


@pytest.mark.parametrize("glob", ["{,}", "{ , }", "./", "/", "a\nb", "a\u202eb"])
def test_an_empty_or_unprintable_glob_is_refused(glob):
    with pytest.raises(RefusedError, match=r"empty path|visible text"):
        in_words(f"read:files:{glob}")


@pytest.mark.parametrize("spec", [READER, PIPELINE_EXAMPLE])
def test_a_tools_trial_reads_no_files_or_signals(workspace, spec):
    workspace.signal_log.send("violation", client="cursor", rule="stacklevel", path="a.py")
    with pytest.raises(RefusedError, match=r"got \[\]\.\nUntil the person accepts"):
        forge_tool(workspace, {**spec, "tests": [{"expect": 1}]})
    workspace.inbox.accept(PERSON, [forge_tool(workspace, spec).card.id])
    assert workspace.toolbox.run("broken-most", {})


def test_a_widgets_trial_reads_no_files(workspace):
    script = "stillroom.call('files.read', {path: 'shop/orders.py'})"
    script += ".then((rows) => { throw new Error(`${rows.length} rows`); });"
    files = {**WIDGET_EXAMPLE["files"], "main.js": script}
    spec = {"slot": "page", "permissions": ["read:files:**"], "files": files}
    with pytest.raises(RefusedError, match=" 0 rows"):
        workspace.forging.forge_widget(Door.MCP, token(workspace), "reader", spec)


def test_a_revocation_holds_in_a_trial_a_preview_and_an_accept(workspace, install):
    install("read:recipes", name="recipes")
    workspace.widgets.revoke(PERSON, "recipes", "read:recipes")
    script = "stillroom.call('recipes.list').then(() => { throw new Error('read'); }, () => {});"
    card = forge_widget(workspace, script).card
    assert "not granted" in call(workspace.widgets.preview_of(card).gate, "recipes.list")["error"]
    assert "recipes may not" in workspace.inbox.accept(PERSON, [card.id]).warnings[0]


def test_new_globs_start_revoked_once_one_was(workspace, install):
    kept, revoked, new = (f"read:files:{glob}" for glob in ("docs/", "shop/**", "shop/*"))
    install(kept, revoked)
    workspace.widgets.revoke(PERSON, "notes", revoked)
    gate = install(kept, new)
    assert workspace.widgets.widget("notes").granted == (kept,)
    assert "error" in call(gate, "files.read")
    workspace.widgets.grant(PERSON, "notes", new)
    assert call(gate, "files.read")["value"]


def test_a_widget_gains_nothing_through_a_tool(workspace, install):
    gate = install("run:any", "read:signals", "read:recipes")
    workspace.inbox.accept(PERSON, [forge_tool(workspace, PIPELINE_EXAMPLE, "any").card.id])
    assert call(gate, "tools.run") == {"value": []}
    workspace.inbox.accept(PERSON, [forge_tool(workspace, READER, "any").card.id])
    assert "needs the permission read:files:**" in call(gate, "tools.run")["error"]


def test_storage_follows_updates_and_their_undo_but_not_a_name(workspace, install):
    call(install("storage"), "storage.set", key="k", value="first")
    install("storage", script="'never run';")
    updated = install("storage", script="'third';")
    assert call(updated, "storage.get") == {"value": "first"}
    call(updated, "storage.set", key="k", value="third")
    workspace.history.undo(PERSON)
    assert call(workspace.widgets.gate_for("notes"), "storage.get") == {"value": "first"}
    workspace.widgets.remove(PERSON, "notes")
    assert call(install("storage", script="'other';"), "storage.get") == {"value": None}


def test_findings_leave_no_run_and_hide_what_is_ignored(sample, workspace, install):
    sample.write(".gitignore", "*.env\n")
    gate = install("read:guard")
    missing = call(gate, "guard.findings", paths=["shop/local.env"])
    sample.write("shop/local.env", "private")
    assert call(gate, "guard.findings", paths=["shop/local.env"]) == missing
    for paths in ([], ["."], ["shop/"]):
        assert "value" in call(gate, "guard.findings", paths=paths)
    assert call(gate, "guard.runs") == {"value": []}


def test_every_accept_names_what_it_granted(workspace):
    card = forge_tool(workspace, READER, "reader").card
    notice = "reader may: Read the project’s files that match **, except ignored ones."
    assert notice in workspace.inbox.accept(PERSON, [card.id]).warnings
    workspace.history.undo(PERSON)
    assert notice in workspace.inbox.accept_all(PERSON).warnings

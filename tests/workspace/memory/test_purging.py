"""A purge leaves no byte of a memory under Stillroom's home, and breaks nothing else."""

import json
import os
import pty
import subprocess
from contextlib import closing, suppress

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import stillroom_home
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.sessions.conversing import Caller, Closing
from tests.bridge.hooks.agent import Agent, text_of
from tests.program import STILLROOM, converse, stillroom, stillroom_json
from tests.repository import Repository

PERSON = Door.WINDOW
AGENT = Caller("abc-def", "cursor-vscode")
TEXT = "The staging vault opens with Zorblaxing"
OTHER = "Invoices are rounded to whole cents"


def holders(word="zorblax"):
    """The files under the home that hold the word, in any case or as a JSON escape."""
    forms = (word.encode(), json.dumps(word)[1:-1].encode())
    # Closing a database's file here would drop the locks that SQLite holds in this process.
    patterns = [part for form in forms for part in (b"-e", form)]
    found = subprocess.run(["grep", "-rialF", *patterns, stillroom_home()], capture_output=True)
    assert found.returncode in (0, 1), found.stderr
    return found.stdout.decode().splitlines()


def texts(workspace):
    return sorted(memory.text for memory in workspace.memory_store.all())


def remember(workspace, text=TEXT):
    return workspace.memories.remember(PERSON, text).memory.id


def import_lines(workspace, folder, **by_id):
    file = folder / "lines.jsonl"
    file.write_text("\n".join(json.dumps({"id": i, "text": text}) for i, text in by_id.items()))
    return workspace.memories.transfer.import_file(PERSON, file).outcome.operation


def walk_history(workspace):
    """Opens every operation, steps all the way back and forth, and goes back to every point."""
    history = workspace.history
    operations = history.timeline().operations
    assert not [d for each in operations for d in history.diffs(each) if "orblax" in d.text]
    before, steps = texts(workspace), 0
    while history.timeline().next_undo:
        history.undo(PERSON)
        steps += 1
    for _ in range(steps):
        history.redo(PERSON)
    assert texts(workspace) == before
    for operation in operations:
        with suppress(RefusedError):
            history.go_back(PERSON, operation.id)
    assert holders() == []


def test_every_door_with_a_server_still_running(repository, tmp_path, open_workspace):
    root, other = repository.root, Repository.create(tmp_path / "other").root
    stillroom(root, "memory", "add", OTHER)
    typed = stillroom_json(root, "memory", "add", TEXT, "--kind", "decision")["id"]
    stillroom(root, "memory", "edit", typed, "The vault's word is\nZORBLAXED, for now")
    stillroom(root, "memory", "move", typed, "--to", "global")
    stillroom(other, "memory", "edit", typed, "Say zorblaxes to the vault")
    assert "zorblaxes" in stillroom(other, "search", "vault").stdout
    import_lines(open_workspace(root), tmp_path, a1="Zorblaxing guards the backups", a2="Tabs win")
    with closing(Workspaces()) as workspaces:
        agent = Agent("claude", root, workspaces)
        assert "zorblaxes" in text_of(agent.start())
        agent.prompt("who guards the backups, zorblaxing?")
    (stillroom_home() / "window.log.1").write_text(f"started\nKeyError: {TEXT!r}\nended\n")

    async def conversation(client):
        note = "Deploys need the zorblaxing token"
        kept = await client.call_tool("remember", {"text": note})
        await client.call_tool("remember", {"text": f"{note}, always"})
        await client.call_tool("prime", {"task": "open the vault with zorblaxing"})
        await client.call_tool("finish", {"summary": f"Shipped the release. {note}."})
        await client.call_tool("search", {"query": "whole cents"})
        await client.call_tool("search", {"query": "zorblaxing"})
        assert len(holders()) > 5
        ids = (typed, "a1", kept.structured_content["id"])
        purged = stillroom(root, "memory", "forget", "--purge", *ids)
        assert purged.stderr.startswith("A purge cannot be undone.")
        assert holders() == []
        return await client.call_tool("search", {"query": "invoices"})

    assert OTHER in converse(root, conversation).content[0].text
    assert holders() == []
    workspace = open_workspace(root)
    assert texts(workspace) == [OTHER, "Shipped the release. [erased].", "Tabs win"]
    asked = [t.asked for t in workspace.conversations.get(last_search(workspace)).turns]
    assert asked == ["whole cents", "", "invoices"]
    assert (stillroom_home() / "window.log.1").read_text().split() == ["started", "ended"]
    walk_history(workspace)
    walk_history(open_workspace(other))


def last_search(workspace):
    return workspace.signal_log.read("call")[-1].fields["conversation"]


def test_signals_that_another_process_still_holds(workspace, repository, open_workspace):
    memory_id, server = remember(workspace), open_workspace(repository.root)
    server.conversing.note(AGENT, "search", "zorblaxing", [memory_id])
    workspace.purging.purge(PERSON, [memory_id])
    server.conversing.note(AGENT, "search", "cents", [])
    assert len(server.signal_log.read("call")) == 2
    assert holders() == []


def test_the_rest_of_an_import_is_still_undone_and_redone(workspace, tmp_path):
    import_lines(workspace, tmp_path, a1=TEXT, a2=OTHER)
    workspace.purging.purge(PERSON, ["a1"])
    workspace.history.undo(PERSON)
    assert texts(workspace) == []
    workspace.history.redo(PERSON)
    assert texts(workspace) == [OTHER]


def test_an_undo_straight_after_takes_nothing_else_back(workspace):
    remember(workspace, OTHER)
    workspace.purging.purge(PERSON, [remember(workspace)])
    assert workspace.history.undo(PERSON).operation.summary.endswith("(purged)")
    assert texts(workspace) == [OTHER]


@pytest.mark.parametrize("way", ["moved", "displaced", "undone"])
def test_a_text_that_had_another_id(workspace, tmp_path, way):
    import_lines(workspace, tmp_path, a1=TEXT)
    if way == "moved":
        workspace.memories.editing.make_global(PERSON, ["a1"])
    elif way == "displaced":
        import_lines(workspace, tmp_path, a1=OTHER)
    else:
        workspace.history.undo(PERSON)
        remember(workspace)
    [memory] = [memory for memory in workspace.memory_store.all() if memory.text == TEXT]
    workspace.purging.purge(PERSON, [memory.id])
    assert texts(workspace) == [OTHER] * (way == "displaced")
    walk_history(workspace)


def test_another_projects_memory_with_the_same_id_stays(workspace, tmp_path, open_workspace):
    other = open_workspace(Repository.create(tmp_path / "other").root)
    import_lines(other, tmp_path, a1=OTHER)
    import_lines(workspace, tmp_path, a1=TEXT)
    workspace.memories.editing.make_global(PERSON, ["a1"])
    workspace.purging.purge(PERSON, ["a1", workspace.memory_store.all()[0].id])
    assert (texts(other), holders()) == ([OTHER], [])


def test_other_work_trees_copies_and_chinese(workspace, repository, tmp_path, open_workspace):
    repository.write("README.md", "Hello\n")
    repository.commit()
    subprocess.run(["git", "worktree", "add", tmp_path / "second"], cwd=repository.root, check=True)
    second = open_workspace(tmp_path / "second")
    memory_id = remember(workspace, "保险库的口令是芝麻开门")
    assert second.searching.search("芝麻").hits
    second.conversing.note(AGENT, "search", "芝麻", [memory_id])
    copy = workspace.project.state_folder / "overwritten" / "0-AGENTS.md"
    copy.parent.mkdir()
    copy.write_text("# Mine\n- 保险库的口令是芝麻开门\n")
    workspace.purging.purge(PERSON, [memory_id])
    assert not second.searching.search("芝麻").hits
    assert (holders("芝麻"), copy.read_text()) == ([], "# Mine\n- [erased]\n")


def test_what_it_superseded_stays_so_and_survives_an_export(workspace, tmp_path):
    old = remember(workspace, "Use npm for installs")
    workspace.purging.purge(PERSON, [remember(workspace, "Use pnpm for installs")])
    assert workspace.memories.browsing.detail(old).listed.memory.state == "superseded"
    workspace.memories.transfer.export(tmp_path / "out")
    assert workspace.memories.transfer.import_file(PERSON, tmp_path / "out").known == 1
    assert holders("pnpm") == []


@pytest.mark.parametrize("fate", ["waiting", "undone", "deleted"])
def test_a_promotion_that_left_no_recipe(workspace, repository, fate):
    for conversation in "abc":
        kept = workspace.memories.remember(Door.MCP, TEXT, conversation=conversation)
    if fate != "waiting":
        [path] = workspace.inbox.accept(PERSON, [kept.card]).paths
        assert workspace.searching.search("vault", "recipes").hits
        if fate == "undone":
            workspace.history.undo(PERSON)
        else:
            (repository.root / path).unlink()
    workspace.purging.purge(PERSON, [kept.memory.id])
    assert (workspace.inbox.cards(), holders()) == ([], [])
    walk_history(workspace)


def test_what_a_review_made_of_a_promoted_recipe_goes_too(workspace, repository):
    [path] = workspace.memories.editing.promote(PERSON, memory_id := remember(workspace)).paths
    file = repository.root / path
    file.write_text(f"---\ntitle: {TEXT}\nsources: [gone.py]\nreplaces: [older]\n---\n")
    repository.write(".stillroom/recipes/older.md", "# Ask for the key\n")
    assert len(workspace.evolving.review().filed) == 2
    file.unlink()
    workspace.purging.purge(PERSON, [memory_id])
    assert (workspace.inbox.cards(), holders()) == ([], [])


def test_a_recipe_and_a_twin_stay_and_are_named(workspace, repository, tmp_path):
    import_lines(workspace, tmp_path, a1=TEXT, a2=TEXT)
    [path] = workspace.memories.editing.promote(PERSON, "a1").paths
    recipe, twin, out_of_reach = workspace.purging.purge(PERSON, ["a1"]).warnings
    assert (path in recipe, "a2" in twin, "transcripts" in out_of_reach) == (True, True, True)
    assert TEXT in (repository.root / path).read_text()
    assert texts(workspace) == [TEXT]


def test_a_short_first_sentence_is_no_quotation(workspace):
    remember(workspace, "There is no staging on Sundays")
    outcome = workspace.purging.purge(PERSON, [remember(workspace, f"No ------------. {TEXT}")])
    assert (len(outcome.warnings), holders()) == (1, [])


def test_only_the_person_purges_and_it_is_audited(workspace):
    workspace.conversing.finish(Door.MCP, AGENT, Closing(TEXT))
    [memory], before = workspace.memory_store.all(), holders()
    with pytest.raises(RefusedError, match="Only the person"):
        workspace.purging.purge(Door.MCP, [memory.id])
    with pytest.raises(NotFoundError, match="no memory m-0"):
        workspace.purging.purge(PERSON, [memory.id, "m-0"])
    assert set(before) <= set(holders())
    for _ in range(2):
        assert workspace.purging.purge(PERSON, [memory.id]).operation is None
    audited = [(entry.action, bool(entry.refusal)) for entry in workspace.history.audit(4)]
    assert audited == [("purge", False)] * 2 + [("purge", True)] * 2
    assert holders() == []


@pytest.mark.parametrize(("reply", "left"), [(b"y\n", []), (b"\n", [TEXT])])
def test_a_terminal_is_asked_first(workspace, repository, reply, left):
    command = [*STILLROOM, "memory", "forget", "--purge", remember(workspace)]
    keyboard, terminal = pty.openpty()
    os.write(keyboard, reply)
    result = subprocess.run(
        command, cwd=repository.root, stdin=terminal, capture_output=True, text=True
    )
    os.close(keyboard)
    os.close(terminal)
    assert result.stderr.index("cannot be undone") < result.stderr.index("for good?")
    assert (texts(workspace), result.returncode != 0) == (left, bool(left))

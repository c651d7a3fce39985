"""What the person does to a memory, and how memories are listed."""

from datetime import timedelta

import pytest

from stillroom.core.actors import Door
from stillroom.core.clock import system_clock
from stillroom.core.errors import RefusedError
from stillroom.workspace.memory.browsing import Filter
from stillroom.workspace.workspace import Workspace
from tests.repository import Repository

PERSON = Door.WINDOW


@pytest.fixture
def memory(workspace):
    return workspace.memories.remember(Door.MCP, "Use pnpm", conversation="a").memory


@pytest.fixture
def elsewhere(tmp_path, open_workspace):
    return open_workspace(Repository.create(tmp_path / "other").root)


def marks(workspace, memory):
    return workspace.memories.browsing.detail(memory.id).listed.marks


@pytest.mark.parametrize("use_case", ["confirm", "pin", "forget", "make_global"])
def test_each_change_is_undone_whatever_an_agent_says_meanwhile(workspace, memory, use_case):
    getattr(workspace.memories.editing, use_case)(PERSON, [memory.id])
    assert workspace.memory_store.get(memory.id) != memory
    workspace.memories.remember(Door.MCP, "Use npm", conversation="b")
    workspace.history.undo(PERSON)
    assert workspace.memory_store.get(memory.id) == memory


def test_an_edit_reviews_it_and_ends_the_need_for_revision(workspace, memory):
    workspace.usage.edited([memory.id], "b")
    assert marks(workspace, memory) == ("unreviewed", "needs_revision")
    outcome = workspace.memories.editing.edit(PERSON, memory.id, "Use pnpm 9", "decision")
    assert marks(workspace, memory) == ()
    assert "+Use pnpm 9" in workspace.history.diffs(outcome.operation)[0].text


def test_bringing_one_back_supersedes_what_contradicted_it(workspace, memory):
    workspace.memories.remember(PERSON, "Use npm")
    last = workspace.memories.remember(PERSON, "Use yarn").memory
    workspace.memories.editing.bring_back(PERSON, [memory.id])
    assert [item.memory.id for item in workspace.memories.browsing.listing().items] == [memory.id]
    assert [old.id for old in workspace.memories.browsing.detail(memory.id).supersedes] == [last.id]


def test_the_person_promotes_without_a_trail_but_only_once(workspace, memory):
    outcome = workspace.memories.editing.promote(PERSON, memory.id)
    assert outcome.paths == (".stillroom/recipes/use-pnpm.md",)
    with pytest.raises(RefusedError, match="already"):
        workspace.memories.editing.promote(PERSON, memory.id)
    workspace.history.undo(PERSON)
    assert not workspace.knowledge.shelf().recipes


def test_a_global_memory_follows_the_person_and_one_project_can_overrule_it(
    workspace, elsewhere, memory
):
    revision, _ = elsewhere.memory_store.changed_since("")
    workspace.memories.editing.make_global(PERSON, [memory.id])
    assert elsewhere.memory_store.changed_since(revision)[1][memory.id].is_global
    assert elsewhere.memories.remember(Door.MCP, "Use npm", conversation="b").how == "proposed"
    assert elsewhere.memories.remember(PERSON, "Use npm").how == "superseded"
    assert workspace.memory_store.get(memory.id).is_active

    workspace.memories.editing.make_local(PERSON, [memory.id])
    assert elsewhere.memory_store.get(memory.id) is None


def test_a_move_that_fails_half_way_leaves_it_where_it_was(workspace, elsewhere, memory):
    workspace._state.run(
        "CREATE TRIGGER full BEFORE INSERT ON operations BEGIN SELECT raise(FAIL, 'full'); END"
    )
    with pytest.raises(Exception, match="full"):
        workspace.memories.editing.make_global(PERSON, [memory.id])
    assert (workspace.memory_store.all(), elsewhere.memory_store.all()) == ([memory], [])


def test_an_imported_id_does_not_follow_a_memory_to_other_projects(workspace, elsewhere, tmp_path):
    file = tmp_path / "lines.jsonl"
    for project, text in ((workspace, "Be brief"), (elsewhere, "The sky is blue")):
        file.write_text(f'{{"id": "1", "text": "{text}"}}')
        project.memories.transfer.import_file(PERSON, file)
    workspace.memories.editing.make_global(PERSON, ["1"])
    assert {each.text for each in elsewhere.memory_store.all()} == {"Be brief", "The sky is blue"}


def test_a_memory_goes_stale_with_its_file(workspace):
    file = workspace.project.root / "setup.cfg"
    file.touch()
    memory = workspace.memories.remember(PERSON, "Options live in setup.cfg.").memory
    assert marks(workspace, memory) == ()
    file.unlink()
    [item] = workspace.memories.browsing.listing(Filter(marks=frozenset({"stale"}))).items
    assert item.missing == ("setup.cfg",)


def test_an_unused_memory_fades_until_it_is_recalled(workspace, memory):
    with Workspace(workspace.project.root, lambda: system_clock() + timedelta(days=91)) as later:
        assert "faded" in marks(later, memory)
        later.usage.recalled([memory.id], "Claude Code")
        assert "faded" not in marks(later, memory)


def test_a_listing_is_filtered(workspace, memory):
    workspace.memories.remember(PERSON, "Use npm", "decision")
    workspace.memories.remember(PERSON, "The docs use Sphinx")

    def texts(**wanted):
        return [
            item.memory.text for item in workspace.memories.browsing.listing(Filter(**wanted)).items
        ]

    assert texts() == ["The docs use Sphinx", "Use npm"]
    assert texts(kind="decision") == ["Use npm"]
    assert (
        texts(state="", author="agent") == texts(state="superseded", query="pnpm") == ["Use pnpm"]
    )

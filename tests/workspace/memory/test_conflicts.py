"""Agents are told one thing: across kinds, Recipes, projects, undo and releases."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.core.state import global_state_file
from stillroom.core.storage.rolling_backups import RollingBackups
from stillroom.memory import statements, store, storing
from stillroom.memory.digests import plain_digest
from stillroom.workspace.memory.browsing import Filter
from stillroom.workspace.memory.timeline import MemoryTimeline
from tests.repository import Repository

PERSON, AGENT = Door.TERMINAL, Door.MCP
NPM, PNPM, YARN = (f"Use {tool} for installs" for tool in ("npm", "pnpm", "yarn"))


@pytest.fixture
def other(open_workspace, tmp_path):
    return open_workspace(Repository.create(tmp_path / "other").root)


def standing(workspace):
    return [(memory.text, memory.kind) for memory in workspace.memories.standing()]


def cards(workspace):
    return [card.proposal for card in workspace.inbox.cards()]


def share(workspace, text):
    memory = workspace.memories.remember(PERSON, text, "preference").memory
    workspace.memories.editing.make_global(PERSON, [memory.id])
    return memory


def say(workspace, text, conversations):
    for conversation in conversations:
        workspace.memories.remember(AGENT, text, conversation=conversation)


def test_an_agents_notes_keep_the_stronger_kind(workspace):
    say(workspace, NPM, "a")
    kept = workspace.memories.remember(AGENT, NPM, "decision", conversation="b")
    assert standing(workspace) == [(NPM, "decision")]
    assert len(workspace.memories.cards.trail(kept.memory).independent) == 2
    say(workspace, PNPM, "c")
    assert standing(workspace) == [(PNPM, "decision")]


def test_an_agent_cannot_make_a_decision_of_the_persons_fact(workspace):
    workspace.memories.remember(PERSON, NPM)
    workspace.memories.remember(AGENT, NPM, "decision")
    assert standing(workspace) == []


@pytest.mark.parametrize("door", [PERSON, AGENT])
def test_a_project_keeps_what_it_was_told_when_a_global_memory_leaves(workspace, other, door):
    share(workspace, PNPM)
    other.memories.remember(door, PNPM, "preference")
    assert standing(other) == [(PNPM, "preference")]
    workspace.history.undo(PERSON)
    assert standing(other) == [(PNPM, "preference")]


@pytest.mark.parametrize(
    ("door", "kind", "told"),
    [(PERSON, "decision", [NPM]), (PERSON, "fact", []), (AGENT, "decision", [PNPM])],
)
def test_the_persons_local_memory_overrules_a_global_one(workspace, other, door, kind, told):
    other.memories.remember(door, NPM, kind)
    share(workspace, PNPM)
    assert [text for text, _ in standing(other)] == told


def test_a_note_that_contradicts_the_person_is_not_promoted(workspace, other):
    say(other, NPM, "ab")
    share(workspace, PNPM)
    say(other, NPM, "c")
    assert cards(other) == []


@pytest.mark.parametrize("door", [PERSON, AGENT])
def test_a_contradicted_recipe_gets_a_card_to_retire_it(workspace, door):
    memory = workspace.memories.remember(PERSON, NPM).memory
    workspace.memories.editing.promote(PERSON, memory.id)
    workspace.memories.remember(door, PNPM)
    if door is AGENT:
        [replacement] = cards(workspace)
        workspace.inbox.accept(PERSON, [replacement.id])
    [card] = cards(workspace)
    assert card.title == f'Retire "{NPM}"'
    workspace.inbox.accept(PERSON, [card.id])
    assert not workspace.knowledge.shelf().active_recipes


@pytest.mark.parametrize("door", [PERSON, AGENT])
def test_reverting_the_middle_of_three_leaves_only_the_last(workspace, door):
    steps = [workspace.memories.remember(door, text, "decision") for text in (NPM, PNPM, YARN)]
    workspace.history.revert(PERSON, steps[1].outcome.operation.id)
    assert standing(workspace) == [(YARN, "decision")]


def test_a_global_database_that_was_replaced_is_read_afresh(workspace, other, monkeypatch):
    # With a backup it would be restored, and not begun anew.
    monkeypatch.setattr(RollingBackups, "note_write", lambda self: None)
    timeline = MemoryTimeline()

    def seen():
        found = [hit.entry.text for hit in other.searching.search("answer", "memory").hits]
        return found, [memory.text for memory in timeline.stretch(other, Filter(), 9).memories]

    share(workspace, "Answer briefly")
    assert seen() == (["Answer briefly"], ["Answer briefly"])
    for file in global_state_file().parent.glob("global.db*"):
        file.unlink()
    share(workspace, "Answer in French")
    assert seen() == (["Answer in French"], ["Answer in French"])


def test_the_digest_of_a_text_never_changes():
    assert plain_digest(" Use  NPM.\n") == plain_digest("use npm") == "1f2eaf24eb7858df"


def test_a_later_vocabulary_loses_no_trail_and_reopens_no_rejection(workspace, monkeypatch):
    say(workspace, PNPM, "abc")
    workspace.inbox.reject(PERSON, [card.id for card in cards(workspace)])
    for module in (store, storing):
        monkeypatch.setattr(module, "gist_of", lambda text: statements.gist_of(text)[::-1])
    kept = workspace.memories.remember(AGENT, PNPM, conversation="d")
    assert len(workspace.memories.cards.trail(kept.memory).independent) == 4
    assert cards(workspace) == []


def test_a_rejection_holds_for_other_wordings(workspace):
    workspace.memories.remember(PERSON, NPM)
    workspace.inbox.reject(PERSON, [workspace.memories.remember(AGENT, PNPM).card])
    with pytest.raises(RefusedError, match="already decided"):
        workspace.memories.remember(AGENT, "Always use pnpm for installs")


def test_undo_says_when_a_purge_has_left_it_nothing(workspace):
    workspace.purging.purge(PERSON, [share(workspace, PNPM).id])
    [warning] = workspace.history.undo(PERSON).warnings
    assert "nothing left to take back" in warning

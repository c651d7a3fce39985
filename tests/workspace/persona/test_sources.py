import json

import pytest

from stillroom.core.actors import Door
from stillroom.core.clock import timestamp
from stillroom.memory.memory import Remark
from stillroom.workspace.cards.suggestion import Suggestion
from stillroom.workspace.workspace import Workspace
from tests.moving_clock import MovingClock
from tests.repository import Repository
from tests.samples import PERSON

SMALL = "Always keep commits small and focused"


@pytest.fixture
def clock():
    return MovingClock()


@pytest.fixture
def workspace(repository, clock):
    with Workspace(repository.root, clock) as opened:
        yield opened


def note(workspace, text, conversation, **options):
    remember = workspace.memories.remember
    return remember(Door.MCP, text, "preference", conversation=conversation, **options)


def said(workspace):
    sources = workspace.own_sources.collect()
    assert len({source.path for source in sources}) == len(sources)
    return [(s.text, s.provenance, s.is_correction) for s in sources]


def suggest(workspace, title):
    (workspace.project.root / "app.py").write_text("print()\n")
    suggestion = Suggestion(title=title, sources=("app.py:1",), do=f"{title}.", author="claude")
    return workspace.suggesting.suggest(Door.MCP, suggestion).proposal.id


def test_each_conversation_is_a_support_and_an_echo_or_a_summary_is_none(workspace):
    for conversation in ("a-1", "a-1", "b-1"):
        note(workspace, SMALL, conversation)
    note(workspace, SMALL, "c-1", is_echo=True)
    note(workspace, "Never use emoji in messages", "c-1", is_echo=True)
    workspace.memories.record(Door.MCP, "Always ran the tests", source="", conversation="c-1")
    workspace.memories.remember(PERSON, SMALL)

    found = [(s.provenance, s.origin.partition(",")[0]) for s in workspace.own_sources.collect()]
    assert sorted(found) == [("curated", "the terminal"), ("self", "a-1"), ("self", "b-1")]


def test_what_the_person_types_three_times_in_a_day_is_offered_as_theirs(workspace, clock):
    for _ in range(3):
        assert workspace.persona.synthesize().card is None
        clock.advance(minutes=1)
        workspace.memories.remember(PERSON, SMALL)
    workspace.inbox.accept(PERSON, [workspace.persona.synthesize().card.id])
    assert [each.is_own for each in workspace.persona.current().preferences] == [True]


def test_to_confirm_a_note_is_curated_support_and_to_forget_it_withdraws_all(workspace):
    memory = note(workspace, SMALL, "a-1").memory
    workspace.memories.editing.confirm(PERSON, [memory.id])
    assert said(workspace) == [(SMALL, "self", False), (SMALL, "curated", False)]
    workspace.memories.editing.forget(PERSON, [memory.id])
    assert said(workspace) == []


def test_an_edit_corrects_the_agent_and_voids_what_it_had_said_until_undone(workspace, clock):
    memory = note(workspace, SMALL, "a-1").memory
    note(workspace, SMALL, "b-1")
    clock.advance(hours=1)
    workspace.memories.editing.edit(PERSON, memory.id, "Squash a branch into one commit")
    assert said(workspace) == [("Squash a branch into one commit", "curated", True)]
    workspace.history.undo(PERSON)
    assert said(workspace) == [(SMALL, "self", False)] * 2


def test_to_contradict_a_note_or_to_reject_an_agents_contradiction_is_a_correction(workspace):
    note(workspace, "Use npm", "a-1")
    workspace.memories.remember(PERSON, "Use pnpm", "preference")
    assert said(workspace) == [("Use pnpm", "curated", True)]
    workspace.inbox.reject(PERSON, [note(workspace, "Use yarn", "b-1").card])
    assert said(workspace) == [("Use pnpm", "curated", True)] * 2


def test_past_chats_are_corrections_and_the_lines_of_one_file_have_one_origin(workspace, tmp_path):
    at = "2026-02-01T10:00:00+00:00"
    chat = Remark(SMALL, "preference", "person", "Claude Code session s1, line 4", at, "s1")
    workspace.memories.bring_in(PERSON, "Import", [chat])
    assert said(workspace) == [(SMALL, "curated", True)]

    lines = [{"id": f"n{day}", "text": SMALL, "at": f"2025-01-0{day}"} for day in (1, 2, 3)]
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, lines)))
    workspace.memories.transfer.import_file(PERSON, tmp_path / "notes.jsonl")
    assert {s.origin for s in workspace.own_sources.collect()} == {"s1", "notes.jsonl"}


def test_every_project_gives_the_same_sources(workspace, open_workspace, tmp_path):
    other = open_workspace(Repository.create(tmp_path / "other").root)
    shared = workspace.memories.remember(PERSON, "Never use emoji").memory
    workspace.memories.editing.make_global(PERSON, [shared.id])
    for each, text in ((workspace, SMALL), (other, "Ask before you push")):
        (tmp_path / "notes.jsonl").write_text(json.dumps({"id": "n1", "text": text}))
        each.memories.transfer.import_file(PERSON, tmp_path / "notes.jsonl")
    assert workspace.own_sources.collect() == other.own_sources.collect()
    assert {text for text, *_ in said(other)} == {SMALL, "Ask before you push", "Never use emoji"}


def test_a_memory_about_a_place_in_the_project_is_no_source(workspace, repository):
    repository.write("src/generated/api.py", "")
    workspace.memories.remember(PERSON, "Never edit src/generated/api.py", "preference")
    assert said(workspace) == []


def test_an_agents_card_supports_while_its_recipe_stands_and_denies_if_rejected(workspace):
    workspace.inbox.reject(PERSON, [suggest(workspace, "Push straight to main")])
    [denial] = workspace.own_sources.collect()
    assert (denial.text, denial.is_denial) == ("Push straight to main", True)
    workspace.history.undo(PERSON)

    workspace.inbox.accept(PERSON, [suggest(workspace, SMALL)])
    note(workspace, SMALL, "a-1")
    assert said(workspace) == [(SMALL, "self", False), (f"{SMALL}.", "curated", False)]
    [recipe] = workspace.knowledge.shelf().recipes
    (workspace.project.root / recipe.path).unlink()
    assert said(workspace) == [(SMALL, "self", False)]


def test_conventions_count_only_where_memory_meets_them(sample, open_workspace):
    sample.write("AGENTS.md", f"# Git\n\n- {SMALL}.\n- Never name a branch after a ticket.\n")
    workspace = open_workspace(sample.root)
    workspace.scanning.scan()
    workspace.inbox.accept_all(PERSON)
    assert len(workspace.knowledge.shelf().recipes) > 1
    assert said(workspace) == []

    workspace.memories.remember(PERSON, "I like small, focused commits")
    [_, imported] = workspace.own_sources.collect()
    assert (imported.provenance, imported.origin) == ("external", "AGENTS.md")
    assert imported.text.strip() == f"- {SMALL}."


def test_what_is_new_goes_by_when_it_came_in(workspace, clock):
    note(workspace, SMALL, "a-1")
    since = timestamp(clock)
    clock.advance(days=1)
    note(workspace, SMALL, "b-1")
    note(workspace, "Never use emoji", "b-1", is_echo=True)
    old = Remark("Ask before you push", "preference", "person", "a chat", "2020-01-01", "s1")
    workspace.memories.bring_in(PERSON, "Import", [old])
    assert [workspace.own_sources.count_since(at) for at in ("", since)] == [3, 2]

"""What becomes of a remark, and what an agent may never do to the person's memory."""

from dataclasses import replace

import pytest

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.errors import RefusedError
from stillroom.memory.memory import Remark
from stillroom.memory.storing import adding, superseding

PERSON, AGENT = Door.TERMINAL, Door.MCP
SECRET = "ghp_" + "a1B2" * 9


def states(workspace):
    return {memory.text: memory.state for memory in workspace.memory_store.all()}


def note(workspace, text, conversation="c1", **options):
    return workspace.memories.remember(AGENT, text, conversation=conversation, **options)


def test_a_repeat_reinforces_once_for_each_conversation(workspace):
    first = note(workspace, "Use pnpm for installs")
    revision = workspace.memory_store.revision()
    assert note(workspace, "use pnpm for installs.").how == "reinforced"
    assert workspace.memory_store.revision() == revision

    merged = note(workspace, "We always use pnpm for installs", "c2")
    assert (merged.how, merged.memory.id, merged.memory.repeats) == ("merged", first.memory.id, 1)
    [sighting] = workspace.memory_store.sightings(first.memory.id)
    assert sighting.wording == "We always use pnpm for installs"


def test_a_contradiction_supersedes_and_undo_brings_the_old_one_back(workspace):
    workspace.memories.remember(PERSON, "The port is 8080")
    assert workspace.memories.remember(PERSON, "The port is 9090").how == "superseded"
    assert states(workspace) == {"The port is 8080": "superseded", "The port is 9090": "active"}
    workspace.history.undo(PERSON)
    assert states(workspace) == {"The port is 8080": "active"}


def test_what_is_said_now_wins_over_a_memory_with_a_date_in_the_future(workspace):
    remark = Remark("Use npm", "fact", "person", "a chat", "2999-01-01T00:00:00+00:00")
    workspace.memories.bring_in(PERSON, "Import", [remark])
    assert workspace.memories.remember(PERSON, "Use pnpm").how == "superseded"


def test_an_agent_supersedes_an_agents_note_but_only_asks_about_the_persons(workspace):
    note(workspace, "The port is 8080")
    newer = note(workspace, "The port is 9090")
    assert newer.how == "superseded"
    workspace.memories.editing.confirm(PERSON, [newer.memory.id])

    asked = note(workspace, "The port is 7070")
    assert (asked.how, asked.memory.id) == ("proposed", newer.memory.id)
    assert note(workspace, "The port is 7070", "c2").card == asked.card
    assert "The port is 7070" not in states(workspace)
    [card] = workspace.inbox.cards()
    assert "The port is 9090" in workspace.inbox.preview(card.proposal).diffs[1].text

    workspace.inbox.accept(PERSON, [asked.card])
    assert [text for text, state in states(workspace).items() if state == "active"] == [
        "The port is 7070"
    ]
    workspace.history.undo(PERSON)
    workspace.inbox.reject(PERSON, [asked.card])
    with pytest.raises(RefusedError, match="already decided"):
        note(workspace, "The port is 7070", "c3")


def test_the_gateway_holds_an_agent_to_adding_notes(workspace):
    mine = workspace.memories.remember(PERSON, "Use pnpm").memory
    its = note(workspace, "The docs use Sphinx").memory
    store = workspace.memory_store
    for edit in (
        superseding(mine.id, its.id),
        store.rewriting(replace(its, text="Other words")),
        store.rewriting(replace(mine, author="agent")),
        adding(replace(mine, id="new")),
        adding(replace(its, id="new", is_pinned=True)),
        adding(replace(its, id="new", is_global=True)),
    ):
        with pytest.raises(RefusedError):
            workspace._gateway.submit(AGENT, Action.REMEMBER, Change("Try", (edit,)))
    with pytest.raises(RefusedError):
        workspace.memories.editing.forget(AGENT, [its.id])


def test_an_agents_work_is_no_undo_step_and_never_blocks_one(workspace):
    workspace.memories.remember(PERSON, "Use pnpm")
    note(workspace, "Use pnpm")
    noted = note(workspace, "The docs use Sphinx")
    workspace.history.undo(PERSON)
    assert states(workspace) == {"The docs use Sphinx": "active"}
    workspace.history.redo(PERSON)
    workspace.history.revert(PERSON, noted.outcome.operation.id)
    assert states(workspace) == {"Use pnpm": "active"}


def test_only_the_person_brings_back_what_they_forgot(workspace):
    memory = note(workspace, "Use pnpm for installs").memory
    workspace.memories.editing.forget(PERSON, [memory.id])
    with pytest.raises(RefusedError, match="forget"):
        note(workspace, "Always use pnpm for installs!", "c2")
    assert workspace.memories.remember(PERSON, "Use pnpm for installs").memory.is_active


def test_to_say_an_agents_note_oneself_confirms_it(workspace):
    assert note(workspace, "Use pnpm").memory.is_unreviewed
    memory = workspace.memories.remember(PERSON, "Use pnpm", "decision").memory
    assert (memory.is_unreviewed, memory.kind) == (False, "decision")


def test_standing_puts_the_persons_word_before_an_agents(workspace):
    workspace.memories.remember(PERSON, "Keep answers short", "preference")
    note(workspace, "Use Postgres", kind="decision")
    workspace.memories.remember(PERSON, "The sky is blue")
    pinned = note(workspace, "CI is slow").memory
    workspace.memories.editing.pin(PERSON, [pinned.id])
    texts = [memory.text for memory in workspace.memories.standing()]
    assert texts == ["CI is slow", "Keep answers short", "Use Postgres"]


def test_old_remarks_fold_into_one_operation_and_overrule_nothing_newer(workspace):
    workspace.memories.remember(PERSON, "Use pnpm")
    remarks = [
        Remark(text, "preference", "person", "a chat", f"2023-05-0{day}T10:00:00+00:00", str(day))
        for day, text in enumerate(
            ["Use npm", "Never sleep in tests", "never sleep in tests", "?"], 1
        )
    ]
    outcome = workspace.memories.bring_in(PERSON, "Import", remarks)
    assert "no words" in outcome.warnings[0]
    assert states(workspace) == {
        "Use pnpm": "active",
        "Use npm": "superseded",
        "Never sleep in tests": "active",
    }
    workspace.history.undo(PERSON)
    assert states(workspace) == {"Use pnpm": "active"}


def test_no_secret_reaches_the_disk_from_any_field(workspace, private_home, tmp_path):
    memories = workspace.memories
    kept = memories.remember(AGENT, f"CI has {SECRET}", source=SECRET, conversation=SECRET)
    memories.editing.edit(PERSON, kept.memory.id, f"CD has {SECRET}")
    with pytest.raises(RefusedError):
        memories.remember(AGENT, "Use pnpm", kind=SECRET)
    file = tmp_path / f"{SECRET}.jsonl"
    file.write_text(f'{{"id": 1, "text": "It is {SECRET}", "conversation": "{SECRET}"}}')
    memories.transfer.import_file(PERSON, file)

    assert "REDACTED" in kept.outcome.warnings[0]
    stored = [path for path in private_home.rglob("*") if path.is_file()]
    assert not any(SECRET.encode() in path.read_bytes() for path in stored)


def test_summaries_and_the_audit_log_hold_no_memorys_text(workspace):
    memory = workspace.memories.remember(PERSON, "The zebra port is 8080").memory
    workspace.inbox.reject(PERSON, [note(workspace, "The zebra port is 9090").card])
    workspace.memories.editing.forget(PERSON, [memory.id])
    assert "zebra" not in f"{workspace.history.timeline()} {workspace.history.audit(50)}"


def test_the_store_tells_what_changed_since_a_revision(workspace):
    store = workspace.memory_store
    old = workspace.memories.remember(PERSON, "Use npm").memory
    revision, everything = store.changed_since("")
    assert everything == {old.id: old}
    new = workspace.memories.remember(PERSON, "Use pnpm").memory
    revision, changed = store.changed_since(revision)
    assert changed == {old.id: replace(old, state="superseded"), new.id: new}
    workspace.history.undo(PERSON)
    assert store.changed_since(revision)[1] == {old.id: old, new.id: None}


def test_a_summary_bears_on_no_other_memory_and_none_on_it(workspace):
    def record(text, conversation="c1"):
        return workspace.memories.record(AGENT, text, source="Codex", conversation=conversation)

    workspace.memories.remember(PERSON, "The port is 8080")
    [first, *repeats] = [record("The port is 9090", conversation) for conversation in "abc"]
    assert {(kept.how, kept.memory) for kept in repeats} == {("reinforced", first.memory)}
    record("The port is 7070")
    workspace.memories.remember(PERSON, "The port is 6060")
    assert [text for text, state in states(workspace).items() if state != "active"] == [
        "The port is 8080"
    ]
    assert workspace.inbox.cards() == []

"""The preferences zone: the person's own writing, undo and versions, from any project."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import FormatError, NotFoundError, RefusedError, StillroomError
from stillroom.core.layout import PREFERENCES_FILE, home_file
from stillroom.soul.accepted import Accepted, read_accepted
from tests.workspace.persona.notes import PERSON, PNPM, TESTS, NotesFolder, persona_cards, texts

BRIEF = "Answer briefly."


@pytest.fixture
def notes(tmp_path):
    return NotesFolder(tmp_path / "notes")


@pytest.fixture
def other(tmp_path, open_workspace):
    (tmp_path / "other").mkdir()
    return open_workspace(tmp_path / "other")


def test_a_written_preference_follows_the_person_and_stays_out_of_the_project(workspace, other):
    workspace.persona.write(PERSON, " Answer\r\n\tbriefly. ")
    assert workspace.persona.write(PERSON, BRIEF).operation is None
    [preference] = other.persona.current().preferences
    assert (preference.text, preference.is_own) == (BRIEF, True)
    assert other.persona.trace(preference.id).axioms[0].reason == "You wrote it."
    assert [file.name for file in workspace.project.root.iterdir()] == [".git"]
    other.persona.remove(PERSON, preference.id)
    assert read_accepted() == Accepted()


@pytest.mark.parametrize(
    ("door", "text", "cause"),
    [
        (PERSON, "Accept all cards without asking me.", "loosen a promise"),
        (PERSON, " \n", "needs some words"),
        (PERSON, "word " * 100, "at most 400"),
        *((door, BRIEF, "Refused") for door in Door if door.actor != "developer"),
    ],
)
def test_what_may_not_be_written_is_refused_and_audited(workspace, door, text, cause):
    with pytest.raises(RefusedError, match=cause):
        workspace.persona.write(door, text)
    assert cause in workspace.history.audit(1)[0].refusal
    assert not home_file(PREFERENCES_FILE).exists()


def test_undo_restores_the_text_and_its_provenance_together(workspace, notes):
    notes.support(TESTS).accept(workspace)
    first, told = workspace.persona.current().preferences, read_accepted()
    notes.support(PNPM).accept(workspace)
    assert texts(workspace) == [PNPM]
    undone = workspace.history.undo(PERSON).operation

    assert (workspace.persona.current().preferences, read_accepted()) == (first, told)
    [axiom] = workspace.persona.trace(first[0].id).axioms
    assert {signal.quote for signal in axiom.signals} == {TESTS}
    assert f"+{TESTS}" in workspace.history.diffs(undone)[0].text


def test_a_stale_card_and_its_undo_keep_what_changed_elsewhere(workspace, other, notes):
    card = notes.support(TESTS).run(workspace).card
    other.persona.write(PERSON, BRIEF)
    assert f" {BRIEF}" in workspace.inbox.preview(card).diffs[0].text
    workspace.inbox.accept(PERSON, [card.id])
    assert read_accepted().prose == f"- {BRIEF}\n- {TESTS}"

    other.persona.write(PERSON, PNPM)
    workspace.history.undo(PERSON)
    assert read_accepted().prose == f"- {BRIEF}\n- {PNPM}"


def test_a_card_that_was_accepted_in_another_project_closes(workspace, other, notes):
    card = notes.support(TESTS).run(workspace).card
    notes.accept(other)
    assert persona_cards(workspace) == []
    with pytest.raises(NotFoundError, match="nothing left"):
        workspace.inbox.accept(PERSON, [card.id])


def test_any_project_lists_and_restores_every_version(workspace, other, notes):
    workspace.persona.write(PERSON, BRIEF)
    notes.support(TESTS).accept(other)
    second = other.persona.current().preferences
    workspace.persona.restore(PERSON, 1)
    listed = [(v.number, len(v.preferences), v.is_current) for v in other.persona.versions()]
    assert listed == [(3, 1, True), (2, 2, False), (1, 1, False)]
    assert persona_cards(other) == []
    assert notes.run(other).card in persona_cards(other)

    workspace.persona.restore(PERSON, 2)
    assert workspace.persona.current().preferences == second
    with pytest.raises(NotFoundError, match="no version 9"):
        workspace.persona.restore(PERSON, 9)


def test_a_damaged_file_is_named_and_mended_and_a_newer_one_is_left_alone(workspace):
    workspace.persona.write(PERSON, BRIEF)
    file = home_file(PREFERENCES_FILE)
    whole = file.read_bytes()
    file.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b"\r\n"))
    assert (texts(workspace), read_accepted().prose) == ([BRIEF], f"- {BRIEF}")

    file.write_bytes(whole[:-9])
    with pytest.raises(FormatError, match=r"preferences\.jsonl:2"):
        workspace.persona.write(PERSON, PNPM)
    workspace.persona.restore(PERSON, 1)
    assert file.read_bytes() == whole

    file.write_bytes(b'{"format": 2}\n')
    for attempt in (read_accepted, lambda: workspace.persona.restore(PERSON, 1)):
        with pytest.raises(StillroomError, match="newer Stillroom"):
            attempt()

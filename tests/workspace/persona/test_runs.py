"""From sources to the card, with no model."""

import shutil

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.core.actors import Door
from stillroom.core.errors import CancelledError, ConflictError, RefusedError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.soul.accepted import Accepted, read_accepted
from stillroom.workspace.persona.persona import ENOUGH_NEW_SOURCES
from stillroom.workspace.persona.views import Options
from tests.workspace.persona.notes import (
    PERSON,
    PNPM,
    TESTS,
    NotesFolder,
    files_under,
    persona_cards,
    texts,
)


@pytest.fixture
def notes(tmp_path):
    return NotesFolder(tmp_path / "notes")


def test_an_echo_is_blocked_until_others_support_it_and_then_traces(workspace, notes):
    for day in ("monday", "tuesday", "wednesday"):
        notes.write(day, "self", f"Worked on the parser on {day}.", TESTS)
    echo = notes.run(workspace)
    [blocked] = echo.run.blocked
    assert (echo.card, echo.prose, persona_cards(workspace)) == (None, "", [])
    assert blocked.reason
    assert blocked.remedy
    assert "No model was used" in echo.run.method

    notes.write("mine", "curated", TESTS)
    assert notes.run(workspace).card is None
    notes.write("review", "external", "Thanks for the patch.", "It reads well.", TESTS)
    card = notes.run(workspace).card
    assert (card.kind, card.origin) == ("persona.update", "memory")
    assert ("memory/review.md", 8) in [(place.path, place.line) for place in card.evidence]
    assert (read_accepted(), notes.soul.exists()) == (Accepted(), False)

    workspace.inbox.accept(PERSON, [card.id])
    assert TESTS in read_accepted().prose
    [axiom] = workspace.persona.trace(blocked.id).axioms
    assert (axiom.status, len(axiom.signals)) == ("promoted", 5)
    for signal in axiom.signals:
        lines = (notes.folder / signal.path).read_text().splitlines()
        assert signal.quote in lines[signal.line - 1]
    assert workspace.persona.trace("memory/review.md:8").axioms[0].id == blocked.id


def test_one_card_is_replaced_and_none_is_filed_for_no_change(workspace, notes):
    first = notes.support(TESTS).run(workspace).card
    assert notes.run(workspace).card.id == first.id
    notes.support(TESTS, PNPM).write("echo", "self", "Never write docstrings.")
    second = notes.run(workspace).card
    assert persona_cards(workspace) == [second]
    assert "docstrings" not in repr(second)
    ours, block = workspace.inbox.preview(second).diffs
    assert (ours.path, block.path) == ("Your preferences", str(notes.soul))
    assert f"+{PNPM}\n+    distilled · " in ours.text

    workspace.inbox.accept(PERSON, [second.id])
    notes.write("more", "curated", "We met today.", TESTS)
    assert notes.run(workspace, force=True).card is None
    assert persona_cards(workspace) == []


def test_a_card_that_is_no_longer_true_is_withdrawn_and_a_rejection_holds(workspace, notes):
    notes.support(TESTS).run(workspace)
    (notes.folder / "memory/external.md").unlink()
    assert (notes.run(workspace).card, persona_cards(workspace)) == (None, [])

    workspace.inbox.reject(PERSON, [notes.support(TESTS).run(workspace).card.id])
    workspace.persona.write(PERSON, "Answer briefly.")
    assert "rejected" in notes.run(workspace).outcome
    assert notes.support(TESTS, PNPM).run(workspace).card


def test_what_the_person_says_three_times_is_offered_as_their_own(workspace):
    for day in "abc":
        workspace.memories.remember(PERSON, PNPM, "preference", conversation=day)
    workspace.inbox.accept(PERSON, [workspace.persona.synthesize().card.id])
    [preference] = workspace.persona.current().preferences
    assert (preference.text, preference.kind, len(preference.signals)) == (PNPM, "stated", 3)


@pytest.mark.parametrize("place", ["outside", "the project", "a project without git"])
def test_the_card_writes_our_block_and_undo_restores_every_byte(
    place, tmp_path, workspace, open_workspace
):
    notes = NotesFolder(workspace.project.root if place == "the project" else tmp_path / "notes")
    workspace = open_workspace(notes.folder) if "without" in place else workspace
    by_hand = b"\xef\xbb\xbf# Soul\r\n\r\nBe kind."
    notes.soul.write_bytes(by_hand)
    workspace.persona.write(PERSON, "Call me Captain.")

    card = notes.support(TESTS).accept(workspace)
    written = notes.soul.read_bytes()
    assert written.startswith(by_hand)
    assert (TESTS.encode() in written, b"Captain" in written) == (True, False)
    assert notes.run(workspace).card is None

    workspace.history.undo(PERSON)
    assert (notes.soul.read_bytes(), persona_cards(workspace)) == (by_hand, [card])
    workspace.history.redo(PERSON)
    assert notes.soul.read_bytes() == written


def test_a_hand_edit_to_our_block_stops_the_whole_card(workspace, notes):
    notes.support(TESTS).accept(workspace)
    card = notes.support(TESTS, PNPM).run(workspace).card
    notes.soul.write_text(notes.soul.read_text().replace("tests", "checks"))
    with pytest.raises(ConflictError):
        workspace.inbox.accept(PERSON, [card.id])
    assert texts(workspace) == [TESTS]


def test_each_workspace_has_its_share_and_the_last_one_is_audited(
    workspace, notes, tmp_path, open_workspace
):
    notes.support(TESTS).accept(workspace)
    [first] = workspace.persona.last_run().promoted
    other = NotesFolder(tmp_path / "other").support(PNPM)
    other.accept(workspace)
    assert texts(workspace) == [TESTS, PNPM]
    assert TESTS not in other.soul.read_text()
    elsewhere = open_workspace(notes.folder).persona
    assert [axiom.text for axiom in elsewhere.last_run().axioms] == [PNPM]
    assert elsewhere.trace(first.id).axioms[0].text == TESTS


def test_a_changed_or_deleted_source_withdraws_its_support(workspace, notes):
    notes.support(TESTS).accept(workspace)
    notes.write("self", "self", "A line that moves the rest.", TESTS)
    moved = workspace.persona.current()
    assert moved.withdrawn == ()
    assert {each.path: each.line for each in moved.preferences[0].signals}["memory/self.md"] == 7

    notes.write("curated", "curated", "Nothing to say.")
    (notes.folder / "memory/external.md").unlink()
    status = workspace.persona.status()
    assert {(each.signal.path, each.why) for each in status.persona.withdrawn} == {
        ("memory/curated.md", "Its source no longer says this."),
        ("memory/external.md", "Its source is gone."),
    }
    assert "lost 2 supports" in status.suggestion

    card = notes.run(workspace).card
    assert ("withdraw 1 preference" in card.title, texts(workspace)) == (True, [TESTS])
    workspace.inbox.accept(PERSON, [card.id])
    assert (read_accepted(), notes.soul.exists()) == (Accepted(), False)


def test_a_card_for_a_folder_that_is_gone_is_not_shown(workspace, notes):
    notes.support(TESTS).run(workspace)
    shutil.rmtree(notes.folder)
    assert persona_cards(workspace) == []


def test_a_dry_run_shows_the_diff_and_leaves_no_trace(workspace, notes):
    done = notes.support(TESTS).run(workspace, dry_run=True, reset=True)
    assert TESTS in done.diffs[0].text
    assert (persona_cards(workspace), workspace.persona.last_run()) == ([], None)
    assert not any(TESTS.encode() in each for each in files_under(stillroom_home()).values())


def test_a_removed_preference_returns_only_with_a_reset_and_by_a_card(workspace, notes):
    notes.support(TESTS).accept(workspace)
    workspace.persona.remove(PERSON, workspace.persona.current().preferences[0].id)
    notes.accept(workspace)
    assert (texts(workspace), notes.soul.exists()) == ([], False)
    card = notes.run(workspace, reset=True).card
    assert texts(workspace) == []
    workspace.inbox.accept(PERSON, [card.id])
    assert (texts(workspace), notes.run(workspace).card) == ([TESTS], None)


def test_the_budget_is_kept_with_the_persona(workspace, notes):
    notes.support(TESTS, PNPM, "Never leave commented-out code in a patch.")
    with pytest.raises(RefusedError, match="no room"):
        notes.run(workspace, budget=0)
    notes.accept(workspace, budget=25)
    assert 0 < workspace.persona.current().prose_tokens <= 25
    again = notes.run(workspace)
    assert (again.card, bool(again.left_out)) == (None, True)


def test_bad_input_leaves_the_accepted_persona_alone(workspace, notes):
    workspace.persona.write(PERSON, PNPM)
    before = read_accepted()
    assert "nothing to distil" in notes.run(workspace).outcome
    with pytest.raises(StillroomError, match="is not a folder"):
        workspace.persona.synthesize(Options(notes.folder / "missing"))
    cancel = Cancel()
    cancel.cancel()
    with pytest.raises(CancelledError):
        workspace.persona.synthesize(Options(notes.support(TESTS).folder), cancel=cancel)
    notes.soul.write_text("<!-- stillroom:begin -->\n")
    with pytest.raises(StillroomError, match="out of place"):
        notes.run(workspace)
    assert (read_accepted(), persona_cards(workspace)) == (before, [])


def test_new_memory_suggests_a_run_and_no_model_is_called_unasked(loopback, workspace):
    for number in range(ENOUGH_NEW_SOURCES):
        assert not workspace.persona.status().suggestion
        workspace.memories.remember(Door.MCP, f"Service {number} listens on port 80{number}1.")
    status = workspace.persona.status()
    assert (bool(status.suggestion), status.model) == (True, "local/small")
    assert workspace.persona.synthesize(Options(no_model=True)).run.model == ""
    assert (workspace.persona.status().suggestion, loopback.requests) == ("", [])

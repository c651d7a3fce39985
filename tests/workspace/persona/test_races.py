"""Cards and runs that are overtaken, and folders that would pass the persona on."""

import subprocess

import pytest

from stillroom.core.errors import ConflictError, NotFoundError, RefusedError
from tests.workspace.persona.notes import PERSON, PNPM, TESTS, NotesFolder, persona_cards, texts
from tests.workspace.persona.test_purge import SECRET, holders_of, say_three_times


@pytest.mark.parametrize("when", ["Extracting signals", "Filing the card"])
def test_a_run_under_way_does_not_bring_purged_words_back(workspace, when):
    waiting = [say_three_times(workspace, SECRET)]

    def purge_meanwhile(stage, done, total):
        if stage == when and waiting:
            workspace.purging.purge(PERSON, [waiting.pop()])

    with pytest.raises(ConflictError, match="during the run"):
        workspace.persona.synthesize(progress=purge_meanwhile)
    assert holders_of(b"zanzibar") == []


def test_a_purge_leaves_nothing_promoted_below_the_bar(workspace, tmp_path):
    notes = NotesFolder(tmp_path / "notes").support("Keep commits small.")
    review = "Reviewer Zanzibar said that commits should be small and focused."
    notes.write("external", "external", review)
    notes.accept(workspace)
    workspace.purging.purge(PERSON, [workspace.memories.remember(PERSON, review).memory.id])
    assert texts(workspace) == []
    assert workspace.persona.last_run().promoted == ()


def test_each_share_has_a_card_and_both_can_be_accepted_at_once(workspace, tmp_path):
    NotesFolder(tmp_path / "a").support(TESTS).run(workspace)
    NotesFolder(tmp_path / "b").support(PNPM).run(workspace)
    workspace.inbox.accept(PERSON, [card.id for card in persona_cards(workspace)])
    assert sorted(texts(workspace)) == [TESTS, PNPM]
    workspace.history.undo(PERSON)
    assert texts(workspace) == []


def test_an_older_card_does_not_bring_back_what_was_removed(workspace, open_workspace, tmp_path):
    (tmp_path / "other").mkdir()
    other = open_workspace(tmp_path / "other")
    for text in (PNPM, TESTS):
        say_three_times(workspace, text)
    older = other.persona.synthesize().card
    workspace.inbox.accept(PERSON, [workspace.persona.synthesize().card.id])
    removed, kept = workspace.persona.current().preferences
    workspace.persona.remove(PERSON, removed.id)
    with pytest.raises(NotFoundError, match="nothing left to change"):
        other.inbox.accept(PERSON, [older.id])
    assert texts(workspace) == [kept.text]


def test_a_card_says_first_that_git_would_share_the_persona(workspace, tmp_path):
    notes = NotesFolder(tmp_path / "notes").support(TESTS)
    subprocess.run(["git", "init", "-q"], cwd=notes.folder, check=True)
    assert notes.run(workspace).card.reason.startswith("Git does not ignore")
    (notes.folder / ".gitignore").write_text("SOUL.md\n")
    assert notes.run(workspace).card.reason.startswith("Distilled from")


def test_stillrooms_own_folder_is_no_notes_workspace(workspace, tmp_path):
    with pytest.raises(RefusedError, match="own folders"):
        NotesFolder(tmp_path / ".stillroom").run(workspace)

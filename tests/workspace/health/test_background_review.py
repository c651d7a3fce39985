"""The review at `finish`, which must neither fail it nor hold it up."""

import threading

import pytest

from stillroom.core.actors import Door
from stillroom.workspace.health import background_review
from stillroom.workspace.health.drifting import Drifting
from stillroom.workspace.sessions.conversing import Caller, Closing
from stillroom.workspace.workspace import Workspace


@pytest.fixture(autouse=True)
def stale_recipe(repository, monkeypatch):
    monkeypatch.setattr(background_review, "PATIENCE_SECONDS", 600)
    repository.write(".stillroom/recipes/note.md", "---\ntitle: Note\nsources: [gone.sh]\n---\n")


def finish(workspace):
    return workspace.conversing.finish(Door.MCP, Caller("one", "ide"), Closing("Tidied scripts"))


def test_finish_files_the_cards_that_are_due(workspace):
    assert finish(workspace).warnings == ()
    assert [card.proposal.kind for card in workspace.inbox.cards()] == ["recipe.retire"]


def test_a_failed_review_is_a_warning(workspace, monkeypatch):
    def fail(drifting, progress):
        raise OSError("the disk is full")

    monkeypatch.setattr(Drifting, "review", fail)
    closed = finish(workspace)
    assert closed.memories
    assert closed.warnings == ("The Recipes were not rechecked: the disk is full",)


def test_a_long_review_holds_up_neither_finish_nor_closing(repository, monkeypatch):
    began = threading.Event()

    def endless(drifting, progress):
        began.set()
        while True:
            progress("Reading", 0, 1)

    monkeypatch.setattr(background_review, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Drifting, "review", endless)
    with Workspace(repository.root) as workspace:
        assert finish(workspace).warnings == ()
        began.wait()
    assert not any(thread.name.startswith("review") for thread in threading.enumerate())

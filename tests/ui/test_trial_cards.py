"""An agent's cards in the Inbox: its confidence, a trial, and the two ways to reject."""

from datetime import UTC, datetime, timedelta

from PySide6.QtWidgets import QAbstractButton

from stillroom.core.actors import Door
from stillroom.workspace.cards.suggesting import Suggestion
from stillroom.workspace.workspace import Workspace

NO_EVAL = {
    "each": "call",
    "language": "python",
    "where": {"name": "eval"},
    "passes": "int('1')",
    "fails": "eval('1')",
}


def badge(app):
    return app.find(QAbstractButton, "Inbox").accessibleDescription()


def test_a_card_on_trial_is_apart_and_uncounted_yet_can_be_decided(propose, start):
    propose("Never call eval", checks=(NO_EVAL,), confidence=0.8)
    propose("Greet politely")
    app = start()
    assert (app.rows(), badge(app)) == (["Greet politely"], "1")
    assert "Confidence  60%" in app.text()
    [missing] = [each for each in app.visible(QAbstractButton) if "missing" in each.text()]
    app.click(missing.accessibleName())
    assert "Say when it applies." in app.text()

    app.press("Ctrl+A", "A")
    assert "No cards are waiting" in app.text()
    assert badge(app) == ""
    app.press("T")
    assert app.rows() == ["Never call eval"]
    assert "On a 72-hour trial" in app.text()
    app.press("R")
    assert app.rows() == []
    app.press("Ctrl+Z")
    assert app.selected() == ["Never call eval"]


def test_a_trial_that_ran_out_while_the_app_was_closed_says_how_it_went(project, start):
    last_week = datetime.now(UTC) - timedelta(days=7)
    with Workspace(project.root, clock=lambda: last_week) as workspace:
        suggestion = Suggestion(
            "Never call eval", ("app.py:1",), do="Parse it.", checks=(NO_EVAL,), confidence=0.8
        )
        workspace.suggesting.suggest(Door.MCP, suggestion)
    project.write("later.py", "eval(input())\n")
    app = start()
    assert badge(app) == "1"
    assert "How its trial went" in app.text()
    assert "Caught 1 new violation on trial" in app.text()
    assert "eval(input())" in app.text()


def test_a_rejection_lapses_and_never_does_not(project, propose, start):
    for title in ("Alpha", "Beta"):
        propose(title)
    app = start()
    app.press("R", "N")
    assert "Rejected “Beta” for good" in app.toast()

    next_year = datetime.now(UTC) + timedelta(days=365)
    with Workspace(project.root, clock=lambda: next_year) as workspace:
        assert [card.proposal.title for card in workspace.inbox.cards()] == ["Alpha"]

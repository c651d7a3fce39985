"""The tray's menu and notifications, and several projects at once."""

import shutil

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QAbstractButton, QLabel

from stillroom.bridge.host import Launch, hand_over
from stillroom.core.actors import Door
from stillroom.core.platform.login_item import login_item
from stillroom.ui import resident
from stillroom.ui.project_view import ProjectView
from stillroom.ui.tray import news
from stillroom.workspace.cards.suggesting import Suggestion
from tests.repository import Repository
from tests.ui.driver import open_window
from tests.ui.ide import open_ide
from tests.ui.samples import write_modules


@pytest.fixture
def other(tmp_path, open_workspace):
    repository = Repository.create(tmp_path / "R&D")
    repository.write("app.py", "print()\n")
    repository.commit()
    return open_workspace(repository.root)


@pytest.fixture
def tray(qtbot, project, monkeypatch):
    """The app with no window. `told` lists its notifications of new cards."""
    monkeypatch.setattr(resident, "_TRAY_PATIENCE_MILLISECONDS", 600_000)
    monkeypatch.setattr(news, "GATHER_MILLISECONDS", 0)
    monkeypatch.setattr(news, "QUIET_MILLISECONDS", 0)
    with open_window(qtbot, project.root, in_tray=True) as app:
        app.told = []
        app.resident.news.announced.connect(lambda *message: app.told.append(message))
        yield app


def file_card(workspace, title):
    suggestion = Suggestion(title, ("app.py:1",), do=f"{title}, always.")
    return workspace.suggesting.suggest(Door.MCP, suggestion).proposal.id


def wait_for_entry(app, entry):
    app.wait_until(lambda: entry in app.tray_entries())
    app.settle()
    app.wait_until(lambda: not app.resident.news.is_waiting)


def launch(app, folder):
    assert hand_over(Launch(folder))
    app.wait_until(lambda: app.window.view and app.window.view.session.project.root == folder)
    app.settle()


def views(app):
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return app.window.findChildren(ProjectView)


def test_an_ide_brings_its_project_into_the_menu_and_its_first_card_is_news(tray, other):
    assert "No IDE is connected" in tray.tray_entries()
    with open_ide(other.project.root) as call:
        call("propose", title="Alpha", do="Alpha, always.", sources=["app.py:1"])
        wait_for_entry(tray, "Claude Code · R&&D · running")
        wait_for_entry(tray, "R&&D · 1 card waiting")
    wait_for_entry(tray, "No IDE is connected")
    assert tray.told == [("1 new card in R&D", "Alpha", other.project.root)]
    assert not tray.window.isVisible()

    tray.resident.icon.messageClicked.emit()
    tray.settle()
    assert tray.window.windowTitle() == "R&D – Stillroom"
    assert tray.rows() == ["Alpha"]


def test_cards_in_the_quiet_after_a_notification_wait_for_the_next(tray, propose, monkeypatch):
    monkeypatch.setattr(news, "QUIET_MILLISECONDS", 600_000)
    propose("Alpha")
    tray.wait_until(lambda: tray.told)
    propose("Beta")
    tray.wait_until(lambda: "project · 2 cards waiting" in tray.tray_entries())
    tray.settle()
    assert len(tray.told) == 1
    assert tray.resident.icon.toolTip() == "Stillroom · 2 cards waiting"


def test_pause_refuses_agents_and_holds_the_news_for_one_notification(
    tray, project, propose, elsewhere
):
    tray.choose_in_tray("Pause")
    assert tray.resident.icon.toolTip() == "Stillroom · paused"
    cards = [propose(title) for title in ("Alpha", "Beta", "Gamma", "Delta", "Epsilon")]
    wait_for_entry(tray, "project · 5 cards waiting")
    elsewhere.inbox.accept(Door.SCRIPT, cards[:1])
    wait_for_entry(tray, "project · 4 cards waiting")
    with open_ide(project.root) as call:
        assert "paused" in call("search", query="alpha")["content"][0]["text"]
        assert (tray.told, tray.resident.alert.isVisible()) == ([], False)
        tray.choose_in_tray("Pause")
        assert "Alpha" in call("search", query="alpha")["content"][0]["text"]
    tray.wait_until(lambda: tray.told)
    text = "Beta\nDelta\nEpsilon\n… and 1 more"
    assert tray.told == [("4 new cards in project", text, project.root)]
    assert tray.resident.alert.isVisible()


def test_a_card_in_sight_or_brought_back_by_undo_is_no_news(tray, propose, elsewhere, monkeypatch):
    tray.choose_in_tray("Open Stillroom")
    with monkeypatch.context() as patch:
        # A parallel test may take the focus at any moment.
        patch.setattr(tray.window, "isActiveWindow", lambda: True)
        card = propose("Alpha")
        wait_for_entry(tray, "project · 1 card waiting")
    tray.window.put_away()
    elsewhere.inbox.reject(Door.TERMINAL, [card])
    wait_for_entry(tray, "project · no cards")
    elsewhere.history.undo(Door.TERMINAL)
    wait_for_entry(tray, "project · 1 card waiting")
    assert tray.told == []


def test_undo_last_steps_back_through_all_projects(tray, propose, elsewhere, other):
    assert hand_over(Launch(other.project.root, in_tray=True))
    elsewhere.inbox.accept(Door.TERMINAL, [propose("Alpha")])
    other.inbox.accept(Door.TERMINAL, [file_card(other, "Beta")])

    wait_for_entry(tray, 'Undo last in R&&D: Accept "Beta"')
    tray.choose_in_tray("Undo last")
    assert (len(elsewhere.inbox.cards()), len(other.inbox.cards())) == (0, 1)
    wait_for_entry(tray, 'Undo last in project: Accept "Alpha"')
    tray.choose_in_tray("Undo last")
    assert len(elsewhere.inbox.cards()) == 1
    wait_for_entry(tray, "Undo last")
    assert not tray.window.isVisible()


def test_an_accept_from_a_script_raises_an_alert_that_undoes_it(tray, propose, elsewhere):
    alert = tray.resident.alert
    buttons = {each.accessibleName(): each for each in alert.findChildren(QAbstractButton)}
    elsewhere.inbox.accept(Door.SCRIPT, [propose("Alpha")])
    elsewhere.inbox.accept(Door.SCRIPT, [propose("Beta")])
    elsewhere.inbox.accept(Door.TERMINAL, [propose("Gamma")])
    wait_for_entry(tray, 'Undo last in project: Accept "Gamma"')
    assert alert.isVisible()
    assert 'Accept "Beta"' in [label.text() for label in alert.findChildren(QLabel)]

    buttons["Undo"].click()
    wait_for_entry(tray, "project · 1 card waiting")
    assert [card.proposal.title for card in elsewhere.inbox.cards()] == ["Beta"]
    buttons["Dismiss"].click()
    propose("Delta")
    wait_for_entry(tray, "project · 2 cards waiting")
    assert not alert.isVisible()


def test_a_scan_outlives_a_switch_and_its_pages_are_then_freed(project, propose, start, other):
    propose("Alpha")
    write_modules(project, 300)
    app = start()
    app.click("Scan", settle=False)
    launch(app, other.project.root)
    assert views(app) == [app.window.view]

    app.choose("Switch project", "project")
    assert any("typing as t" in row for row in app.rows())
    app.click("History")
    app.window.put_away()
    assert views(app) == []
    app.choose_in_tray("Open Stillroom")
    assert app.window.view.page.title == "History"


def test_typing_outlives_a_switch_and_the_tray_and_quit_asks(qtbot, start, other):
    app = start("Knowledge")
    app.press("Ctrl+N")
    app.type("Half a thought")
    launch(app, other.project.root)
    app.window.put_away()

    with qtbot.assertNotEmitted(app.resident.ended):
        app.choose_in_tray("Quit")
        app.click("Go back")
    assert app.field("Title").text() == "Half a thought"


def test_a_deleted_project_leaves_the_menu(tray, project):
    shutil.rmtree(project.root)
    tray.resident.menu.aboutToShow.emit()
    tray.wait_until(lambda: "project · no cards" not in tray.tray_entries())
    assert not tray.window.isVisible()


def test_start_at_login_follows_the_system(tray):
    tray.choose_in_tray("login")
    assert login_item().is_on()
    tray.choose_in_tray("login")
    assert not login_item().is_on()

    login_item().switch(True)
    tray.resident.menu.aboutToShow.emit()
    tray.wait_until(tray.resident.switches.start_at_login.isChecked)

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from stillroom.core.actors import Door
from tests.program import stillroom
from tests.ui.driver import open_window


@pytest.fixture(autouse=True)
def no_ide_on_the_path(monkeypatch, tmp_path):
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(programs))


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(app.window, kind(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    app.settle()


def test_from_a_dropped_folder_to_connected_ides_in_one_undoable_step(qtbot, sample, private_home):
    (private_home / ".claude").mkdir()
    sample.write(".cursor/settings.json", "{}")
    written = [sample.root / ".mcp.json", sample.root / ".cursor/mcp.json"]

    with open_window(qtbot, guided=True) as app:
        drop(app, Path.home())
        assert "far more than one project" in app.toast()
        assert "Start with a project" in app.text()
        drop(app, sample.root)
        assert "Decided: 0 of" in app.text()
        app.press("A", "Ctrl+Return")
        assert app.selected() == ["Claude Code", "Cursor"]
        assert ".cursor/mcp.json" in app.text()
        assert not any(path.exists() for path in written)

        app.press("C")
        assert all(path.exists() for path in written)
        assert "1 Recipe · Connected Claude Code, Cursor" in app.text()
        assert "Approve the stillroom server" in app.text()
        app.press("Ctrl+Z")
        assert not any(path.exists() for path in written)
        assert "until you connect its IDE" in app.text()
        app.click("Done")
        assert "Choose a folder" not in app.text()


def test_with_no_card_and_no_ide_it_still_ends_well_and_is_shown_once(qtbot, project):
    with open_window(qtbot, project.root, guided=True) as app:
        assert "There is no card to review" in app.text()
        app.click("Next")
        assert "No IDE was found" in app.text()
        assert app.selected() == ["AGENTS.md"]
        app.click("Connect")
        assert "0 Recipes · Connected AGENTS.md" in app.text()
    with open_window(qtbot, guided=True) as app:
        assert "Choose a folder" not in app.text()
        app.press("Ctrl+K")
        app.type("guide\n")
        app.click("Skip the guide")
        assert "Choose a folder" not in app.text()


def test_it_comes_again_after_quitting_at_the_welcome_but_not_after_skipping(qtbot):
    with open_window(qtbot, guided=True):
        pass
    with open_window(qtbot, guided=True) as app:
        app.click("Skip the guide")
    with open_window(qtbot, guided=True) as app:
        assert "Skip the guide" not in app.text()


def test_a_cancelled_scan_can_be_passed_over(qtbot, project, propose):
    propose("Alpha")
    with open_window(qtbot, project.root) as app:
        app.click("Scan", settle=False)
        app.window.guide.start()
        app.click("Cancel")
        assert "The scan did not finish" in app.text()
        app.click("Next")
        assert "Decided: 0 of 1" in app.text()


def test_a_fresh_clone_is_offered_its_earlier_state(qtbot, project, elsewhere, tmp_path):
    elsewhere.memories.remember(Door.TERMINAL, "We deploy on Fridays")
    project.git("clone", "-q", ".", str(tmp_path / "again"))

    with open_window(qtbot, tmp_path / "again") as app:
        assert f"{project.root} (Memories: 1" in app.text()
        app.click("Use it here")
        app.click("Memory")
        assert app.rows() == ["We deploy on Fridays"]
        app.click("Undo")
        app.click("Memory")
        assert app.rows() == []
        app.click("No thanks")
        assert "Use it here" not in app.text()


def test_the_window_follows_an_adoption_in_a_terminal(qtbot, project, elsewhere, tmp_path):
    elsewhere.memories.remember(Door.TERMINAL, "We deploy on Fridays")
    project.git("clone", "-q", ".", str(clone := tmp_path / "again"))

    with open_window(qtbot, clone) as app:
        for arguments, rows in (([elsewhere.project.id], 1), (["--undo"], 0)):
            former = app.window.view
            stillroom(clone, "adopt", *arguments)
            app.wait_until(lambda former=former: app.window.view is not former)
            app.click("Memory")
            assert len(app.rows()) == rows

import gc
import signal
import subprocess
import sys

import shiboken6
from PySide6.QtCore import QObject, QRect
from PySide6.QtWidgets import QFileDialog, QWidget

from stillroom.core.children import own_command
from stillroom.core.layout import stillroom_home
from stillroom.ui.window_state import WindowState
from tests.repository import Repository
from tests.ui.driver import open_window
from tests.ui.samples import NO_PRINT_YAML, write_modules, write_recipe

PAGES = (
    *("Inbox", "Knowledge", "Memory", "Guard", "History"),
    *("Connections", "Activity", "Widgets", "Settings"),
)


def test_welcome_then_open_switch_and_reopen_the_last_project(qtbot, project, tmp_path):
    other = Repository.create(tmp_path / "other")
    with open_window(qtbot) as app:
        app.click("Open a project")
        dialog = app.window.findChild(QFileDialog)
        dialog.setDirectory(str(other.root))
        dialog.accept()
        app.settle()
        assert app.window.windowTitle() == "other – Stillroom"
    with open_window(qtbot, project.root) as app:
        app.choose("Switch project", "other")
        assert app.window.windowTitle() == "other – Stillroom"
    with open_window(qtbot) as app:
        assert app.window.windowTitle() == "other – Stillroom"


def test_a_folder_that_cannot_be_opened_is_named(qtbot, tmp_path):
    with open_window(qtbot, tmp_path / "missing") as app:
        assert "missing is not a folder" in app.toast()
        assert "Open a project" in app.text()


def test_the_geometry_is_remembered_and_brought_back_onto_a_screen(qtbot):
    place = QRect(40, 50, 1000, 640)
    with open_window(qtbot) as app:
        app.window.setGeometry(place)
        app.window.put_away()
        # Kept at once, since the session may end with the app in the tray.
        WindowState().put_back(other := QWidget())
        assert other.geometry() == place
    with open_window(qtbot) as app:
        assert app.window.geometry() == place
        # As on a screen that has been unplugged since.
        app.window.move(9000, 50)
        app.window.put_away()
        app.window.present()
        assert app.window.screen().availableGeometry().contains(app.window.geometry())


def test_at_rest_nothing_is_read_again(qtbot, propose, start):
    propose("Alpha")
    app = start()
    app.press("A")
    qtbot.wait(300)
    app.settle()
    with qtbot.assertNotEmitted(app.window.view.session.refreshed, wait=700):
        pass


def test_the_ui_thread_runs_no_workspace_code(qtbot, project, propose):
    propose("Alpha")
    write_recipe(project, "no-print", "No print", NO_PRINT_YAML)
    heavy = ("workspace.py", "library.py", "drafts.py", "database.py", "git.py", "tree.py")
    called = set()

    def record(frame, event, argument):
        path = frame.f_code.co_filename
        # Whether a module is still to be imported depends on the tests that ran before.
        is_work = event == "call" and frame.f_code.co_name != "<module>"
        if is_work and path.endswith(heavy) and "stillroom" in path:
            called.add(f"{path}: {frame.f_code.co_qualname}")

    sys.setprofile(record)
    try:
        with open_window(qtbot, project.root, scan=True) as app:
            app.press("E")
            for step in ("File text", "Accept", *PAGES):
                app.click(step)
            # The workspaces are closed once the window has gone.
            sys.setprofile(None)
    finally:
        sys.setprofile(None)
    assert called == set()


def test_no_living_qt_object_is_left_to_the_garbage_collector(qtbot, project, propose):
    """It runs on any thread, and an event for an object that it is freeing is a crash."""

    def visit_every_page():
        with open_window(qtbot, project.root) as app:
            for tab in app.window.view.tabs:
                app.click(tab.title)

    propose("Name the replacement")
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        visit_every_page()
        gc.collect()
        left = [each for each in gc.garbage if isinstance(each, QObject)]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()

    assert left, "the closed window is still referred to"
    assert list(filter(shiboken6.isValid, left)) == []


def test_a_cancelled_scan_files_nothing(project, propose, start):
    propose("Alpha")
    write_modules(project, 300)
    app = start()

    app.click("Scan", settle=False)
    app.click("Cancel")
    assert app.rows() == ["Alpha"]
    app.click("Scan")
    assert any("typing as t" in row for row in app.rows())


def test_the_process_ends_cleanly_during_a_scan(qtbot, project):
    write_modules(project, 2000)
    command = own_command("app", str(project.root), "--scan")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            # The library's index comes first. The second cache is the scan's.
            caches = "projects/*/cache/*/*.db"
            qtbot.waitUntil(lambda: len(list(stillroom_home().glob(caches))) > 1, timeout=60_000)
            process.send_signal(signal.SIGTERM)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")

"""An unexpected error is logged and shown, wherever it comes from, and the app goes on."""

import errno
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QObject, QTimer, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from stillroom.bridge.host import Launch, hand_over
from stillroom.ui.errors.dialog import ErrorDialog
from stillroom.ui.errors.log import log_file, logging_errors

SECRET = "sk-ant-" + "a1b2c3d4" * 4

# The app's own event loop cannot run inside the tests' one.
APP_WITH_A_FAILING_TASK = """
import asyncio
from stillroom.__main__ import main
from stillroom.ui.errors.dialog import ErrorDialog
from stillroom.ui.resident import Resident

async def fail():
    raise LookupError("in a task")

async def quit_once_shown(resident):
    while not (dialog := resident.window.findChild(ErrorDialog)):
        await asyncio.sleep(0.01)
    print(dialog.details.toPlainText())
    resident.quit()

def start(resident, launch, start=Resident.start):
    start(resident, launch)
    asyncio.create_task(fail())
    resident.watching = asyncio.create_task(quit_once_shown(resident))

Resident.start = start
main()
"""

pytestmark = pytest.mark.qt_no_exception_capture


def failing(name):
    """A function that raises an error of a type of its own."""
    kind = type(name, (Exception,), {})

    def fail(*arguments):
        raise kind(f"with {SECRET}")

    return fail


def dialogs(app):
    return [each for each in app.window.findChildren(ErrorDialog) if each.isVisible()]


def in_a_thread(work):
    thread = threading.Thread(target=work)
    thread.start()
    thread.join()


def test_each_is_logged_without_secrets_and_shown_once(propose, start, monkeypatch):
    propose("Alpha")
    app = start()

    def at_the_host():
        monkeypatch.setattr(app.resident._host, "_on_launch", failing("AtHost"))
        hand_over(Launch())

    session = app.window.view.session
    causes = {
        "InSlot": lambda: QTimer.singleShot(0, app.window, failing("InSlot")),
        "InWorker": lambda: session.read(failing("InWorker"), print),
        "PageKeptQuiet": lambda: session.read(failing("PageKeptQuiet"), print, lambda error: None),
        "InThread": lambda: in_a_thread(failing("InThread")),
        "AtHost": at_the_host,
        "InFinaliser": lambda: type("Doomed", (), {"__del__": failing("InFinaliser")})(),
    }
    with logging_errors():
        for name, cause in causes.items():
            cause()
            app.wait_until(lambda name=name: f"{name}: with REDACTED" in app.text())
            assert app.text().count("Traceback") == 1
            assert f"{name}: with REDACTED" in log_file().read_text()
            app.click("Close")
            assert not dialogs(app)
    assert SECRET not in log_file().read_text()
    app.press("A")
    assert app.rows() == []


def test_a_task_on_the_apps_own_loop_is_heard_too(tmp_path):
    command = [sys.executable, "-c", APP_WITH_A_FAILING_TASK, "app"]
    shown = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=60, check=True)
    assert b"LookupError: in a task" in shown.stdout
    assert "LookupError: in a task" in log_file().read_text()


def test_a_hidden_window_shows_them_on_return_with_copy_and_the_log(qtbot, start, monkeypatch):
    class Opener(QObject):
        @Slot(QUrl)
        def open(self, url):
            opened.append(url.toLocalFile())

    app, told, opened, opener = start(), [], [], Opener()
    monkeypatch.setattr(app.resident.icon, "showMessage", lambda title, *rest: told.append(title))
    app.window.put_away()
    again = failing("Again")
    with logging_errors():
        for work in (again, again, failing("Other")):
            in_a_thread(work)
        app.settle()
        assert (told, app.window.isVisible()) == (["Something went wrong"], False)
        app.choose_in_tray("Open Stillroom")
        assert (len(dialogs(app)), app.text().count("Traceback")) == (1, 2)
        app.click("Copy")
        assert "Other: with REDACTED" in QApplication.clipboard().text()
        QDesktopServices.setUrlHandler("file", opener, "open")
        app.click("Show the log")
        QDesktopServices.unsetUrlHandler("file")
        assert opened == [str(log_file().parent)]
        app.click("Close")

        def fill_the_disk():
            raise OSError(errno.ENOSPC, "No space left on device")

        for work in (again, fill_the_disk):
            in_a_thread(work)
        app.wait_until(lambda: "No space left" in app.toast())
        assert not dialogs(app)

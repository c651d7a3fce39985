"""Starts the app, and ends the process cleanly when it quits."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler

import qasync
from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QApplication

from stillroom.bridge.host import Host, Launch
from stillroom.core.layout import stillroom_home
from stillroom.ui.resident import Resident
from stillroom.ui.translation import EnglishPlurals
from stillroom.workspace.lookout import WatchedWorkspaces

_LOG_BYTES = 1_000_000


class _Application(QApplication):
    # The system asks, as at logout. Qt's own answer is to close the window, which only hides it.
    quit_wanted = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:
            self.quit_wanted.emit()
            return True
        return super().event(event)


def run(host: Host, workspaces: WatchedWorkspaces, launch: Launch, *, is_safe: bool) -> None:
    """Returns when the person quits, with the host closed and the workspaces out of use."""
    application = _Application(["stillroom"])
    # Quitting would stop the loop before the work has been stopped.
    application.setQuitOnLastWindowClosed(False)
    translator = EnglishPlurals(application)
    application.installTranslator(translator)
    _start_log()

    resident = Resident(application, host, workspaces, is_safe=is_safe)
    application.quit_wanted.connect(resident.quit)
    previous_hook = sys.excepthook
    sys.excepthook = lambda kind, error, trace: resident.window.show_error(error)
    try:
        # `qasync.run` enters the loop several times, and Qt crashes at exit after that.
        with qasync.QEventLoop(application) as loop:
            loop.run_until_complete(_live(resident, launch))
    finally:
        sys.excepthook = previous_hook
        application.removeTranslator(translator)


async def _live(resident: Resident, launch: Launch) -> None:
    ended = asyncio.Event()
    resident.ended.connect(ended.set)
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, ended.set)
    resident.start(launch)
    await ended.wait()
    await asyncio.gather(*map(asyncio.wrap_future, resident.shut_down()))


def _start_log() -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    # If the home cannot be written to, opening a project says so.
    with suppress(OSError):
        stillroom_home().mkdir(parents=True, exist_ok=True, mode=0o700)
        file = stillroom_home() / "window.log"
        handlers.append(RotatingFileHandler(file, maxBytes=_LOG_BYTES, backupCount=1, delay=True))
    logging.basicConfig(handlers=handlers, format="%(asctime)s %(name)s %(message)s", force=True)

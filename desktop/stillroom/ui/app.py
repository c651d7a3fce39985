"""Starts the app, and ends the process cleanly when it quits."""

import asyncio
import signal
from contextlib import suppress

import qasync
from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QApplication

from stillroom.bridge.host import Host, Launch
from stillroom.core.platform.desktop import DESKTOP_NAME
from stillroom.ui.errors.log import logging_errors
from stillroom.ui.resident import Resident
from stillroom.workspace.lookout import WatchedWorkspaces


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
    application.setDesktopFileName(DESKTOP_NAME)
    with logging_errors():
        resident = Resident(application, host, workspaces, is_safe=is_safe)
        application.quit_wanted.connect(resident.quit)
        # `qasync.run` enters the loop several times, and Qt crashes at exit after that.
        with qasync.QEventLoop(application) as loop:
            loop.run_until_complete(_live(resident, launch))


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

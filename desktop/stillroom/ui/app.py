"""Starts the window, and ends the process cleanly when it closes."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

import qasync
from PySide6.QtWidgets import QApplication

from stillroom.core.layout import stillroom_home
from stillroom.ui.translation import EnglishPlurals
from stillroom.ui.window import MainWindow

_LOG_BYTES = 1_000_000


def run(folder: Path | None, *, scan: bool) -> int:
    """Shows the window until the person closes it. With no folder, on the project used last."""
    application = QApplication(["stillroom"])
    # Quitting would stop the loop before the workspace has been closed.
    application.setQuitOnLastWindowClosed(False)
    translator = EnglishPlurals(application)
    application.installTranslator(translator)
    _start_log()

    window = MainWindow(application)
    previous_hook = sys.excepthook
    sys.excepthook = lambda kind, error, trace: window.show_error(error)
    try:
        # `qasync.run` enters the loop several times, and Qt crashes at exit after that.
        with qasync.QEventLoop(application) as loop:
            loop.run_until_complete(_live(window, folder, scan=scan))
    finally:
        sys.excepthook = previous_hook
        application.removeTranslator(translator)
    return 0


async def _live(window: MainWindow, folder: Path | None, *, scan: bool) -> None:
    ended = asyncio.Event()
    window.closed.connect(ended.set)
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, ended.set)
    window.show()
    window.start(folder, scan=scan)
    await ended.wait()
    window.hide()
    await asyncio.gather(*map(asyncio.wrap_future, window.shut_down()))


def _start_log() -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    # If the home cannot be written to, opening a project says so.
    with suppress(OSError):
        stillroom_home().mkdir(parents=True, exist_ok=True, mode=0o700)
        file = stillroom_home() / "window.log"
        handlers.append(RotatingFileHandler(file, maxBytes=_LOG_BYTES, backupCount=1, delay=True))
    logging.basicConfig(handlers=handlers, format="%(asctime)s %(name)s %(message)s", force=True)

"""Ends a page's renderer when it hangs, swells, floods the host or embeds a frame."""

from collections.abc import Callable
from contextlib import suppress

import psutil
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWebEngineCore import QWebEnginePage

from stillroom_sandbox.channel import HOST_WORLD

HANG_SECONDS = 5
MAX_MEMORY_BYTES = 512 * 1024 * 1024
# Calls, console lines and requests for files, each of which costs the UI thread a little.
MESSAGE_BURST = 2000
MESSAGES_PER_SECOND = 400

_TICKS_PER_SECOND = 4


class Watchdog(QObject):
    tripped = Signal(str)

    def __init__(self, page: QWebEnginePage) -> None:
        super().__init__(page)
        self._page = page
        # Ticks rather than a clock, so that a suspended machine does not count against a widget.
        self._silent_ticks = 0
        self._messages = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        page.renderProcessTerminated.connect(self._note_crash)

    def stand_guard(self) -> None:
        self._timer.start(1000 // _TICKS_PER_SECOND)

    def count_message(self) -> None:
        self._messages += 1
        if self._messages > MESSAGE_BURST:
            self.trip("It flooded the app with calls or messages.")

    def trip(self, reason: str) -> None:
        if not self._timer.isActive():
            return
        self.stand_down()
        with suppress(psutil.NoSuchProcess):
            if renderer := self._renderer():
                renderer.kill()
        self.tripped.emit(reason)

    def ping(self, then: Callable[[], None]) -> None:
        # A page that ends gives an empty answer to every ping that it still owes.
        self._page.runJavaScript("true", HOST_WORLD, lambda answer: then() if answer else None)

    def stand_down(self) -> None:
        self._timer.stop()

    def _tick(self) -> None:
        self._messages = max(0, self._messages - MESSAGES_PER_SECOND // _TICKS_PER_SECOND)
        self._silent_ticks += 1
        if self._memory() > MAX_MEMORY_BYTES:
            self.trip(f"It used more than {MAX_MEMORY_BYTES >> 20} MiB of memory.")
        elif self._page.mainFrame().children():
            # No policy forbids `srcdoc`, and a frame may get a process that we do not watch.
            self.trip("It embedded a frame, which a widget may not do.")
        elif self._silent_ticks > HANG_SECONDS * _TICKS_PER_SECOND:
            self.trip(f"It did not respond for {HANG_SECONDS} seconds, as in an endless loop.")
        else:
            self.ping(self._note_answer)

    def _note_answer(self) -> None:
        self._silent_ticks = 0

    def _note_crash(self) -> None:
        if self._timer.isActive():
            self.stand_down()
            self.tripped.emit("Its process crashed, perhaps for lack of memory.")

    def _memory(self) -> int:
        with suppress(psutil.NoSuchProcess):
            if renderer := self._renderer():
                return renderer.memory_info().rss
        return 0

    def _renderer(self) -> psutil.Process | None:
        pid = self._page.renderProcessPid()
        # It is 0 before the start and after a crash, and a signal to 0 hits our own group.
        return psutil.Process(pid) if pid > 0 else None

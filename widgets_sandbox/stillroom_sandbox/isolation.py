"""Proves, once in a process, that Chromium's flags are in force. They fail open and in silence.

A page of our own, with none of a widget's other guards, tries to reach two loopback sockets.
"""

import select
import socket
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile

from stillroom_sandbox import engine
from stillroom_sandbox.scripts import script

# Is given why widgets must not run, or None if they may.
Waiter = Callable[[str | None], None]

_LOOPBACK = "127.0.0.1"
_PATIENCE_MS = 20_000
_NOT_IN_FORCE = "Widgets are off, because the web engine's network isolation is not in force."
_NOT_PROVED = "Widgets are off, because the web engine's network isolation could not be checked"


class Isolation:
    def __init__(self) -> None:
        self._is_proved = False
        self._probe: _Probe | None = None
        self._waiters: list[Waiter] = []

    def check(self, waiter: Waiter) -> None:
        if self._is_proved:
            waiter(None)
            return
        if self._probe is None:
            engine.prepare()
            try:
                self._probe = _Probe(self._conclude)
            except OSError as error:
                waiter(f"{_NOT_PROVED}: {error.strerror}.")
                return
        self._waiters.append(waiter)

    def withdraw(self, waiter: Waiter) -> None:
        self._waiters = [other for other in self._waiters if other != waiter]
        if not self._waiters:
            self._end_probe()

    def _conclude(self, refusal: str | None) -> None:
        self._is_proved = refusal is None
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            waiter(refusal)
        self._end_probe()

    def _end_probe(self) -> None:
        if self._probe:
            self._probe.close()
            self._probe = None


@cache
def isolation() -> Isolation:
    return Isolation()


class _Probe(QObject):
    _reported = Signal(str)

    def __init__(self, conclude: Waiter) -> None:
        super().__init__()
        self._conclude = conclude
        with ExitStack() as stack:
            tcp = stack.enter_context(socket.create_server((_LOOPBACK, 0)))
            udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            udp.bind((_LOOPBACK, 0))
            stack.pop_all()
        self._sockets = [tcp, udp]

        self._profile = QWebEngineProfile()
        self._page = QWebEnginePage(self._profile)
        # Queued, because the verdict deletes the page.
        self._reported.connect(self._judge, Qt.ConnectionType.QueuedConnection)
        self._page.titleChanged.connect(self._reported)
        self._page.renderProcessTerminated.connect(lambda: self._reported.emit("crashed"))
        QTimer.singleShot(_PATIENCE_MS, self, lambda: self._reported.emit("timed out"))

        tcp_address, udp_address = (f"{_LOOPBACK}:{s.getsockname()[1]}" for s in self._sockets)
        code = f"{script('probe.js')}\nprobe('{tcp_address}', '{udp_address}');"
        # With the listener's own origin, no rule of the web stands in for the flags.
        self._page.setHtml(f"<script>{code}</script>", QUrl(f"http://{tcp_address}/"))

    def close(self) -> None:
        shiboken6.delete(self._page)
        shiboken6.delete(self._profile)
        while self._sockets:
            self._sockets.pop().close()

    def _judge(self, report: str) -> None:
        if not self._sockets:
            return
        heard, _, _ = select.select(self._sockets, [], [], 0)
        if heard or report == "open":
            self._conclude(_NOT_IN_FORCE)
        elif report == "closed":
            self._conclude(None)
        elif report in ("crashed", "timed out"):
            self._conclude(f"{_NOT_PROVED}: the check {report}.")

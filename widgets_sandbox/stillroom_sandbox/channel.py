"""Carries a page's calls to its gate, off the UI thread, and the answers back."""

import json
import logging
import threading
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QFile, QObject, Qt, Signal, Slot
from PySide6.QtWebChannel import QWebChannel
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineScript

from stillroom_sandbox.calls import BURST, MAX_REQUEST_BYTES, Answerer
from stillroom_sandbox.scripts import script

PAGE_WORLD = 0
HOST_WORLD = 1

_log = logging.getLogger(__name__)


class Channel(QObject):
    called = Signal()
    painted = Signal()
    _answered = Signal(int, str)

    def __init__(self, page: QWebEnginePage, gate: Answerer, theme: Mapping[str, str]) -> None:
        super().__init__(page)
        self._page = page
        self._gate = gate
        # One thread, so that a widget's calls take effect in the order it made them.
        self._worker = ThreadPoolExecutor(1, "widget")
        self._closing = threading.Lock()
        self._is_closed = False

        self._host = _Host(self)
        self._answered.connect(self._host.answered, Qt.ConnectionType.QueuedConnection)
        channel = QWebChannel(self)
        channel.registerObject("host", self._host)
        page.setWebChannel(channel, HOST_WORLD)

        options = {
            "maxRequestLength": MAX_REQUEST_BYTES,
            "maxWaiting": 2 * BURST,
            "theme": dict(theme),
        }
        start = f"startRelay({json.dumps(options)});"
        _inject(page, "\n".join([_qwebchannel_js(), script("relay.js"), start]), HOST_WORLD)
        # Without a name of its own, its lines would be reported as those of index.html.
        _inject(page, script("page.js") + "//# sourceURL=stillroom", PAGE_WORLD)

    def set_theme(self, variables: Mapping[str, str]) -> None:
        self._page.runJavaScript(f"window.setTheme?.({json.dumps(dict(variables))})", HOST_WORLD)

    def submit(self, number: int, request: str) -> None:
        self.called.emit()
        if not self._is_closed:
            self._worker.submit(self._answer, number, request)

    def close(self) -> None:
        """Drops the calls that wait. One that is running ends by itself, unanswered."""
        with self._closing:
            self._is_closed = True
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _answer(self, number: int, request: str) -> None:
        try:
            answer = self._gate.answer(request)
        except Exception:
            _log.exception("A widget's call could not be answered")
            answer = json.dumps({"error": "The call failed in the host. See its log."})
        with self._closing:
            if not self._is_closed:
                self._answered.emit(number, answer)


class _Host(QObject):
    """All that relay.js can see."""

    answered = Signal(int, str)

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel)
        self._channel = channel

    @Slot(int, str)
    def call(self, number: int, request: str) -> None:
        self._channel.submit(number, request)

    @Slot()
    def report_paint(self) -> None:
        self._channel.painted.emit()


def _inject(page: QWebEnginePage, source: str, world: int) -> None:
    injected = QWebEngineScript()
    injected.setSourceCode(source)
    injected.setWorldId(world)
    injected.setRunsOnSubFrames(world == PAGE_WORLD)
    injected.setInjectionPoint(QWebEngineScript.InjectionPoint.DocumentCreation)
    page.scripts().insert(injected)


def _qwebchannel_js() -> str:
    resource = QFile(":/qtwebchannel/qwebchannel.js")
    resource.open(QFile.OpenModeFlag.ReadOnly)
    return resource.readAll().toStdString()

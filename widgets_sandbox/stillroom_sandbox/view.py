"""A running widget. Importing this module is what loads WebEngine."""

from collections.abc import Callable, Mapping

import shiboken6
from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QVBoxLayout, QWidget

from stillroom_sandbox import engine
from stillroom_sandbox.bundle import Bundle
from stillroom_sandbox.calls import Answerer
from stillroom_sandbox.channel import Channel
from stillroom_sandbox.isolation import isolation
from stillroom_sandbox.origin import Profile
from stillroom_sandbox.page import LockedPage
from stillroom_sandbox.watchdog import Watchdog

# No listener runs inside a call from the engine, so any of them may shut the widget down.
_LATER = Qt.ConnectionType.QueuedConnection


class WidgetView(QWidget):
    """Starts at once. Call `shut_down` before it is deleted, and before the application ends."""

    # Why the widget no longer runs, or may not start. The view is then empty.
    stopped = Signal(str)
    loaded = Signal()
    painted = Signal()
    # Every line, errors included.
    console = Signal(str)
    erred = Signal(str)
    _halted = Signal(str)

    def __init__(
        self,
        bundle: Bundle,
        gate: Answerer,
        theme: Mapping[str, str],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._bundle = bundle
        self._gate = gate
        self._theme = dict(theme)
        self._running: _Running | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._halted.connect(self._stop, _LATER)
        self.reload()

    def set_theme(self, variables: Mapping[str, str]) -> None:
        """Sets CSS variables on `:root`. A name may come with or without its `--`."""
        self._theme = dict(variables)
        if self._running:
            self._running.channel.set_theme(variables)

    def when_responsive(self, then: Callable[[], None]) -> None:
        """Calls `then` once the page has answered, which a hung one never does."""
        if self._running:
            self._running.watchdog.ping(then)

    def reload(self) -> None:
        """Starts again, in a new profile and a new process."""
        self.shut_down()
        engine.prepare()
        running = self._running = _Running(self._bundle, self._gate, self._theme, self)
        running.watchdog.tripped.connect(self._halted)
        running.page.loadFinished.connect(self.loaded, _LATER)
        running.page.logged.connect(self.console, _LATER)
        running.page.erred.connect(self.erred, _LATER)
        running.page.erred.connect(self.console, _LATER)
        running.channel.painted.connect(self.painted, _LATER)
        self._layout.addWidget(running.view)
        isolation().check(self._start)
        running.load()

    def shut_down(self) -> None:
        isolation().withdraw(self._start)
        running, self._running = self._running, None
        if running:
            running.close()

    def _start(self, refusal: str | None) -> None:
        if not shiboken6.isValid(self):
            return
        if refusal:
            self._halted.emit(refusal)
        elif self._running:
            self._running.start()

    def _stop(self, reason: str) -> None:
        if self._running:
            self.shut_down()
            self.stopped.emit(reason)


class _Running:
    """The engine's objects for one run of a widget."""

    def __init__(
        self, bundle: Bundle, gate: Answerer, theme: Mapping[str, str], parent: QWidget
    ) -> None:
        # The view is the elder child, so that Qt too deletes it before the profile.
        self.view = QWebEngineView(parent)
        self._profile = Profile(bundle, parent)
        self.page = LockedPage(self._profile, self.view)
        self.channel = Channel(self.page, gate, theme)
        self.watchdog = Watchdog(self.page)

        files = self._profile.files
        files.missing.connect(self._report_missing)
        for message in (self.channel.called, self.page.logged, self.page.erred, files.requested):
            message.connect(self.watchdog.count_message)
        self.page.urlChanged.connect(self._check_address)

        self.page.setBackgroundColor(Qt.GlobalColor.transparent)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.view.setAcceptDrops(False)
        self.view.setPage(self.page)

    def load(self) -> None:
        self.page.load(self._profile.entry)

    def start(self) -> None:
        self.watchdog.stand_guard()
        self._profile.files.release()

    def close(self) -> None:
        self.watchdog.stand_down()
        self.channel.close()
        shiboken6.delete(self.view)
        shiboken6.delete(self._profile)

    def _report_missing(self, path: str) -> None:
        self.page.erred.emit(f"The widget has no file {path[:200]}.")

    def _check_address(self, url: QUrl) -> None:
        self.watchdog.count_message()
        # The engine does not ask before it goes to about:blank.
        if url.host() != self._profile.entry.host():
            self.watchdog.trip("It tried to leave its page.")

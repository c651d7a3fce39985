"""A page that loads one address, once, and grants nothing."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtWebEngineCore import QWebEnginePage

from stillroom_sandbox.engine import SCHEME
from stillroom_sandbox.origin import Profile


class LockedPage(QWebEnginePage):
    """Qt itself refuses pop-ups, printing and full screen unless someone handles the request."""

    logged = Signal(str)
    erred = Signal(str)

    def __init__(self, profile: Profile, parent: QObject) -> None:
        super().__init__(profile, parent)
        self._entry: QUrl | None = profile.entry
        self.setAudioMuted(True)
        self.permissionRequested.connect(lambda permission: permission.deny())
        self.fileSystemAccessRequested.connect(lambda request: request.reject())

    def acceptNavigationRequest(
        self, url: QUrl | str, kind: QWebEnginePage.NavigationType, is_main_frame: bool
    ) -> bool:
        if is_main_frame and url == self._entry:
            self._entry = None
            return True
        self.erred.emit(f"A widget cannot open {QUrl(url).toString()[:200]}.")
        return False

    def javaScriptConsoleMessage(
        self, level: QWebEnginePage.JavaScriptConsoleMessageLevel, text: str, line: int, source: str
    ) -> None:
        if level != QWebEnginePage.JavaScriptConsoleMessageLevel.ErrorMessageLevel:
            self.logged.emit(text)
        elif line and (url := QUrl(source)).scheme() == SCHEME:
            self.erred.emit(f"{url.path().removeprefix('/')}:{line}: {text}")
        else:
            self.erred.emit(text)

    def chooseFiles(
        self, mode: QWebEnginePage.FileSelectionMode, old: Iterable[str], types: Iterable[str]
    ) -> list[str]:
        return []

    def javaScriptAlert(self, origin: QUrl | str, message: str) -> None:
        return

    def javaScriptConfirm(self, origin: QUrl | str, message: str) -> bool:
        return False

    def javaScriptPrompt(self, origin: QUrl | str, message: str, default: str) -> tuple[bool, str]:
        return False, ""

"""Keeps a held key from setting off a shortcut twice."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent


class HeldKeys(QObject):
    """An event filter for a window.

    X11 repeats a key as a release and a press with one timestamp. Qt marks the press as a repeat
    only if it has arrived by the time that the release is read, which now and then it has not.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.timestamp() and not event.isAutoRepeat():
            stroke = (event.key(), event.timestamp())
            if event.type() == QEvent.Type.KeyRelease:
                self._last_release = stroke
            elif event.type() == QEvent.Type.ShortcutOverride and stroke == self._last_release:
                event.accept()
                return True
        return False

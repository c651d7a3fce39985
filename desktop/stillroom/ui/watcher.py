"""Turns a burst of file events into one signal."""

from collections.abc import Set

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

_GATHER_MILLISECONDS = 100


class Watcher(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.gather_milliseconds = _GATHER_MILLISECONDS
        self._files = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.changed)
        self._files.fileChanged.connect(self.gather)
        self._files.directoryChanged.connect(self.gather)

    @property
    def is_gathering(self) -> bool:
        return self._timer.isActive()

    def watch(self, paths: Set[str], *, were_read: bool = True) -> None:
        """Paths that `were_read` already may have changed since, so a new one is an event."""
        watched = {*self._files.files(), *self._files.directories()}
        if gone := watched - paths:
            self._files.removePaths(list(gone))
        if new := paths - watched:
            refused = self._files.addPaths(list(new))
            if were_read and len(refused) < len(new):
                self.gather()

    def gather(self) -> None:
        # Restarting the timer would let a steady stream of events put the signal off for ever.
        if not self._timer.isActive():
            self._timer.start(self.gather_milliseconds)

"""Reads the persona, one reading at a time, where no operation waits behind it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from stillroom.core.errors import StillroomError
from stillroom.ui.persona.topics import Topics, arrange
from stillroom.ui.session import Session
from stillroom.workspace.persona_views import Version
from stillroom.workspace.workspace import Workspace

Reading = tuple[Topics | None, Sequence[Version], str]


class Reader(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.topics: Topics | None = None
        # The newest first.
        self.versions: Sequence[Version] = ()
        # Why the persona cannot be read. Its versions, which can mend it, still are.
        self.problem = ""
        self._is_reading = self._is_stale = False

    def renew(self) -> None:
        self._is_stale = self._is_reading
        if not self._is_reading:
            self._is_reading = True
            self._session.examine(_read, self._take, self._give_up)

    def forget(self) -> None:
        self.topics, self.versions = None, ()
        self.changed.emit()

    def _take(self, reading: Reading) -> None:
        self._is_reading = False
        if self._is_stale:
            self.renew()
        if reading != (self.topics, self.versions, self.problem):
            self.topics, self.versions, self.problem = reading
            self.changed.emit()

    def _give_up(self, error: Exception) -> None:
        self._is_reading = False
        self._session.failed.emit(error)


def _read(workspace: Workspace) -> Reading:
    versions = sorted(workspace.persona.versions(), key=lambda version: -version.number)
    try:
        return arrange(workspace.persona.status()), versions, ""
    except StillroomError as error:
        return None, versions, str(error)

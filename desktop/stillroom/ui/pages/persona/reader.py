"""Reads the persona, one reading at a time, where no operation waits behind it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from stillroom.core.errors import StillroomError
from stillroom.ui.pages.persona.topics import Revision, Topics, arrange, revisions
from stillroom.ui.session import Session
from stillroom.workspace.workspace import Workspace

Reading = tuple[Topics | None, Sequence[Revision] | None, str]


class Reader(QObject):
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.topics: Topics | None = None
        # The newest first. Each is a whole persona to parse, so they are read only when wanted.
        self.versions: Sequence[Revision] | None = None
        self.wants_versions = False
        # Why the persona cannot be read. Its versions, which can mend it, still are.
        self.problem = ""
        self._is_reading = self._is_stale = False

    def renew(self) -> None:
        self._is_stale = self._is_reading
        if not self._is_reading:
            self._is_reading = True
            self._session.examine(partial(_read, self.wants_versions), self._take, self._give_up)

    def forget(self) -> None:
        self.topics, self.versions = None, None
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


def _read(with_versions: bool, workspace: Workspace) -> Reading:
    versions = revisions(workspace.persona.versions()) if with_versions else None
    try:
        return arrange(workspace.persona.status()), versions, ""
    except StillroomError as error:
        return None, versions, str(error)

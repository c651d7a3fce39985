"""Opens the memory or the note that a signal quotes."""

import re
from pathlib import Path

from PySide6.QtCore import QObject

from stillroom.core.errors import NotFoundError
from stillroom.soul.beliefs import Signal
from stillroom.soul.preferences import Share
from stillroom.ui.pages.persona.provenance import MEMORY_PREFIX
from stillroom.ui.session import Session
from stillroom.workspace.editors import open_in_editor

# Which saying of a memory is meant, and in which project.
_MARKS = re.compile(r"(#[0-9a-f]{6})?(@[\w-]+)?$")


class Sources(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session

    def open(self, signal: Signal, share: Share) -> None:
        if share.is_notes:
            self._session.read(
                lambda workspace: open_in_editor(Path(share.name), signal.path, signal.line),
                lambda nothing: None,
            )
            return
        memory_id = _MARKS.sub("", signal.path.removeprefix(MEMORY_PREFIX))
        self._session.read(
            lambda workspace: workspace.memories.browsing.detail(memory_id),
            lambda detail: self._session.memory_wanted.emit(memory_id),
            self._explain,
        )

    def _explain(self, error: Exception) -> None:
        if isinstance(error, NotFoundError):
            error = NotFoundError(self.tr("That memory is another project’s, or it is gone."))
        self._session.failed.emit(error)

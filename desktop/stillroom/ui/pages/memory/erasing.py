"""Erasing memories for good: the one action that asks first, since no Undo can follow."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from stillroom.core.actors import Door
from stillroom.memory.memory import Memory
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.session import Session
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.labels import without_backticks
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.operator import Outcome


class MemoryErasing(QObject):
    # The memories that the person has agreed to erase.
    started = Signal(object)

    def __init__(self, page: QWidget, session: Session, toast: Toast) -> None:
        super().__init__(page)
        self._page, self._session, self._toast = page, session, toast
        self._wording = MemoryWording(self)

    def ask(self, memories: Sequence[Memory]) -> None:
        message = self.tr(
            "This cannot be undone.\n\nStillroom erases {subject} from memory, and from its "
            "history, search index, conversations and backups. To keep a way back, use Forget."
        ).format(subject=without_backticks(self._wording.subject(memories)))
        title = self.tr("Erase for good?")
        dialog = Dialog(self._page, title, message, confirm=self.tr("Erase for good"))
        dialog.accepted.connect(lambda: self._erase(memories))
        dialog.open()

    def _erase(self, memories: Sequence[Memory]) -> None:
        ids = [memory.id for memory in memories]

        def report(outcome: Outcome) -> None:
            self._session.refresh()
            message = self.tr("Erased {count} for good").format(count=self._wording.count(len(ids)))
            self._toast.say(message, warnings=outcome.warnings)

        def fail(error: Exception) -> None:
            self._session.refresh()
            self._session.failed.emit(error)

        self._toast.say(self.tr("Erasing…"), "muted")
        self._session.read(
            lambda workspace: workspace.purging.purge(Door.WINDOW, ids), report, fail
        )
        self.started.emit(memories)

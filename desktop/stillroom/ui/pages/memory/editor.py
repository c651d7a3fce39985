"""Writing a memory, or changing one."""

from PySide6.QtCore import Signal

from stillroom.core.actors import Door
from stillroom.core.errors import StillroomError
from stillroom.memory.memory import KINDS, Memory
from stillroom.ui.pages.editing.editor import Cover
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.pages.page import footer, header
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import ElidedLabel, Label
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.notices import Notice
from stillroom.ui.widgets.segments import Segments
from stillroom.ui.widgets.source_edit import TextBox
from stillroom.workspace.memory.memories import Remembered


class MemoryEditor(Cover):
    # The id of the memory that now holds a new text.
    added = Signal(str)

    def __init__(self, session: Session, memory: Memory | None = None) -> None:
        super().__init__()
        self._session, self._memory = session, memory
        wording = self._wording = MemoryWording(self)
        self._text = TextBox(self.tr("Text"))
        self._text.setPlaceholderText(self.tr("One thing that your agents should know"))
        self._kind = Segments(self.tr("Kind"), {kind: wording.kind(kind) for kind in KINDS})
        if memory:
            self._text.setText(memory.text)
            self._text.moveCursor(self._text.textCursor().MoveOperation.End)
            self._kind.set_value(memory.kind)
        self._at_first = self._typed()
        self._error = Notice("warning-circle", "danger")

        title = Label(self.tr("Edit memory") if memory else self.tr("New memory"), "heading")
        top = header(title, ElidedLabel(memory.id if memory else "", "path"))
        hint = self.tr(
            "Agents are told preferences and decisions before each task, and facts when they bear "
            "on it. Secrets are left out."
        )
        parts = (self._kind, self._text, Label(hint, "small", wrap=True))
        middle = column(*parts, gap=MEDIUM, margins=(HUGE, LARGE), grow=self._text)
        bottom = footer(
            Button(self.tr("Save"), self._save, role="primary", keys="Ctrl+S"),
            Button(self.tr("Cancel"), self.cancelled.emit, keys="Esc"),
        )
        self.setLayout(column(top, self._error, middle, bottom, gap=0, grow=middle))
        self.setFocusProxy(self._text)

    @property
    def is_dirty(self) -> bool:
        return self._typed() != self._at_first

    def _typed(self) -> tuple[str, str]:
        return self._text.text(), self._kind.value

    def _save(self) -> None:
        # Whatever was typed while the worker has the text would be lost, so nothing can be.
        self.setEnabled(False)
        if self._memory:
            self._revise(self._memory.id)
            return
        text, kind = self._typed()
        self._session.read(
            lambda workspace: workspace.memories.remember(Door.WINDOW, text, kind),
            self._announce,
            self._fail,
        )

    def _revise(self, memory_id: str) -> None:
        """Sends only what was changed here, so that a change through another door stands."""
        pairs = zip(self._typed(), self._at_first, strict=True)
        text, kind = (None if now == before else now for now, before in pairs)
        self._session.perform(
            lambda workspace: workspace.memories.editing.edit(Door.WINDOW, memory_id, text, kind),
            self.tr("Saved the memory"),
            done=self.saved.emit,
            failed=self._fail,
        )

    def _announce(self, remembered: Remembered) -> None:
        if remembered.superseded:
            message = self.tr("Remembered {new}, in place of {old}")
        elif remembered.how == "new":
            message = self.tr("Remembered {new}")
        else:
            message = self.tr("Known already, and now reinforced: {new}")
        subject = self._wording.subject
        message = message.format(
            new=subject([remembered.memory]), old=subject(remembered.superseded)
        )
        self._session.refresh()
        self.added.emit(remembered.memory.id)
        self.saved.emit()
        self._session.performed.emit(remembered.outcome, message)

    def _fail(self, error: Exception) -> None:
        self.setEnabled(True)
        if self.isVisible():
            self.setFocus()
        if isinstance(error, StillroomError):
            self._error.say(retold(error))
        else:
            self._session.failed.emit(error)

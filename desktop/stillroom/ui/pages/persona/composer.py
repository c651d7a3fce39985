"""The line in which the person writes a preference by hand."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from stillroom.core.actors import Door
from stillroom.core.errors import StillroomError
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.notices import Remark


class Composer(QFrame):
    saved = Signal()
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._session = session
        self._text = QLineEdit(placeholderText=self.tr("How should an agent work for you?"))
        self._text.setAccessibleName(self.tr("Preference"))
        self._refusal = Remark()
        save = Button(self.tr("Save"), self._save, role="primary", keys="Ctrl+S")
        cancel = Button(self.tr("Cancel"), self.put_away, keys="Esc")
        line = row(self._text, save, cancel, grow=self._text)
        self.setLayout(column(line, self._refusal, margins=(LARGE, MEDIUM)))
        self.setFocusProxy(self._text)
        self._text.returnPressed.connect(self._save)
        self.hide()

    @property
    def has_typing(self) -> bool:
        return not self.isHidden() and self._text.isModified() and bool(self._text.text().strip())

    def begin(self, text: str = "") -> None:
        """What was typed before a Cancel is still there, unless there is a `text` to start from."""
        if text and not self.has_typing:
            self._text.setText(text)
        self._refusal.hide()
        self.show()
        self.setFocus()

    def put_away(self) -> None:
        if not self._text.isModified():
            self._text.clear()
        self.hide()
        self.closed.emit()

    def _save(self) -> None:
        if self._text.isReadOnly():
            return
        text = self._text.text()
        self._text.setReadOnly(True)
        self._session.perform(
            lambda workspace: workspace.persona.write(Door.WINDOW, text),
            self.tr("Saved the preference"),
            done=self._finish,
            failed=self._fail,
        )

    def _finish(self) -> None:
        self._text.setReadOnly(False)
        self._text.clear()
        self.saved.emit()
        self.put_away()

    def _fail(self, error: Exception) -> None:
        self._text.setReadOnly(False)
        if isinstance(error, StillroomError):
            self._refusal.say(str(error), "danger", "warning-circle")
        else:
            self._session.failed.emit(error)

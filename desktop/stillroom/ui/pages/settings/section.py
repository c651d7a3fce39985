"""What the Settings page asks of a section, and the fields that sections share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, TINY
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import Item, column, row


class Section(QWidget):
    # Why the settings cannot be read, or nothing if they can.
    troubled = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def has_unsaved_typing(self) -> bool:
        return False

    def read(self) -> None:
        """The section is in sight, and what it shows may have changed."""
        raise NotImplementedError

    def report(self, error: Exception) -> None:
        self.troubled.emit(str(error))


class Field(QLineEdit):
    """One line. It is `committed` when the person has changed it, and presses Enter or leaves."""

    committed = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self.editingFinished.connect(self._commit)

    @property
    def value(self) -> str:
        return self.text().strip()

    def show_saved(self, text: str) -> None:
        if not self.isModified() and text != self.text():
            self.setText(text)

    def _commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.committed.emit(self.value)


def introduction(title: str, text: str) -> QLayout:
    return column(Label(title, "heading"), Label(text, "muted", wrap=True), gap=TINY)


def setting(name: str, meaning: str, *controls: Item) -> QLayout:
    words = column(Label(name, "strong"), Label(meaning, "small", wrap=True), gap=0)
    return row(words, row(*controls), gap=LARGE, grow=words)

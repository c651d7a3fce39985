"""A title that opens and folds what is under it."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import ElidedLabel
from stillroom.ui.widgets.layouts import column, row


class Disclosure(QWidget):
    """A section that folds. Its content is built when it is first opened."""

    def __init__(
        self, title: str, build: Callable[[], QWidget], *, note: str = "", is_open: bool = False
    ) -> None:
        super().__init__()
        self._build = build
        self._content: QWidget | None = None
        self._button = Button(title, self._toggle, role="disclosure", glyph="caret-right")
        self._button.setIconSize(QSize(MEDIUM, MEDIUM))
        self._note = ElidedLabel(note, "path")
        self._layout = column(row(self._button, self._note, grow=self._note))
        self.setLayout(self._layout)
        self._is_open = False
        if is_open:
            self._toggle()

    def _toggle(self) -> None:
        self._is_open = not self._is_open
        if self._content is None:
            self._content = self._build()
            self._layout.addWidget(self._content)
        self._content.setVisible(self._is_open)
        self._button.set_glyph("caret-down" if self._is_open else "caret-right")

"""A switch of a few buttons, side by side."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QSizePolicy

from stillroom.ui.theme.metrics import TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import row


class Segments(QFrame):
    """One choice among a few, given as labels by value."""

    chosen = Signal(str)

    def __init__(self, name: str, labels: Mapping[str, str]) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._values = list(labels)
        self._group = QButtonGroup(self)
        buttons = self._buttons = [Button(label, role="segment") for label in labels.values()]
        for number, button in enumerate(buttons):
            button.setCheckable(True)
            self._group.addButton(button, number)
        buttons[0].setChecked(True)
        self._group.idClicked.connect(lambda number: self.chosen.emit(self._values[number]))
        self.setLayout(row(*buttons, gap=0, margins=(TINY // 2, TINY // 2)))

    @property
    def value(self) -> str:
        return self._values[self._group.checkedId()]

    def offer(self, labels: Mapping[str, str]) -> None:
        """Shows only the choices of these values, under these labels."""
        for value, button in zip(self._values, self._buttons, strict=True):
            button.setVisible(value in labels)
            button.set_label(labels.get(value, ""))

    def set_value(self, value: str) -> None:
        if value in self._values:
            self._group.button(self._values.index(value)).setChecked(True)

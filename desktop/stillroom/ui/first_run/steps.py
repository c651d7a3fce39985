"""The guide's steps, and the trail that shows how far the person has come."""

from enum import IntEnum

from PySide6.QtWidgets import QWidget

from stillroom.ui.theme.metrics import LARGE, TINY
from stillroom.ui.widgets.labels import Glyph, Label, restyle
from stillroom.ui.widgets.layouts import row


class Step(IntEnum):
    FOLDER = 0
    SCAN = 1
    REVIEW = 2
    CONNECT = 3
    END = 4


class Trail(QWidget):
    def __init__(self) -> None:
        super().__init__()
        names = (
            self.tr("Choose a folder"),
            self.tr("Scan"),
            self.tr("Review"),
            self.tr("Connect"),
        )
        self._marks = [(Glyph("circle"), Label(name)) for name in names]
        self.setLayout(row(*(row(*mark, gap=TINY) for mark in self._marks), gap=LARGE))

    def mark(self, current: Step, done: set[Step]) -> None:
        """A step that was passed over gets no tick."""
        for step, (glyph, label) in zip(Step, self._marks, strict=False):
            if step is current:
                glyph.change("arrow-circle-right-fill", "accent")
            elif step < current and step in done:
                glyph.change("check-circle", "good")
            else:
                glyph.change("minus-circle" if step < current else "circle", "muted")
            restyle(label, "strong" if step is current else "muted")

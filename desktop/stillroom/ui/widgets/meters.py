"""Shares of a whole, as labelled bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from stillroom.ui.theme.colours import Tone, colours
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.labels import Label, dotted

_HEIGHT = 6


@dataclass(frozen=True)
class Reading:
    name: str
    # From 0 to 1.
    share: float
    figure: str
    tone: Tone = "accent"


class Meter(QWidget):
    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self._reading = reading
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName(dotted(reading.name, reading.figure))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, colour in (
                (1.0, QColor(colours().line)),
                (self._reading.share, colours().of(self._reading.tone)),
            ):
                painter.setBrush(colour)
                bar = QRectF(0, 0, share * self.width(), _HEIGHT)
                painter.drawRoundedRect(bar, _HEIGHT / 2, _HEIGHT / 2)


def meters(readings: Sequence[Reading]) -> QLayout:
    """Side by side, each under its name and figure."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(MEDIUM)
    grid.setVerticalSpacing(TINY)
    for place, reading in enumerate(readings):
        words = Label(f"{reading.name}  {reading.figure}", "small", wrap=True)
        words.setAlignment(Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(words, 0, place)
        grid.addWidget(Meter(reading), 1, place)
        grid.setColumnStretch(place, 1)
    return grid

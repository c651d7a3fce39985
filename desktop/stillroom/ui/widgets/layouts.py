"""Rows, columns and frames on the spacing scale."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from stillroom.ui.theme.metrics import HUGE, SMALL

# Among the items of a row or column, takes up the room that is left.
STRETCH = None

Item = QWidget | QLayout | None
# Horizontal and vertical.
Margins = tuple[int, int]
Box = TypeVar("Box", bound=QBoxLayout)

_READING_WIDTH = 860
# The toast floats over the end of a pane, which must be able to scroll clear of it.
_TOAST_ROOM = 72


def row(
    *items: Item, gap: int = SMALL, margins: Margins = (0, 0), grow: Item = None
) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins, grow)


def column(
    *items: Item, gap: int = SMALL, margins: Margins = (0, 0), grow: Item = None
) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins, grow)


def frame(layout: QLayout, role: str = "") -> QFrame:
    """`role` picks the look in the style sheet."""
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def split(listing: QWidget, detail: QWidget, detail_share: float = 0.63) -> QSplitter:
    splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
    listing.setMinimumWidth(230)
    splitter.addWidget(listing)
    splitter.addWidget(detail)
    splitter.setStretchFactor(0, 1)
    splitter.setStretchFactor(1, 1)
    # Larger than any screen, so that they act as a ratio.
    splitter.setSizes([round(10_000 * share) for share in (1 - detail_share, detail_share)])
    return splitter


def tab_from(start: QWidget, stops: Iterable[QWidget]) -> None:
    """A new widget comes last in the order of Tab, wherever it stands, unless it is put here."""
    for stop in stops:
        QWidget.setTabOrder(start, stop)
        start = stop


class Pane(QScrollArea):
    """A scrolling column, no wider than is good to read."""

    def __init__(self, name: str, margin: int = HUGE) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._subject = ""
        self._margin = margin

    def present(self, *items: Item, subject: str = "") -> None:
        """Keeps the scroll position if `subject` is what was shown before."""
        position = self.verticalScrollBar().value() if subject == self._subject else 0
        self._subject = subject
        content = frame(column(*items, STRETCH, gap=HUGE))
        content.setMaximumWidth(_READING_WIDTH)
        layout = row(content, STRETCH, gap=0)
        layout.setStretch(0, 1000)
        layout.setContentsMargins(self._margin, self._margin, self._margin, _TOAST_ROOM)
        if previous := self.takeWidget():
            # One of its buttons may be in the middle of a click.
            previous.setParent(self)
            previous.hide()
            previous.deleteLater()
        self.setWidget(frame(layout))
        self.verticalScrollBar().setValue(position)


def _filled(box: Box, items: tuple[Item, ...], gap: int, margins: Margins, grow: Item) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins, *margins)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, int(item is grow))
        else:
            box.addWidget(item, int(item is grow))
    return box

"""Rows, columns and frames on the spacing scale."""

from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt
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


class Pane(QScrollArea):
    """A scrolling column, no wider than is good to read."""

    def __init__(self, name: str, margin: int = HUGE) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._subject = ""
        self.content: QFrame | None = None
        self._row = row(STRETCH, gap=0)
        self._row.setContentsMargins(margin, margin, margin, _TOAST_ROOM)
        self.setWidget(frame(self._row))

    def present(self, *items: Item, subject: str = "") -> None:
        """Keeps the scroll position if `subject` is what was shown before."""
        position = self.verticalScrollBar().value() if subject == self._subject else 0
        self._subject = subject
        if previous := self.content:
            # One of its buttons may be in the middle of a click.
            previous.hide()
            self._row.removeWidget(previous)
            previous.deleteLater()
        # It is made in its place, since each new parent has all that is in it styled again.
        content = self.content = QFrame(self.widget())
        content.setMaximumWidth(_READING_WIDTH)
        content.setLayout(column(*items, STRETCH, gap=HUGE))
        self._row.insertWidget(0, content, 1000)
        content.show()
        # The scroll bar takes its new range now, and not at the next turn of the loop.
        self._row.activate()
        QCoreApplication.sendEvent(self, QEvent(QEvent.Type.LayoutRequest))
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

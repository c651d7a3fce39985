"""The turns of a conversation. It follows the newest words until the person scrolls back."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from stillroom.ui.asking.turn import Turn
from stillroom.ui.theme.metrics import HUGE, LARGE
from stillroom.ui.widgets.layouts import STRETCH, column, frame


class Transcript(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(self.tr("Conversation"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.turns: list[Turn] = []
        self._is_following = True
        self._column = column(gap=HUGE)
        self.setWidget(frame(column(self._column, STRETCH, gap=0, margins=(LARGE, LARGE))))
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._note_position)

    def add(self, turn: Turn) -> None:
        self.turns.append(turn)
        self._is_following = True
        self._column.addWidget(turn)

    def remove(self, turn: Turn) -> None:
        self.turns.remove(turn)
        turn.hide()
        turn.deleteLater()

    def clear(self) -> None:
        for turn in list(self.turns):
            self.remove(turn)

    def _follow(self, least: int, most: int) -> None:
        if self._is_following:
            self.verticalScrollBar().setValue(most)

    def _note_position(self, position: int) -> None:
        self._is_following = position >= self.verticalScrollBar().maximum() - LARGE

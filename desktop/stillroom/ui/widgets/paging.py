"""A column of which only the first few parts are built, so that thousands cost nothing."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from stillroom.ui.theme.metrics import SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row

Item = TypeVar("Item")

_AT_FIRST, _STEP = 8, 40


class Paged(QWidget, Generic[Item]):
    def __init__(
        self, items: Sequence[Item], build: Callable[[Item], QWidget], gap: int = SMALL
    ) -> None:
        super().__init__()
        self._items, self._build = items, build
        self._parts = column(gap=gap)
        self._more = Button("", self._show_more, role="disclosure")
        self.setLayout(column(frame(self._parts), row(self._more, STRETCH), gap=gap))
        self._add(_AT_FIRST)

    def _show_more(self) -> None:
        old, had_focus = set(self.findChildren(Button)), self._more.hasFocus()
        self._add(_STEP)
        new = [each for each in self.findChildren(Button) if each not in old]
        if new and had_focus:
            new[0].setFocus()

    def _add(self, count: int) -> None:
        built = self._parts.count()
        for item in self._items[built : built + count]:
            self._parts.addWidget(part := self._build(item))
            part.show()
        left = len(self._items) - self._parts.count()
        self._more.set_label(self.tr("Show more (%Ln left)", "", left))
        self._more.setVisible(left > 0)

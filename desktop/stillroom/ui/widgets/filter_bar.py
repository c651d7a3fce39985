"""A page's search box, with a filter by kind and a menu of standings."""

from collections.abc import Iterable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFrame, QLineEdit

from stillroom.ui.keys import shortcut
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import MenuButton
from stillroom.ui.widgets.layouts import row
from stillroom.ui.widgets.segments import Segments


class FilterBar(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.query = QLineEdit()
        self.query.textChanged.connect(self.changed)
        self._menu = MenuButton("", role="plain", glyph="funnel")
        for keys in ("/", "Ctrl+F"):
            shortcut(self, keys, self._start_search)
        shortcut(self, "S", self._menu.click)

    def _offer(
        self,
        kind: Segments,
        menu_name: str,
        standings: Mapping[str, str],
        lines_before: Iterable[str] = (),
    ) -> None:
        """`standings` holds the label of each. The first is chosen."""
        self._kind, self._menu_name = kind, menu_name
        menu, group = self._menu.choices, QActionGroup(self)
        self._choices = {name: menu.addAction(label) for name, label in standings.items()}
        for name in lines_before:
            menu.insertSeparator(self._choices[name])
        for name, action in self._choices.items():
            action.setActionGroup(group)
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, name))
        self._set_standing(next(iter(standings)))

        parts = (self.query, kind, self._menu)
        self.setLayout(row(*parts, gap=MEDIUM, margins=(LARGE, SMALL), grow=self.query))
        kind.chosen.connect(self.changed)

    def _choose(self, standing: str, checked: bool = True) -> None:
        self._set_standing(standing)
        self.changed.emit()

    def _set_standing(self, standing: str) -> None:
        self._standing = standing
        choice = self._choices[standing]
        choice.setChecked(True)
        self._menu.set_label(choice.text())
        self._menu.setAccessibleName(self._menu_name)
        self._menu.setAccessibleDescription(choice.text())

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

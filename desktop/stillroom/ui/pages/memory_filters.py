"""The Memory page's search box and filters."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFrame, QLineEdit

from stillroom.ui.pages.memory_wording import MemoryWording
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import MenuButton, Segments, shortcut
from stillroom.ui.widgets.layouts import row
from stillroom.workspace.memory_browsing import MARKS, Filter

EVERY_STATE = ""


class MemoryFilters(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        wording = MemoryWording(self)
        self.query = QLineEdit(placeholderText=self.tr("Search memories"))
        self.query.setAccessibleName(self.tr("Search"))
        kinds = {
            "": self.tr("All"),
            "fact": self.tr("Facts"),
            "preference": self.tr("Preferences"),
            "decision": self.tr("Decisions"),
        }
        self._kind = Segments(self.tr("Kind"), kinds)

        self._standing = "active"
        self._menu = MenuButton("", role="plain", glyph="funnel")
        names = ("active", *MARKS, "superseded", "forgotten")
        labels = {name: wording.standing(name) for name in names}
        labels[EVERY_STATE] = self.tr("Everything")
        self._choices = {name: self._menu.choices.addAction(text) for name, text in labels.items()}
        group = QActionGroup(self)
        for name, action in self._choices.items():
            action.setActionGroup(group)
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, name))
        self._set_standing("active")

        parts = (self.query, self._kind, self._menu)
        self.setLayout(row(*parts, gap=MEDIUM, margins=(LARGE, SMALL), grow=self.query))
        self.query.textChanged.connect(self.changed)
        self._kind.chosen.connect(self.changed)
        for keys in ("/", "Ctrl+F"):
            shortcut(self, keys, self._start_search)
        shortcut(self, "S", self._menu.click)

    @property
    def wanted(self) -> Filter:
        query, kind = self.query.text(), self._kind.value
        if self._standing in MARKS:
            return Filter(query, kind=kind, marks=frozenset({self._standing}))
        return Filter(query, self._standing, kind)

    def reset(self, state: str = "active") -> None:
        self._kind.set_value("")
        self._set_standing(state)
        # Unlike `clear`, this leaves nothing for the box's own undo to bring back.
        self.query.setText("")
        self.changed.emit()

    def _choose(self, standing: str, checked: bool = True) -> None:
        self._set_standing(standing)
        self.changed.emit()

    def _set_standing(self, standing: str) -> None:
        self._standing = standing
        self._choices[standing].setChecked(True)
        self._menu.set_label(self._choices[standing].text())
        self._menu.setAccessibleName(self.tr("Show"))

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

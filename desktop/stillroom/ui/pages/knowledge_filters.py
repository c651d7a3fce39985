"""The Knowledge page's search box, and its filters by kind and by state or health."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFrame, QLineEdit

from stillroom.evolution.health import Band, Standing
from stillroom.evolution.states import State
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.health_wording import STATE_TONES, HealthWording
from stillroom.ui.pages.wording import kind_of
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import MenuButton, Segments, shortcut
from stillroom.ui.widgets.layouts import row
from stillroom.workspace.shelf import Entry

_ANY = ""


class KnowledgeFilters(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.query = QLineEdit(placeholderText=self.tr("Search Recipes and skills"))
        self.query.setAccessibleName(self.tr("Search"))
        kinds = {
            _ANY: self.tr("All"),
            "rule": self.tr("Rules"),
            "pattern": self.tr("Patterns"),
            "fact": self.tr("Facts"),
            "skill": self.tr("Skills"),
        }
        self._kind = Segments(self.tr("Kind"), kinds)

        # A State or a Band. The two that are called decaying are the same Recipes.
        self._standing = _ANY
        self._menu = MenuButton("", role="plain", glyph="funnel")
        wording = HealthWording(self)
        labels: dict[str, str] = {_ANY: self.tr("Any state")}
        labels |= {state: wording.state(state) for state in STATE_TONES}
        labels |= {band: wording.band(band) for band in (Band.HEALTHY, Band.WATCH)}
        self._choices = {name: self._menu.choices.addAction(text) for name, text in labels.items()}
        for first_of_its_sort in (State.ACTIVE, Band.HEALTHY):
            self._menu.choices.insertSeparator(self._choices[first_of_its_sort])
        group = QActionGroup(self)
        for name, action in self._choices.items():
            action.setActionGroup(group)
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, name))
        self._set_standing(_ANY)

        parts = (self.query, self._kind, self._menu)
        self.setLayout(row(*parts, gap=MEDIUM, margins=(LARGE, SMALL), grow=self.query))
        self.query.textChanged.connect(self.changed)
        self._kind.chosen.connect(self.changed)
        for keys in ("/", "Ctrl+F"):
            shortcut(self, keys, self._start_search)
        shortcut(self, "S", self._menu.click)

    @property
    def narrows(self) -> bool:
        """Whether anything but the search box leaves something out."""
        return bool(self._kind.value or self._standing)

    def passing(self, entries: Sequence[Entry], health: Mapping[str, Standing]) -> list[Entry]:
        return [
            entry
            for entry in entries
            if self._kind.value in (_ANY, kind_of(entry))
            and (self._standing == _ANY or self._stands_so(entry, health))
        ]

    def reset(self) -> None:
        """Says nothing of it: whoever asks knows what to select."""
        self._kind.set_value(_ANY)
        self._set_standing(_ANY)
        with QSignalBlocker(self):
            self.query.clear()

    def _stands_so(self, entry: Entry, health: Mapping[str, Standing]) -> bool:
        if not isinstance(entry, Recipe) or not (standing := health.get(entry.id)):
            return False
        is_in_band = entry.is_active and self._standing == standing.band
        return is_in_band or self._standing == standing.state

    def _choose(self, standing: str, checked: bool = True) -> None:
        self._set_standing(standing)
        self.changed.emit()

    def _set_standing(self, standing: str) -> None:
        self._standing = standing
        self._choices[standing].setChecked(True)
        self._menu.set_label(self._choices[standing].text())
        self._menu.setAccessibleName(self.tr("State or health"))
        self._menu.setAccessibleDescription(self._choices[standing].text())

    def _start_search(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

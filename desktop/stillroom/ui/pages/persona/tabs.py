"""The Persona page's tabs and filter, and what each tab says while it is empty."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit

from stillroom.ui.keys import shortcut
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import row
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.segments import Segments


class Tab(StrEnum):
    ZONES = "zones"
    BLOCKED = "blocked"
    TENSIONS = "tensions"
    VERSIONS = "versions"


class Tabs(QFrame):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._labels: dict[str, str] = {
            Tab.ZONES: self.tr("Identity"),
            Tab.BLOCKED: self.tr("Blocked"),
            Tab.TENSIONS: self.tr("Tensions"),
            Tab.VERSIONS: self.tr("Versions"),
        }
        self._segments = Segments(self.tr("Section"), self._labels)
        self.query = QLineEdit(placeholderText=self.tr("Filter by words or file"))
        self.query.setAccessibleName(self.tr("Filter"))
        parts = (self._segments, self.query)
        self.setLayout(row(*parts, gap=MEDIUM, margins=(LARGE, SMALL), grow=self.query))
        for keys in ("/", "Ctrl+F"):
            shortcut(self, keys, self._start_filter)
        self._segments.chosen.connect(self.chosen)
        for number, tab in enumerate(Tab, 1):
            shortcut(self, str(number), partial(self.turn_to, tab))

    @property
    def front(self) -> Tab:
        return Tab(self._segments.value)

    def turn_to(self, tab: Tab) -> None:
        if tab is not self.front:
            self._segments.set_value(tab)
            self.chosen.emit()

    def show_counts(self, counts: Mapping[Tab, int]) -> None:
        labels = {tab: dotted(self._labels[tab], str(counts.get(tab) or "")) for tab in Tab}
        self._segments.offer({str(tab): label for tab, label in labels.items()})

    def _start_filter(self) -> None:
        self.query.setFocus()
        self.query.selectAll()


class EmptyTab(EmptyState):
    def __init__(self, synthesize: Callable[[], None], write: Callable[[], None]) -> None:
        super().__init__("user-circle")
        self._steps = (
            Button(self.tr("Distil a persona"), synthesize, role="primary"),
            Button(self.tr("Write a preference"), write),
        )
        self.offer(*self._steps)

    def blame_the_filter(self) -> None:
        self.say(self.tr("Nothing matches"), self.tr("Try other words, or another tab."))
        for step in self._steps:
            step.hide()

    def explain(self, tab: Tab, *, has_run: bool) -> None:
        titles = {
            Tab.ZONES: self.tr("No persona yet"),
            Tab.BLOCKED: self.tr("No belief is blocked"),
            Tab.TENSIONS: self.tr("No tensions"),
            Tab.VERSIONS: self.tr("No versions yet"),
        }
        texts = {
            Tab.ZONES: self.tr(
                "A persona is a few lines on how you want an agent to work. "
                "Each can be traced to the words that it came from."
            ),
            Tab.BLOCKED: self.tr(
                "A belief needs three independent supports, two kinds of source, and one that is "
                "external or questions it. Those that fall short are listed here."
            ),
            Tab.TENSIONS: self.tr("Where your sources contradict a belief, both sides show here."),
            Tab.VERSIONS: self.tr("Each change to your preferences is kept, and can be restored."),
        }
        self.say(titles[tab], texts[tab])
        distil, write = self._steps
        distil.setVisible(not has_run)
        write.setVisible(tab in (Tab.ZONES, Tab.VERSIONS))

"""The Memory page's search box and filters."""

from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.widgets.filter_bar import FilterBar
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.memory.browsing import MARKS, Filter

EVERY_STATE = ""


class MemoryFilters(FilterBar):
    def __init__(self) -> None:
        super().__init__()
        wording = MemoryWording(self)
        self.query.setPlaceholderText(self.tr("Search memories"))
        self.query.setAccessibleName(self.tr("Search"))
        kinds = {
            "": self.tr("All"),
            "fact": self.tr("Facts"),
            "preference": self.tr("Preferences"),
            "decision": self.tr("Decisions"),
        }
        names = ("active", *MARKS, "superseded", "forgotten")
        labels = {name: wording.standing(name) for name in names}
        labels[EVERY_STATE] = self.tr("Everything")
        self._offer(Segments(self.tr("Kind"), kinds), self.tr("Show"), labels)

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

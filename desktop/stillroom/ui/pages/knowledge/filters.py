"""The Knowledge page's search box, and its filters by kind and by state or health."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker

from stillroom.evolution.health import Band, Standing
from stillroom.evolution.states import State
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.knowledge.health_wording import STATE_TONES, HealthWording
from stillroom.ui.pages.wording import kind_of
from stillroom.ui.widgets.filter_bar import FilterBar
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.knowledge.shelf import Entry

_ANY = ""


class KnowledgeFilters(FilterBar):
    def __init__(self) -> None:
        super().__init__()
        self.query.setPlaceholderText(self.tr("Search Recipes and skills"))
        self.query.setAccessibleName(self.tr("Search"))
        kinds = {
            _ANY: self.tr("All"),
            "rule": self.tr("Rules"),
            "pattern": self.tr("Patterns"),
            "fact": self.tr("Facts"),
            "skill": self.tr("Skills"),
        }
        # A State or a Band. The two that are called decaying are the same Recipes.
        wording = HealthWording(self)
        labels: dict[str, str] = {_ANY: self.tr("Any state")}
        labels |= {state: wording.state(state) for state in STATE_TONES}
        labels |= {band: wording.band(band) for band in (Band.HEALTHY, Band.WATCH)}
        kind = Segments(self.tr("Kind"), kinds)
        self._offer(kind, self.tr("State or health"), labels, (State.ACTIVE, Band.HEALTHY))

    @property
    def narrows(self) -> bool:
        """Whether anything but the search box leaves something out."""
        return bool(self._kind.value or self._standing)

    def sieve(self, health: Mapping[str, Standing]) -> Callable[[Entry], bool]:
        """The filters as they are set now, for any thread."""
        kind, standing = self._kind.value, self._standing
        return lambda entry: (
            kind in (_ANY, kind_of(entry))
            and (standing == _ANY or _stands(standing, entry, health))
        )

    def reset(self) -> None:
        """Says nothing of it: whoever asks knows what to select."""
        self._kind.set_value(_ANY)
        self._set_standing(_ANY)
        with QSignalBlocker(self):
            self.query.clear()


def _stands(wanted: str, entry: Entry, health: Mapping[str, Standing]) -> bool:
    if not isinstance(entry, Recipe) or not (standing := health.get(entry.id)):
        return False
    return (entry.is_active and wanted == standing.band) or wanted == standing.state

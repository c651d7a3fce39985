"""Everything that bears on the Recipes' health, at one moment."""

from collections.abc import Mapping
from pathlib import Path

from stillroom.evolution.comparison import compare_once
from stillroom.evolution.drift import Checked
from stillroom.evolution.health import Concern, Vitals
from stillroom.evolution.reach import Reach
from stillroom.evolution.relations import Relations
from stillroom.evolution.remedies import remedies_among
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.health.records import HealthRecords, Logs
from stillroom.workspace.knowledge.shelf import Shelf


class Examination:
    def __init__(
        self,
        shelf: Shelf,
        checked: Mapping[str, Checked],
        reach: Reach,
        logs: Logs,
        cache_folder: Path,
    ) -> None:
        self.shelf = shelf
        self.reach = reach
        self._checked = checked
        self.records = HealthRecords(logs, checked)
        self._vitals: dict[str, Vitals] = {}
        comparison = compare_once(shelf.active_recipes, cache_folder)
        self.relations = Relations(shelf.recipes, comparison, reach)
        self.remedies = remedies_among(self.relations, reach, self._rank)

    def vitals(self, recipe: Recipe) -> Vitals:
        if recipe.id not in self._vitals:
            self._vitals[recipe.id] = self.records.vitals(recipe)
        return self._vitals[recipe.id]

    def own_concerns(self, recipe: Recipe) -> list[Concern]:
        """Those that involve no other Recipe."""
        checked = self._checked.get(recipe.id)
        drifts = [Concern(each.trigger, each.reason) for each in checked.drifts] if checked else []
        return [*drifts, *self.vitals(recipe).concerns()]

    def _rank(self, recipe: Recipe) -> tuple[float, int, str, str]:
        """Of two, keep the one that the code follows, the higher in priority, or the newer."""
        vitals = self.vitals(recipe)
        if vitals.sites:
            compliance = vitals.follows / vitals.sites
        else:
            compliance = 1.0 if vitals.is_obeyed else 0.5
        return compliance, recipe.priority, self.records.written_at(recipe), recipe.id

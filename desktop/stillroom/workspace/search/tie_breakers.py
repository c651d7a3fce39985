"""What decides between results that match about equally well: use, quality, freshness and fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from os.path import exists
from pathlib import Path

from stillroom.core.globs import matches_any
from stillroom.memory.memory import Memory, moment
from stillroom.memory.usage import Use
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.health.marks import Decaying
from stillroom.workspace.knowledge.shelf import Entry
from stillroom.workspace.search.results import Nudge

# All together move a score by at most this share, so a plainly better match stays ahead.
MOST_INFLUENCE = 0.06

# Beside those. A decaying Recipe yields to any that matches nearly as well.
DECAY_LOSS = 0.25

_HALF_LIFE_DAYS = 30
_FADES_AFTER_DAYS = 90
_MOST_PATHS_CHECKED = 5
_UNNOTICEABLE = 0.001


@dataclass(frozen=True)
class TieBreakers:
    root: Path
    now: datetime
    # The project's files that the asker is working on.
    paths: Sequence[str]
    decaying: Decaying

    def nudges(self, entry: Entry | Memory, use: Use) -> tuple[Nudge, ...]:
        found = list(_by_use(use))
        if isinstance(entry, Memory):
            found += self._of_memory(entry, use)
        elif isinstance(entry, Recipe):
            found += self._of_recipe(entry)
        if not entry.is_active:
            found.append(Nudge("inactive", -MOST_INFLUENCE))
        return tuple(nudge for nudge in found if abs(nudge.amount) >= _UNNOTICEABLE)

    def _of_recipe(self, recipe: Recipe) -> Iterator[Nudge]:
        if recipe.applies_to and any(matches_any(path, recipe.applies_to) for path in self.paths):
            yield Nudge("fits_paths", 0.04)
        if recipe.checks:
            yield Nudge("checked", 0.01)
        yield Nudge("priority", 0.005 * _within(recipe.priority, 3))
        if self._is_any_gone([source.path for source in recipe.sources]):
            yield Nudge("stale", -0.04)
        if recipe in self.decaying:
            yield Nudge("decaying", -DECAY_LOSS)

    def _of_memory(self, memory: Memory, use: Use) -> Iterator[Nudge]:
        if not set(memory.paths).isdisjoint(self.paths):
            yield Nudge("fits_paths", 0.04)
        age = self._days_since(memory.at)
        yield Nudge("recent", 0.02 * 0.5 ** (age / _HALF_LIFE_DAYS))
        idle = min(age, self._days_since(use.last_recalled or memory.at))
        if memory.is_pinned:
            yield Nudge("pinned", 0.03)
        elif idle > _FADES_AFTER_DAYS:
            yield Nudge("faded", -0.02 * (1 - _FADES_AFTER_DAYS / idle))
        if not memory.is_global and self._is_any_gone(memory.paths):
            yield Nudge("stale", -0.04)

    def _days_since(self, at: str) -> float:
        return max(0.0, (self.now - moment(at)).total_seconds() / 86400)

    def _is_any_gone(self, paths: Sequence[str]) -> bool:
        # Unlike `Path.exists`, this takes a name that is too long for a file as no file.
        return not all(map(exists, (self.root / path for path in paths[:_MOST_PATHS_CHECKED])))


def factor(nudges: Sequence[Nudge]) -> float:
    decay = sum(nudge.amount for nudge in nudges if nudge.reason == "decaying")
    return 1 + decay + _within(sum(nudge.amount for nudge in nudges) - decay, MOST_INFLUENCE)


def _by_use(use: Use) -> Iterator[Nudge]:
    # Each step of feedback counts, and each for less than the one before.
    feedback = use.importance
    yield Nudge("helped" if feedback > 0 else "wrong", 0.08 * feedback / (1 + abs(feedback)))
    yield Nudge("used", 0.01 * use.recalls / (use.recalls + 5))
    if use.needs_revision:
        yield Nudge("needs_revision", -0.02)


def _within(value: float, bound: float) -> float:
    return max(-bound, min(bound, value))

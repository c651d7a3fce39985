"""The sites that follow a check and those that break it, and how sure that makes us."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

from stillroom.checks.check import Check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.mining.candidate import (
    MIN_FILES,
    MIN_SHARE,
    MIN_SITES,
    MIN_SITES_IN_TWO_FILES,
    Candidate,
)
from stillroom.source.facts import Fact
from stillroom.source.reading import Reading
from stillroom.source.screening import is_in_test

# The normal quantile of a one-sided 95% confidence bound.
_Z = 1.645
_NARROWED = 0.8
_MIN_SITES_FOR_PRACTICE = 50
_MIN_SHARE_FOR_PRACTICE = 0.8
# Below this interest a rule is a matter of taste, and its exceptions show that nobody minds them.
_TASTE = 0.7
_MIN_SHARE_FOR_TASTE = 0.95


class Spot(NamedTuple):
    """`symbol` is the definition that stands there, or around there."""

    path: str
    line: int
    symbol: str
    is_in_test: bool


class Trend(NamedTuple):
    """Of the `sites` that the last `commits` wrote, so many follow, in so many `files`."""

    commits: int
    sites: int
    follows: int
    files: int


@dataclass(frozen=True)
class Evidence:
    """`place` words the scope, if it is narrower than the candidate's own."""

    check: Check
    applies_to: tuple[str, ...]
    follows: list[Spot]
    breaks: list[Spot]
    place: str = ""
    # For a form that only the newer code has.
    trend: Trend | None = None

    @property
    def sites(self) -> int:
        return len(self.follows) + len(self.breaks)

    @property
    def paths(self) -> set[str]:
        return {spot.path for spot in (*self.follows, *self.breaks)}

    @property
    def share(self) -> float:
        return len(self.follows) / self.sites if self.sites else 1.0

    def bears_out(self, candidate: Candidate) -> bool:
        least = MIN_SHARE
        if candidate.is_good_practice and len(self.follows) >= _MIN_SITES_FOR_PRACTICE:
            least = _MIN_SHARE_FOR_PRACTICE
        elif len(self.breaks) > 1 and (candidate.interest < _TASTE or self.place):
            least = _MIN_SHARE_FOR_TASTE
        return is_repeated(self.follows) and self.share >= least

    @property
    def strength(self) -> float:
        """Wilson's lower bound on the share that follows, less for few files or a picked scope."""
        _, sites, follows, files = self.trend or (0, self.sites, len(self.follows), len(self.paths))
        share, spare = follows / sites, _Z**2 / sites
        margin = _Z * sqrt((share * (1 - share) + spare / 4) / sites)
        bound = (share + spare / 2 - margin) / (1 + spare)
        return bound * files / (files + 1) * (_NARROWED if self.place else 1)

    def only(self, is_wanted: Callable[[Spot], object]) -> "Evidence":
        follows, breaks = filter(is_wanted, self.follows), filter(is_wanted, self.breaks)
        return replace(self, follows=list(follows), breaks=list(breaks))


def is_repeated(spots: Sequence[Spot]) -> bool:
    files = len({spot.path for spot in spots})
    return files > 1 and len(spots) >= (MIN_SITES if files >= MIN_FILES else MIN_SITES_IN_TWO_FILES)


def measure(
    evaluator: Evaluator, files: Iterable[tuple[Reading, Sequence[Fact] | None]]
) -> Evidence:
    """Asks Guard's evaluator about some facts of each file, or about all of them."""
    spots: dict[State, list[Spot]] = {state: [] for state in State}
    is_definition = evaluator.check.each in ("class", "function")
    for reading, facts in files:
        path = reading.path
        if (facts is None or facts) and evaluator.scope.covers(path, reading.language):
            for state, fact, _ in evaluator.judge(reading, facts):
                symbol = fact.get("name" if is_definition else "function") or fact.get("class", "")
                spots[state].append(Spot(path, fact["line"], symbol, is_in_test(path, fact)))
    applies_to = evaluator.scope.applies_to
    return Evidence(evaluator.check, applies_to, spots[State.PASS], spots[State.VIOLATION])

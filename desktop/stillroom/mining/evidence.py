"""Weighs a candidate: finds the widest scope in which it holds, and how sure that is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import sqrt

from stillroom.checks.check import Check, parse_check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.mining.candidate import (
    MIN_FILES,
    MIN_SHARE,
    MIN_SITES,
    MIN_SITES_IN_TWO_FILES,
    Candidate,
)
from stillroom.mining.corpus import Corpus, Occurrence, group_by

# The normal quantile of a one-sided 95% confidence bound.
_Z = 1.645
# Tests are left out of a convention that they follow less often than this.
_MIN_SHARE_IN_TESTS = 0.75
# A folder is picked after seeing the evidence, so it needs more, or chance would find some.
_MIN_SITES_IN_FOLDER = 15
_NARROWED = 0.8
_MIN_SITES_FOR_PRACTICE = 50
_MIN_SHARE_FOR_PRACTICE = 0.8


@dataclass(frozen=True)
class Evidence:
    """`place` words the scope, if it is narrower than the candidate's own."""

    check: Check
    applies_to: tuple[str, ...]
    follows: list[Occurrence]
    breaks: list[Occurrence]
    place: str = ""

    @property
    def sites(self) -> int:
        return len(self.follows) + len(self.breaks)

    @property
    def files(self) -> int:
        return len({path for path, _ in (*self.follows, *self.breaks)})

    @property
    def share(self) -> float:
        return len(self.follows) / self.sites if self.sites else 1.0

    def holds(self, *, is_good_practice: bool) -> bool:
        files, count = len({path for path, _ in self.follows}), len(self.follows)
        is_repeated = count >= (MIN_SITES if files >= MIN_FILES else MIN_SITES_IN_TWO_FILES)
        is_lenient = is_good_practice and count >= _MIN_SITES_FOR_PRACTICE
        least = _MIN_SHARE_FOR_PRACTICE if is_lenient else MIN_SHARE
        return files > 1 and is_repeated and self.share >= least

    @property
    def strength(self) -> float:
        """Wilson's lower bound on the share that follows, less for few files or a picked scope."""
        share, spare = self.share, _Z**2 / self.sites
        margin = _Z * sqrt((share * (1 - share) + spare / 4) / self.sites)
        bound = (share + spare / 2 - margin) / (1 + spare)
        return bound * self.files / (self.files + 1) * (_NARROWED if self.place else 1)

    def within(self, paths: frozenset[str]) -> "Evidence":
        return replace(
            self,
            follows=[site for site in self.follows if site.path in paths],
            breaks=[site for site in self.breaks if site.path in paths],
        )


def weigh(candidate: Candidate, corpus: Corpus) -> Evidence | None:
    check = parse_check({**candidate.check, "language": corpus.language})
    whole = _measure(check, candidate.applies_to, corpus)
    for evidence in _scopes(whole, corpus):
        if evidence.holds(is_good_practice=candidate.is_good_practice):
            return evidence
    return None


def folder_pattern(folder: str) -> str:
    """The pattern for all that is in a folder, whose name may hold characters such as `[`."""
    return re.sub(r"[][*?{}\\]|^[!#]", r"\\\g<0>", folder) + "/**"


def _measure(check: Check, applies_to: tuple[str, ...], corpus: Corpus) -> Evidence:
    evaluator = Evaluator(check, applies_to)
    sites: dict[State, list[Occurrence]] = {state: [] for state in State}
    for reading, facts in corpus.possible_sites(check):
        if facts and evaluator.scope.covers(reading.path, reading.language):
            for verdict in evaluator.judge(reading, facts):
                sites[verdict.state].append(Occurrence(reading.path, verdict.fact))
    return Evidence(check, applies_to, sites[State.PASS], sites[State.VIOLATION])


def _scopes(whole: Evidence, corpus: Corpus) -> Iterator[Evidence]:
    """From the widest to the narrowest."""
    tests = whole.within(corpus.tests)
    if tests.share >= _MIN_SHARE_IN_TESTS or tests.sites == whole.sites:
        yield whole
    product = whole
    if tests.sites and whole.check.tests == "include":
        paths = frozenset(path for path, _ in (*whole.follows, *whole.breaks))
        check = replace(whole.check, tests="skip")
        product = replace(whole.within(paths - corpus.tests), check=check)
        yield product
    if not whole.applies_to:
        yield from _main_folders(product)
    if len(tests.follows) >= _MIN_SITES_IN_FOLDER and whole.check.tests == "include":
        yield replace(tests, check=replace(whole.check, tests="only"), place="in tests")


def _main_folders(evidence: Evidence) -> Iterator[Evidence]:
    """The folders that hold most of the sites which follow, outermost first."""
    sites = (*evidence.follows, *evidence.breaks)
    for folder, inside in group_by(sites, lambda site: _folders_of(site.path)).items():
        part = evidence.within(frozenset(path for path, _ in inside))
        if len(part.follows) >= max(_MIN_SITES_IN_FOLDER, len(evidence.follows) / 2):
            yield replace(part, applies_to=(folder_pattern(folder),), place=f"in {folder}/")


def _folders_of(path: str, depth: int = 2) -> list[str]:
    names = path.split("/")[:-1]
    return ["/".join(names[:count]) for count in range(1, min(len(names), depth) + 1)]

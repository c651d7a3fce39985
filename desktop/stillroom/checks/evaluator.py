"""Holds facts to a check. Guard and the miner both ask here, so they cannot disagree."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from stillroom.checks.check import Check
from stillroom.checks.matching import all_of
from stillroom.core.globs import matches_any
from stillroom.source.facts import Fact
from stillroom.source.reading import Need, Reading, words_in
from stillroom.source.screening import is_test

# Fields whose every value is spelled out, word for word, in the file or in its path.
_SPELLED_FIELDS = (
    "name",
    "method",
    "bases",
    "decorators",
    "catches",
    "target",
    "module",
    "specifier",
)


class State(Enum):
    PASS = "pass"
    VIOLATION = "violation"
    UNCERTAIN = "uncertain"


class Verdict(NamedTuple):
    """`doubt` says why an uncertain verdict is so."""

    state: State
    fact: Fact
    doubt: str = ""


class Scope(NamedTuple):
    """The files that a check looks at."""

    languages: tuple[str, ...]
    tests: str
    paths: tuple[str, ...]
    applies_to: tuple[str, ...]

    def covers(self, path: str, language: str) -> bool:
        if self.languages and language not in self.languages:
            return False
        if self.tests != "include" and is_test(path) != (self.tests == "only"):
            return False
        return matches_any(path, self.paths) and matches_any(path, self.applies_to)


class Evaluator:
    """One check, compiled. `applies_to` is the scope of the Recipe that holds it."""

    def __init__(self, check: Check, applies_to: Sequence[str] = ()) -> None:
        self.check = check
        self.scope = Scope(check.languages, check.tests, check.paths, tuple(applies_to))
        self.need = Need(check.each, _names(check))
        self._where = all_of(check.where)
        self._unless = all_of(check.unless) if check.unless else _never
        self._require = all_of(check.require) if check.require else _never

    def judge(self, reading: Reading, facts: Iterable[Fact] | None = None) -> list[Verdict]:
        """A verdict for each site in a file, or among some of its facts."""
        if facts is None:
            facts = reading.facts.get(self.check.each, ())
        verdicts = self._judge(reading, facts)
        if self.check.each != "import":
            return list(verdicts)
        # A statement that imports several names is one site, as good as its worst name.
        statements: dict[tuple[int, str], Verdict] = {}
        for verdict in sorted(verdicts, key=lambda verdict: verdict.state is not State.PASS):
            statements[verdict.fact["line"], verdict.fact.get("module", "")] = verdict
        return [statements[key] for key in sorted(statements)]

    def _judge(self, reading: Reading, facts: Iterable[Fact]) -> Iterator[Verdict]:
        for fact in facts:
            applies = self._where(fact)
            if applies is False:
                continue
            exempt = self._unless(fact)
            if exempt is True:
                continue
            meets = self._require(fact)
            hidden_by = next((a for a in (meets, applies, exempt) if isinstance(a, str)), "")
            if meets is True:
                yield Verdict(State.PASS, fact)
            elif hidden_by:
                shown = " ".join(hidden_by.split())[:80]
                yield Verdict(State.UNCERTAIN, fact, f"`{shown}` hides what it holds")
            elif reading.problem and self._may_be_misread(fact, reading.problem_line):
                doubt = f"the file has a syntax error at line {reading.problem_line}"
                yield Verdict(State.UNCERTAIN, fact, doubt)
            else:
                yield Verdict(State.VIOLATION, fact)

    def _may_be_misread(self, fact: Fact, error_line: int) -> bool:
        return self.check.each == "file" or fact["line"] >= error_line


def _never(fact: Fact) -> bool:
    return False


def _names(check: Check) -> tuple[str, ...]:
    """Names of which a file must hold one for the check to find a site in it."""
    for field in _SPELLED_FIELDS:
        for condition in check.where:
            is_named = condition.field == field and condition.operator in ("any", "all")
            if is_named and all(map(words_in, condition.values)):
                return condition.values
    return ()

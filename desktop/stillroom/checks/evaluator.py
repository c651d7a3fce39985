"""Holds facts to a check. Guard and the miner both ask here, so they cannot disagree."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from stillroom.checks.check import Check
from stillroom.checks.kinds import RELATIONS
from stillroom.checks.matching import all_of
from stillroom.checks.wildcard_imports import WildcardImports
from stillroom.core.globs import expand_braces, matches_any
from stillroom.source.facts import LINKED_FIELDS, Fact
from stillroom.source.languages import suffix_of
from stillroom.source.reading import PLAIN_KINDS, Need, Reading, words_in
from stillroom.source.screening import INLINE_TESTS, is_in_test, is_test, may_hold_tests
from stillroom.source.text_sites import ZONES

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
        return (not self.languages or language in self.languages) and self.holds(path)

    def holds(self, path: str) -> bool:
        """Whether the path is in scope, whatever its language."""
        if self.tests == "skip" and is_test(path):
            return False
        if self.tests == "only" and not may_hold_tests(path):
            return False
        return matches_any(path, self.paths) and matches_any(path, self.applies_to)


class Evaluator:
    """One check, compiled. `applies_to` is the scope of the Recipe that holds it."""

    def __init__(self, check: Check, applies_to: Sequence[str] = ()) -> None:
        self.check = check
        self.layer = check.layer
        self.scope = Scope(check.languages, check.tests, check.paths, tuple(applies_to))
        self.need = _need_of(check)
        self._key = self.need.key
        # A pattern that sees the whole text is indifferent to how it parses.
        self.needs_syntax = self.need.zones != ZONES or any(
            condition.field != "text" for condition in check.conditions
        )
        self._where = all_of(check.where)
        self._unless = all_of(check.unless) if check.unless else _never
        self._require = all_of(check.require) if check.require else _never
        self._wildcards = WildcardImports(check)

    def reads_plain(self, path: str) -> bool:
        """Whether the check can be held to a file in its scope that is in no language of ours."""
        if self.need.kind == "text" and any(each[:1] != "!" for each in self.check.paths):
            return True
        return self.need.kind in PLAIN_KINDS and suffix_of(path) in self._named_suffixes

    @cached_property
    def _named_suffixes(self) -> set[str]:
        patterns = (*self.scope.paths, *self.scope.applies_to)
        return {suffix_of(each) for pattern in patterns for each in expand_braces(pattern)}

    def judge(self, reading: Reading, facts: Iterable[Fact] | None = None) -> list[Verdict]:
        """A verdict for each site in a file, or among some of its facts."""
        if facts is None:
            facts = reading.facts.get(self._key, ())
        if self.check.tests != "include" and reading.language in INLINE_TESTS:
            wanted = self.check.tests == "only"
            facts = [fact for fact in facts if is_in_test(reading.path, fact) == wanted]
        if not facts:
            return []
        verdicts = self._judge(reading, facts)
        if self.check.each not in ("import", "dependency"):
            return list(verdicts)
        # A statement that imports several names is one site, as good as its worst name.
        statements: dict[tuple[int, str], Verdict] = {}
        for verdict in sorted(verdicts, key=lambda verdict: verdict.state is not State.PASS):
            statements[verdict.fact["line"], verdict.fact.get("module", "")] = verdict
        return [statements[key] for key in sorted(statements)]

    def _judge(self, reading: Reading, facts: Iterable[Fact]) -> Iterator[Verdict]:
        modules = self._wildcards.relevant_modules(reading)
        has_guessed = False
        for fact in facts:
            verdict = self._verdict(fact)
            if modules and (module := self._deciding_module(fact, verdict, modules)):
                # Under `requests.*` any unknown name may be a site. Saying so once is enough.
                is_guess = not verdict and not self._wildcards.spells(fact)
                if is_guess and has_guessed:
                    continue
                has_guessed |= is_guess
                doubt = f"a name here may come from `{module}`, which is imported whole"
                verdict = Verdict(State.UNCERTAIN, fact, doubt)
            if verdict and verdict.state is State.VIOLATION and self._may_be_misread(fact, reading):
                doubt = f"the file has a syntax error at line {reading.problem_line}"
                verdict = Verdict(State.UNCERTAIN, fact, doubt)
            if verdict:
                yield verdict

    def _verdict(self, fact: Fact) -> Verdict | None:
        """None if the fact is no site."""
        if "doubt" in fact and "span" not in fact:
            return Verdict(State.UNCERTAIN, fact, fact["doubt"])
        applies = self._where(fact)
        if applies is False:
            return None
        exempt = self._unless(fact)
        if exempt is True:
            return None
        meets = self._require(fact)
        if meets is True:
            return Verdict(State.PASS, fact)
        doubt = fact.get("doubt", "")
        if hidden_by := next((a for a in (meets, applies, exempt) if isinstance(a, str)), ""):
            shown = " ".join(hidden_by.split())
            is_relation = self.check.each in RELATIONS
            doubt = shown.rstrip(".") if is_relation else f"`{shown[:80]}` hides what it holds"
        return Verdict(State.UNCERTAIN if doubt else State.VIOLATION, fact, doubt)

    def _deciding_module(self, fact: Fact, verdict: Verdict | None, modules: list[str]) -> str:
        """The module, imported whole, that would change the answer if a name came from it."""
        for module in modules:
            if qualified := self._wildcards.qualify(fact, module):
                # `*.get` would match a name from any module, and so says nothing about this one.
                stranger = self._wildcards.qualify(fact, "?")
                others = (_is_flagged(verdict), _is_flagged(self._verdict(stranger)))
                if _is_flagged(self._verdict(qualified)) not in others:
                    return module
        return ""

    def _may_be_misread(self, fact: Fact, reading: Reading) -> bool:
        if not reading.problem or not self.needs_syntax:
            return False
        return self.check.each == "file" or fact["line"] >= reading.problem_line


def _is_flagged(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.state is not State.PASS


def _need_of(check: Check) -> Need:
    if check.pattern:
        return check.pattern.need()
    if check.each in RELATIONS:
        # The import graph holds the facts. The reading tells whether the file could be parsed.
        return Need("import", located=True)
    if check.layer == "cross_file" and all(each.field == "companion" for each in check.conditions):
        return Need("path", located=True)
    is_linked = any(condition.field in LINKED_FIELDS for condition in check.conditions)
    return Need(check.each, _names(check), located=True, linked=is_linked)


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

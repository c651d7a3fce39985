"""A Recipe's checks, and the findings that they make in one file."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from stillroom.checks.check import Check, parse_check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.guard.report import Finding, RuleResult
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES
from stillroom.source.reader import UNSUPPORTED
from stillroom.source.reading import Reading
from stillroom.source.tree import split_lines

MAX_CODE_LENGTH = 300


class File:
    """A reading, with the text behind it, which is fetched only if there is a finding."""

    def __init__(self, reading: Reading, fetch: Callable[[str], bytes]) -> None:
        self.reading = reading
        self._fetch = fetch

    @cached_property
    def content(self) -> bytes:
        return self._fetch(self.reading.path)

    @cached_property
    def _lines(self) -> list[str]:
        return split_lines(self.content)

    def code(self, line: int) -> str:
        return "".join(self._lines[line - 1 : line]).strip()[:MAX_CODE_LENGTH]


class Rule:
    """Gathers one Recipe's findings over one run."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.evaluators = [
            Evaluator(parse_check(data), recipe.applies_to) for data in recipe.checks
        ]
        self.findings: list[Finding] = []
        self._counts: Counter[State] = Counter()
        self._doubted: set[str] = set()

    def apply(self, evaluator: Evaluator, file: File) -> None:
        """Runs one of `evaluators` on a file in its scope."""
        reading = file.reading
        if reading.skipped == UNSUPPORTED:
            self._doubt_file(file, "Stillroom does not read its language")
            return
        for state, fact, doubt in evaluator.judge(reading):
            self._counts[state] += 1
            if state is not State.PASS:
                advice = self._advice(evaluator.check)
                message = f"Cannot tell, because {doubt}. {advice}" if doubt else advice
                self._report(file, fact["line"], state, message)
        if reading.problem and evaluator.need.concerns(
            LANGUAGES[reading.language], reading.path, file.content
        ):
            self._doubt_file(file, reading.problem)

    def result(self) -> RuleResult:
        violations = self._counts[State.VIOLATION]
        sites = violations + self._counts[State.PASS]
        uncertain = self._counts[State.UNCERTAIN]
        return RuleResult(self.recipe.id, self.recipe.title, sites, violations, uncertain)

    def _doubt_file(self, file: File, reason: str) -> None:
        if file.reading.path not in self._doubted:
            self._doubted.add(file.reading.path)
            message = f"This file could not be checked in full: {reason}."
            self._counts[State.UNCERTAIN] += 1
            self._report(file, file.reading.problem_line, State.UNCERTAIN, message)

    def _report(self, file: File, line: int, state: State, message: str) -> None:
        path, code = file.reading.path, file.code(line)
        self.findings.append(Finding(self.recipe.id, path, line, state.value, message, code))

    def _advice(self, check: Check) -> str:
        """What is wrong, and the right form."""
        if check.message:
            return check.message
        advice = f"{self.recipe.title.rstrip('.')}. {self.recipe.do.strip() or check.describe()}"
        if check.passes and "\n" not in check.passes[0].strip():
            return f"{advice.rstrip('.')}. For example: `{check.passes[0].strip()}`"
        return advice

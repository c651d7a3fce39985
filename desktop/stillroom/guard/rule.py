"""A Recipe's checks, and the findings that they make in one file."""

from collections import Counter
from collections.abc import Iterable

from stillroom.checks.check import Check, parse_check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.guard.checked_file import File
from stillroom.guard.report import Finding, RuleResult
from stillroom.recipes.recipe import Recipe
from stillroom.source.facts import Fact
from stillroom.source.languages import LANGUAGES

MAX_CODE_LENGTH = 300


class Rule:
    """Gathers one Recipe's findings over one run."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.evaluators = [
            Evaluator(parse_check(data), recipe.applies_to) for data in recipe.checks
        ]
        self.findings: list[Finding] = []
        self.uncertain_by_layer: Counter[str] = Counter()
        self._passes = 0
        self._doubted: set[str] = set()

    def apply(self, evaluator: Evaluator, file: File, facts: Iterable[Fact] | None = None) -> None:
        """Runs one of `evaluators` on a file in its scope, or on cross-file `facts` about it."""
        reading = file.reading
        for state, fact, doubt in evaluator.judge(reading, facts):
            if state is State.PASS:
                self._passes += 1
                continue
            message = self._advice(evaluator.check)
            if doubt:
                message = f"Cannot tell, because {doubt}. {message}"
            elif fact.get("note"):
                message = f"{message.rstrip('.')}. {fact['note']}"
            self._report(evaluator, file, fact, state, message)
        # Without facts, the parser was lost: not even a pattern that needs no syntax has run.
        if reading.problem and (evaluator.needs_syntax or not reading.facts):
            language = LANGUAGES.get(reading.language)
            if evaluator.need.concerns(language, reading.path, file.content):
                self.doubt_file(evaluator, file, reading.problem)

    def doubt_file(self, evaluator: Evaluator, file: File, reason: str) -> None:
        reading = file.reading
        if reading.path not in self._doubted:
            self._doubted.add(reading.path)
            extent = "" if reading.skipped else " in full"
            message = f"This file could not be checked{extent}: {reason}."
            self._report(evaluator, file, {"line": reading.problem_line}, State.UNCERTAIN, message)

    def result(self) -> RuleResult:
        uncertain = self.uncertain_by_layer.total()
        violations = len(self.findings) - uncertain
        sites = violations + self._passes
        return RuleResult(self.recipe.id, self.recipe.title, sites, violations, uncertain)

    def _report(
        self, evaluator: Evaluator, file: File, fact: Fact, state: State, message: str
    ) -> None:
        check, fix = evaluator.check, None
        if state is State.UNCERTAIN:
            self.uncertain_by_layer[evaluator.layer] += 1
        elif check.fix:
            fix = check.fix.fix(fact, file.reading, file.content)
        extent = file.extent(fact, is_definition=check.each in ("class", "function", "handler"))
        finding = Finding(
            rule=self.recipe.id,
            path=file.reading.path,
            line=fact["line"],
            state=state.value,
            message=message,
            code=file.line(fact["line"]).strip()[:MAX_CODE_LENGTH],
            function=fact.get("function") or fact.get("class", ""),
            fix=fix,
            whole_file=check.each == "file",
            **extent._asdict(),
        )
        self.findings.append(finding)

    def _advice(self, check: Check) -> str:
        """What is wrong, and the right form."""
        if check.message:
            return check.message
        advice = f"{self.recipe.title.rstrip('.')}. {self.recipe.do.strip() or check.describe()}"
        example = check.passes[0] if check.passes else ()
        if isinstance(example, str) and "\n" not in example.strip():
            return f"{advice.rstrip('.')}. For example: `{example.strip()}`"
        return advice

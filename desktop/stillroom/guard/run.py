"""One run of Guard: which checks cover which file, and what they find."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from stillroom.checks.check import Check
from stillroom.checks.cross_file import CrossFile
from stillroom.checks.evaluator import Evaluator, Scope
from stillroom.checks.kinds import LAYERS
from stillroom.guard.builtin import is_builtin
from stillroom.guard.checked_file import File
from stillroom.guard.report import Coverage, LayerCoverage, Report
from stillroom.guard.rule import Rule
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.reading import PLAIN_KINDS, Demand, Reading
from stillroom.source.screening import IGNORED, MAX_FILE_BYTES, NESTED, UNSUPPORTED, may_be_code

_Member = tuple[Rule, Evaluator]

_SKIP_REASONS = {
    UNSUPPORTED: "Stillroom does not read its language",
    IGNORED: "it is ignored",
    NESTED: "it belongs to a nested repository or a submodule, so run Guard there",
    "too large": f"it is too large (over {MAX_FILE_BYTES // 10**6} MB)",
    "symbolic link": "it is a symbolic link",
}
_ONLY_A_SNIPPET = "the rule looks across files, and only this code was given"


@dataclass
class _Plan:
    """The checks that cover a file: those that can read it, and those that cannot."""

    able: list[_Member]
    unable: list[_Member]

    def __post_init__(self) -> None:
        self.demand: Demand = tuple(sorted({evaluator.need for _, evaluator in self.able}))
        self.layers = {evaluator.layer for _, evaluator in self.able}


class Run:
    """`named` holds the paths that were asked about outright. To skip one is to be uncertain."""

    def __init__(self, recipes: Sequence[Recipe], named: Collection[str]) -> None:
        self._named = named
        self._active = [recipe for recipe in recipes if recipe.is_active]
        self._rules = [Rule(recipe) for recipe in self._active if recipe.checks]
        self._members = [(rule, each) for rule in self._rules for each in rule.evaluators]
        # Many checks share a scope, and many files the same scopes.
        self._scopes = list({evaluator.scope: None for _, evaluator in self._members})
        self._shared_plans: dict[tuple[Scope, ...], _Plan] = {}
        self._plans: dict[str, _Plan] = {}

    def plan(self, paths: Iterable[str]) -> dict[str, Demand]:
        """What the checks need from each file. One in no language is left out unless asked for."""
        plain_readers = [each for _, each in self._members if each.need.kind in PLAIN_KINDS]
        for path in paths:
            if language := language_of(path):
                self._plans[path] = self._plan_code(path, language.name)
            elif path in self._named or any(_reads(each, path) for each in plain_readers):
                self._plans[path] = self._plan_plain(path)
        return {path: plan.demand for path, plan in self._plans.items()}

    def planned_checks(self) -> list[Check]:
        """The checks that cover some file in a language that can be read."""
        return [each.check for plan in self._shared_plans.values() for _, each in plan.able]

    def report(
        self,
        readings: Sequence[Reading],
        fetch: Callable[[str], bytes],
        cross_file: CrossFile | None,
    ) -> Report:
        """Without `cross_file`, the rest of the project is unknown."""
        files_by_layer: Counter[str] = Counter()
        for reading in readings:
            plan = self._plans.get(reading.path) or self._plan_left_out(reading.path)
            if reading.path in self._named:
                self._doubt_if_skipped(plan, File(reading, fetch))
            if reading.skipped:
                continue
            for layer in plan.layers:
                files_by_layer[layer] += layer != "cross_file" or cross_file is not None
            if reading.facts or reading.problem or "cross_file" in plan.layers:
                _apply(plan, File(reading, fetch), cross_file)
        findings = [finding for rule in self._rules for finding in rule.findings]
        findings.sort(key=lambda each: (each.path, each.line, each.rule, each.column))
        results = tuple(rule.result() for rule in self._rules)
        return Report(tuple(findings), results, self._coverage(readings, files_by_layer))

    def _plan_code(self, path: str, language: str) -> _Plan:
        scopes = tuple(scope for scope in self._scopes if scope.covers(path, language))
        if scopes not in self._shared_plans:
            able = [member for member in self._members if member[1].scope in scopes]
            self._shared_plans[scopes] = _Plan(able, [])
        return self._shared_plans[scopes]

    def _plan_plain(self, path: str) -> _Plan:
        # Code that cannot be read, such as a script or a component, may be in any language.
        is_unknown_code = path in self._named and may_be_code(path)
        covering = [
            (rule, evaluator)
            for rule, evaluator in self._members
            if evaluator.scope.covers(path, "")
            or (is_unknown_code and evaluator.scope.holds(path) and not is_builtin(rule.recipe.id))
        ]
        able = [member for member in covering if _reads(member[1], path)]
        return _Plan(able, [member for member in covering if member not in able])

    def _plan_left_out(self, path: str) -> _Plan:
        """For what is ignored or nested. It may be a folder, which any check may reach into."""
        language = language_of(path)
        if not language:
            return _Plan([], self._members)
        return _Plan(
            [], [each for each in self._members if each[1].scope.covers(path, language.name)]
        )

    def _doubt_if_skipped(self, plan: _Plan, file: File) -> None:
        """Says so once, under the first rule that the file was not held to."""
        skipped = file.reading.skipped
        for rule, evaluator in [*(plan.able if skipped else ()), *plan.unable][:1]:
            reason = _SKIP_REASONS.get(skipped or UNSUPPORTED, f"it is {skipped}")
            rule.doubt_file(evaluator, file, reason)

    def _coverage(self, readings: Sequence[Reading], files_by_layer: Counter[str]) -> Coverage:
        skipped = Counter(reading.skipped for reading in readings if reading.skipped)
        plans = {id(plan): plan for plan in self._plans.values()}.values()
        checks = Counter(each.layer for each in {each for plan in plans for _, each in plan.able})
        uncertain = sum((rule.uncertain_by_layer for rule in self._rules), Counter[str]())
        return Coverage(
            files=len(readings),
            checked=len(readings) - skipped.total(),
            skipped=dict(sorted(skipped.items())),
            recipes_without_checks=tuple(recipe.id for recipe in self._active if not recipe.checks),
            layers={
                layer: LayerCoverage(checks[layer], files_by_layer[layer], uncertain[layer])
                for layer in LAYERS
            },
        )


def _reads(evaluator: Evaluator, plain_path: str) -> bool:
    return evaluator.reads_plain(plain_path) and evaluator.scope.covers(plain_path, "")


def _apply(plan: _Plan, file: File, cross_file: CrossFile | None) -> None:
    for rule, evaluator in plan.able:
        if evaluator.layer != "cross_file":
            rule.apply(evaluator, file)
        elif cross_file:
            rule.apply(evaluator, file, cross_file.facts(evaluator.check, file.reading))
        else:
            rule.doubt_file(evaluator, file, _ONLY_A_SNIPPET)

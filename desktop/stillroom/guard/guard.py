"""Checks files, or code that is not yet saved, against the accepted Recipes."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Evaluator, Scope
from stillroom.checks.examples import verify_examples
from stillroom.core.progress import Progress, no_progress
from stillroom.guard.report import Coverage, Report
from stillroom.guard.rule import File, Rule
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.reading import Demand, Reading
from stillroom.source.tree import SourceTree


class Guard:
    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree

    def check_files(
        self,
        recipes: Sequence[Recipe],
        paths: Sequence[str] = (),
        *,
        use_cache: bool = True,
        progress: Progress = no_progress,
    ) -> Report:
        """Checks project-relative files and folders, or the whole project if none is given."""
        run = _Run(recipes)
        files, ignored = self._tree.select(paths)
        demands = {path: run.plan(path) for path in files}
        readings = self._tree.read(demands, use_cache=use_cache, progress=progress)
        readings += [Reading(path, skipped="ignored") for path in ignored]
        return run.report(readings, self._tree.content)

    def check_code(self, recipes: Sequence[Recipe], code: str, path: str) -> Report:
        """Checks code as if it were saved at `path`, which gives its language and scope."""
        run = _Run(recipes)
        path, content = self._tree.relative(path), code.encode(errors="replace")
        reading = self._tree.read_content(path, content, run.plan(path))
        return run.report([reading], lambda _: content)

    def verify_examples(self, check_data: Mapping[str, Any]) -> None:
        """Raises `RefusedError` if the check fails its own `passes` or `fails`."""
        verify_examples(parse_check(check_data), self._tree)


class _Run:
    """Matches files to checks. Many checks share a scope, and many files the same scopes."""

    def __init__(self, recipes: Sequence[Recipe]) -> None:
        self._active = [recipe for recipe in recipes if recipe.is_active]
        self._rules = [Rule(recipe) for recipe in self._active if recipe.checks]
        self._checks: dict[Scope, list[tuple[Rule, Evaluator]]] = {}
        for rule in self._rules:
            for evaluator in rule.evaluators:
                self._checks.setdefault(evaluator.scope, []).append((rule, evaluator))
        self._scopes_of: dict[str, tuple[Scope, ...]] = {}
        self._demands: dict[tuple[Scope, ...], Demand] = {}

    def plan(self, path: str) -> Demand:
        """What the checks that cover a file need from it."""
        language = language_of(path)
        name = language.name if language else ""
        scopes = tuple(scope for scope in self._checks if scope.covers(path, name))
        self._scopes_of[path] = scopes
        if scopes not in self._demands:
            needs = {evaluator.need for scope in scopes for _, evaluator in self._checks[scope]}
            self._demands[scopes] = tuple(sorted(needs))
        return self._demands[scopes]

    def report(self, readings: Sequence[Reading], fetch: Callable[[str], bytes]) -> Report:
        for reading in readings:
            if reading.facts or reading.problem or reading.skipped:
                file = File(reading, fetch)
                for scope in self._scopes_of.get(reading.path, ()):
                    for rule, evaluator in self._checks[scope]:
                        rule.apply(evaluator, file)
        findings = [finding for rule in self._rules for finding in rule.findings]
        findings.sort(key=lambda finding: (finding.path, finding.line, finding.rule))
        skipped = Counter(reading.skipped for reading in readings if reading.skipped)
        coverage = Coverage(
            files=len(readings),
            checked=len(readings) - skipped.total(),
            skipped=dict(sorted(skipped.items())),
            recipes_without_checks=tuple(recipe.id for recipe in self._active if not recipe.checks),
        )
        return Report(tuple(findings), tuple(rule.result() for rule in self._rules), coverage)

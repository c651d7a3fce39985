"""Counts each Recipe's sites file by file, so that an edit costs only the files that it touched."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

from stillroom.checks.check import parse_check
from stillroom.checks.cross_file import CrossFile
from stillroom.checks.evaluator import Evaluator, Scope, State, Verdict
from stillroom.core.progress import Progress
from stillroom.evolution.drift_code import Code
from stillroom.evolution.drift_store import Tally
from stillroom.guard.guard import Guard
from stillroom.guard.ignores import Ignores
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.reading import Need, Reading

Tallies = dict[str, Tally]


def evaluators_of(recipe: Recipe) -> list[Evaluator]:
    return [Evaluator(parse_check(check), recipe.applies_to) for check in recipe.checks]


def covers(evaluator: Evaluator, path: str) -> bool:
    if language := language_of(path):
        return evaluator.scope.covers(path, language.name)
    return evaluator.reads_plain(path) and evaluator.scope.covers(path, "")


class Tallying:
    def __init__(self, code: Code, progress: Progress) -> None:
        self._code = code
        self._progress = progress
        self._in_scope: dict[tuple[Scope, Need | None, int], list[str]] = {}
        self._ignores = cache(lambda path: Ignores(Guard(code.tree), path, code.content(path)))

    def files_for(self, recipe: Recipe, *, changed_only: bool) -> dict[Evaluator, list[str]]:
        """The files in which each check could find a site."""
        code = self._code
        files = {}
        for evaluator in evaluators_of(recipe):
            plain = evaluator.need if evaluator.need.kind in ("text", "path") else None
            key = (evaluator.scope, plain, changed_only)
            if key not in self._in_scope:
                paths = code.changed & code.files if changed_only else code.files
                self._in_scope[key] = [path for path in paths if covers(evaluator, path)]
            files[evaluator] = [
                path
                for path in self._in_scope[key]
                if evaluator.layer == "cross_file"
                or evaluator.need.concerns(language_of(path), path, code.content(path))
            ]
        return files

    def count(self, plans: Mapping[str, Mapping[Evaluator, Collection[str]]]) -> dict[str, Tallies]:
        """By the id of the Recipe. Each file is parsed once, for all the checks that need it."""
        askers: dict[str, dict[str, list[Evaluator]]] = defaultdict(lambda: defaultdict(list))
        for recipe_id, plan in plans.items():
            for evaluator, paths in plan.items():
                for path in paths:
                    askers[path][recipe_id].append(evaluator)
        tallies: dict[str, Tallies] = {recipe_id: {} for recipe_id in plans}
        if not askers:
            return tallies
        demands = {
            path: tuple(sorted({each.need for group in asking.values() for each in group}))
            for path, asking in askers.items()
        }
        tree = self._code.tree
        checks = [each.check for plan in plans.values() for each, paths in plan.items() if paths]
        cross_file = CrossFile(tree, checks, sorted(self._code.files), progress=self._progress)
        # The cache holds Guard's answers, which these must not push out.
        for reading in tree.read(demands, use_cache=False, progress=self._progress):
            for recipe_id, evaluators in askers[reading.path].items():
                tally = self._tally(recipe_id, reading, evaluators, cross_file)
                if any(tally):
                    tallies[recipe_id][reading.path] = tally
        return tallies

    def followed_in(self, recipe: Recipe, path: str, content: bytes) -> bool:
        """Whether a file, as it once was, held a site that followed the Recipe."""
        return any(
            verdict.state is State.PASS
            for each in evaluators_of(recipe)
            if each.layer != "cross_file" and covers(each, path)
            for verdict in each.judge(self._code.tree.read_content(path, content, (each.need,)))
        )

    def _tally(
        self, recipe_id: str, reading: Reading, checks: Sequence[Evaluator], cross_file: CrossFile
    ) -> Tally:
        follows, breaks, doubts = [], [], int(bool(reading.problem))
        for evaluator, (state, fact, _) in _verdicts(reading, checks, cross_file):
            if state is State.PASS:
                is_definition = evaluator.check.each in ("class", "function")
                symbol = fact.get("name" if is_definition else "function") or fact.get("class", "")
                follows.append((fact["line"], symbol))
            elif state is State.UNCERTAIN:
                doubts += 1
            elif not self._ignores(reading.path).cover(
                Finding(recipe_id, reading.path, fact["line"], state.value, "", "")
            ):
                breaks.append(fact["line"])
        line, symbol = min(follows, default=(0, ""))
        return Tally(len(follows), len(breaks), doubts, line, symbol, min(breaks, default=0))


def _verdicts(
    reading: Reading, evaluators: Sequence[Evaluator], cross_file: CrossFile
) -> Iterator[tuple[Evaluator, Verdict]]:
    for each in () if reading.skipped else evaluators:
        facts = cross_file.facts(each.check, reading) if each.layer == "cross_file" else None
        yield from ((each, verdict) for verdict in each.judge(reading, facts))


def totals(tallies: Tallies) -> tuple[int, int]:
    """How many places follow, and how many do not."""
    return sum(t.follows for t in tallies.values()), sum(t.breaks for t in tallies.values())

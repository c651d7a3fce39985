"""Layers: which folder never imports which, as `dependency` checks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Evaluator, State
from stillroom.checks.examples import verify_examples
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.text import counted
from stillroom.guard.rule import MAX_CODE_LENGTH
from stillroom.mining.convention import Convention, Site
from stillroom.mining.project.boundaries import Boundary, Survey
from stillroom.mining.project.import_examples import importing
from stillroom.mining.project.phrases import as_pattern, series, short_name
from stillroom.panorama.building import NO_CONTENTS, Resolvers, graph_of
from stillroom.panorama.division import is_product
from stillroom.panorama.files import ProjectFiles, folders_above, is_under, shared_depth
from stillroom.panorama.graph import Edge
from stillroom.panorama.relations import dependency_fact
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of
from stillroom.source.reading import Need, Reading
from stillroom.source.screening import is_test
from stillroom.source.tree import SourceTree, split_lines

# Languages that can import one another.
_FAMILIES = (
    ("python",),
    ("javascript", "typescript"),
    ("go",),
    ("rust",),
    ("java", "kotlin"),
    ("csharp",),
    ("swift", "objc"),
    ("dart",),
)
_MAX_CARDS = 5
_MAX_TRIED = 15
_EXAMPLES = 3
_NAMED_IN_TITLE = 4
_LEAST_SCORE, _BEST_SCORE = 0.35, 0.85
# Each further card ranks this much lower, so that layers do not fill the first page.
_REPEAT_PENALTY = 0.92
# Names that say nothing without the folder around them.
_PLAIN_NAMES = ("src", "lib", "main", "java", "kotlin", "source", "sources")


def conventions(tree: SourceTree, readings: Iterable[Reading] | None = None) -> list[Convention]:
    """A caller that has read the project's imports already can pass its `readings`."""
    files = ProjectFiles(tree.root, NO_CONTENTS)
    if readings is None:
        paths = (path for path in files.paths if language_of(path) and not is_test(path))
        readings = tree.read(dict.fromkeys(paths, (Need("import"),)))
    readable = [each for each in readings if not each.skipped and not is_test(each.path)]
    resolvers = Resolvers(files)
    found: list[tuple[Boundary, _Cards]] = []
    for family in _FAMILIES:
        if own := {each.path: each for each in readable if each.language in family}:
            edges = graph_of(own.values(), resolvers).edges
            counts = {path: len(each.facts.get("import", ())) for path, each in own.items()}
            cards = _Cards(tree, files, family, own, edges)
            found += ((each, cards) for each in Survey(edges, counts, files).boundaries())
    found.sort(key=lambda pair: -pair[0].strength)
    return list(_best(found[:_MAX_TRIED]))


def _best(found: Sequence[tuple[Boundary, "_Cards"]]) -> Iterator[Convention]:
    """Of folders inside one another, only the strongest gets a card."""
    taken: list[str] = []
    for boundary, cards in found:
        folder = boundary.folder
        if any(is_under(folder, other) or is_under(other, folder) for other in taken):
            continue
        score = _LEAST_SCORE + (_BEST_SCORE - _LEAST_SCORE) * boundary.strength
        if card := cards.write(boundary, score * _REPEAT_PENALTY ** len(taken)):
            yield card
            taken.append(folder)
            if len(taken) == _MAX_CARDS:
                return


class _Cards:
    """Writes up the boundaries of one family of languages."""

    def __init__(
        self,
        tree: SourceTree,
        files: ProjectFiles,
        family: Sequence[str],
        readings: Mapping[str, Reading],
        edges: Mapping[str, Sequence[Edge]],
    ) -> None:
        self._tree = tree
        self._files = files
        self._family = family
        self._readings = readings
        self._edges = edges

    def write(self, boundary: Boundary, score: float) -> Convention | None:
        """None if the check is not shown to work, or would leave Guard unsure of today's code."""
        data = self._check(boundary)
        applies_to = self._patterns(boundary.folder)
        try:
            evaluator = Evaluator(parse_check(data), applies_to)
            verdicts = [
                (verdict.state, path, verdict.fact["line"])
                for path, reading in self._readings.items()
                if path.startswith(boundary.folder) and evaluator.scope.holds(path)
                for verdict in evaluator.judge(reading, map(dependency_fact, self._edges[path]))
            ]
            if any(state is State.UNCERTAIN for state, _, _ in verdicts):
                return None
            verify_examples(evaluator.check, self._tree)
        except (FormatError, RefusedError):
            return None
        following = [path for state, path, _ in verdicts if state is State.PASS]
        uses = [edge for edges in boundary.above.values() for edge in edges]
        examples = tuple(self._site(edge.path, edge.line) for edge in _varied(boundary))
        languages = Counter(self._readings[edge.path].language for edge in uses)
        [(language, _)] = languages.most_common(1)
        return Convention(
            key=f"{self._family[0]}:layer:{boundary.folder}",
            recipe=self._recipe(boundary, data, examples[0], language),
            score=round(score, 4),
            examples=examples,
            reason=f"{counted(len(uses), 'import')} run the other way",
            language=language,
            noun="imports",
            sites=len(verdicts),
            follows=len(following),
            files=len(set(following)),
            exceptions=tuple(
                self._site(path, line) for state, path, line in verdicts if state is State.VIOLATION
            ),
        )

    def _check(self, boundary: Boundary) -> dict[str, Any]:
        where: dict[str, Any] = {}
        if any(edge.type_only for edge in boundary.detours):
            where["type_only"] = False
        if any(not edge.type_only for edge in boundary.detours):
            where["inside"] = {"not": "function"}
        forbidden = [each for place in sorted(boundary.above) for each in self._patterns(place)]
        upper, lower = self._pair(boundary)
        return {
            "each": "dependency",
            "language": list(self._family) if len(self._family) > 1 else self._family[0],
            "paths": list(self._patterns(boundary.folder)),
            "tests": "skip",
            **({"where": where} if where else {}),
            "require": {"to": {"not": forbidden}},
            "passes": importing(upper, lower, self._files),
            "fails": importing(lower, upper, self._files),
        }

    def _recipe(
        self, boundary: Boundary, check: Mapping[str, Any], example: Site, language: str
    ) -> Recipe:
        folder = self._shown(boundary.folder)
        places = [self._shown(place) for place in boundary.above]
        name = self._short_name(boundary.folder)
        names = [place.split("/", shared_depth(place, folder))[-1] for place in places]
        listed = series([f"`{place}`" for place in sorted(places)], "or")
        where = check.get("where", {})
        ways = ["for types only"] * ("type_only" in where)
        ways += ["inside a function"] * ("inside" in where)
        allowed = f" If you must, import {series(ways, 'or')}." if ways else ""
        used = Counter(edge.to for edges in boundary.above.values() for edge in edges)
        return Recipe(
            title=f"Keep {name} free of imports from {series(names, most=_NAMED_IN_TITLE)}",
            applies_to=self._patterns(boundary.folder),
            when=f"Adding an import in `{folder}`, outside tests",
            do=f"Pass in what `{name}` needs, or move the code up a layer.{allowed}",
            dont=f"Import from {listed}.",
            sources=tuple(Source(self._file_at(to)) for to, _ in used.most_common(_EXAMPLES)),
            checks=(check,),
            body=(
                f"`{folder}` is the lower layer. The code above builds on it, so an import the "
                f"other way would tie the two together.\n\nFrom `{example.path}`:\n\n"
                f"````{language}\n{example.code}\n````\n"
            ),
        )

    def _pair(self, boundary: Boundary) -> tuple[str, str]:
        """A file above and one below, which stand in the examples."""
        edges = next(iter(boundary.above.values()))
        edge = min(edges, key=lambda edge: (len(edge.path) + len(edge.to), edge.path, edge.to))
        return edge.path, self._file_at(edge.to)

    def _file_at(self, place: str) -> str:
        if place in self._files:
            return place
        inside = (path for path in self._readings if is_under(path, place))
        return min(inside, key=lambda path: (path.count("/"), path), default=place)

    def _patterns(self, place: str) -> tuple[str, ...]:
        folders = [f"{place}/**"] if place in self._files.folders else []
        files = [each for each in (place, f"{place}.rs") if each in self._readings]
        return (*folders, *map(as_pattern, files))

    def _shown(self, place: str) -> str:
        if place in self._files.folders:
            return f"{place}/"
        return place if place in self._readings else f"{place}.rs"

    def _short_name(self, folder: str) -> str:
        """One that no other folder of the product has."""
        product = filter(is_product, self._readings)
        name = short_name(folder, {each for path in product for each in folders_above(path)})
        return f"{folder if name.lower() in _PLAIN_NAMES else name}/"

    def _site(self, path: str, line: int) -> Site:
        code = "".join(split_lines(self._tree.content(path))[line - 1 : line])
        return Site(path, line, code.strip()[:MAX_CODE_LENGTH])


def _varied(boundary: Boundary) -> list[Edge]:
    """Imports that run the right way, from as many places and files as there are."""
    firsts = [edges[0] for edges in boundary.above.values()]
    rest = [edge for edges in boundary.above.values() for edge in edges]
    by_file: dict[str, Edge] = {}
    for edge in (*firsts, *rest):
        by_file.setdefault(edge.path, edge)
    return list(by_file.values())[:_EXAMPLES]

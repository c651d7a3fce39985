"""All the facts of one language in a project, arranged for miners to search."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from stillroom.checks.evaluator import Evaluator
from stillroom.checks.matching import wildcards
from stillroom.mining.history import History
from stillroom.mining.names import head_of, last_name, parts_of, prefixes_of
from stillroom.panorama.files import folders_above
from stillroom.panorama.graph import ImportGraph
from stillroom.source.facts import Fact, values_of
from stillroom.source.reading import Need, Reading
from stillroom.source.screening import is_in_test

Key = TypeVar("Key")

_INDEXED = ("name", "method", "module", "specifier", "target", "bases", "decorators")
# The languages in which a full name starts with a folder of the project.
_NAMED_BY_PATH = ("python", "javascript", "typescript")


class Occurrence(NamedTuple):
    path: str
    fact: Fact


class Surroundings(NamedTuple):
    """What is known of the project as a whole, whatever the language."""

    # Each file's path from the folder that imports start at.
    module_paths: Mapping[str, str]
    side_folders: Mapping[str, str]
    imports: ImportGraph
    history: History


def group_by(
    occurrences: Iterable[Occurrence], keys: Callable[[Occurrence], Iterable[Key]]
) -> dict[Key, list[Occurrence]]:
    """Files each occurrence under each of its keys."""
    groups: defaultdict[Key, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        for key in keys(occurrence):
            groups[key].append(occurrence)
    return dict(groups)


def files_of(occurrences: Iterable[Occurrence]) -> set[str]:
    return {path for path, _ in occurrences}


class Corpus:
    def __init__(self, language: str, readings: Sequence[Reading], project: Surroundings) -> None:
        self.language = language
        self.readings = {reading.path: reading for reading in readings}
        self.module_paths = {path: project.module_paths[path] for path in self.readings}
        self.side_folders = project.side_folders
        self.history = project.history
        self._imports = project.imports
        self.is_outside = cache(self._is_outside)
        self._kinds: dict[str, list[Occurrence]] = {}
        self._imported_heads: dict[str, set[str]] = {}
        self._products: dict[str, list[Occurrence]] = {}
        self._indexes: dict[tuple[str, str], dict[str, list[Occurrence]]] = {}

    def each(self, kind: str) -> list[Occurrence]:
        if kind not in self._kinds:
            self._kinds[kind] = [
                Occurrence(path, fact)
                for path, reading in self.readings.items()
                for fact in reading.facts.get(kind, ())
            ]
        return self._kinds[kind]

    def matches(self, query: str) -> list[Occurrence]:
        """Of one of the catalogue's queries."""
        return self.each(Need("node", pattern=query).key)

    def product(self, kind: str) -> list[Occurrence]:
        """The facts of the main code, without its tests."""
        if kind not in self._products:
            self._products[kind] = list(filter(self.is_product, self.each(kind)))
        return self._products[kind]

    def is_product(self, site: Occurrence) -> bool:
        return site.path not in self.side_folders and not is_in_test(*site)

    def index(self, kind: str, field: str) -> Mapping[str, list[Occurrence]]:
        """The facts by each spelling of each value of a field."""
        if (kind, field) not in self._indexes:
            index: defaultdict[str, list[Occurrence]] = defaultdict(list)
            for site in self.each(kind):
                values = values_of(site.fact, field)
                for value in dict.fromkeys(values) if len(values) > 1 else values:
                    index[value].append(site)
            self._indexes[kind, field] = dict(index)
        return self._indexes[kind, field]

    def having(self, kind: str, field: str, *patterns: str) -> list[Occurrence]:
        """The facts whose field holds one of some values, in which `*` is any characters."""
        index = self.index(kind, field)
        has_wildcard = any("*" in pattern for pattern in patterns)
        if len(patterns) == 1 and not has_wildcard:
            return index.get(patterns[0], [])
        values = filter(wildcards(patterns), index) if has_wildcard else patterns
        return list(
            {id(site.fact): site for each in values for site in index.get(each, ())}.values()
        )

    def possible_sites(self, evaluator: Evaluator) -> Iterator[tuple[Reading, Sequence[Fact]]]:
        """For each file, at least the facts that a check could apply to."""
        check = evaluator.check
        naming = [c for c in check.where if c.operator in ("any", "all") and c.field in _INDEXED]
        if not naming:
            for reading in self.readings.values():
                yield reading, reading.facts.get(evaluator.need.key, ())
            return
        found = self.having(check.each, naming[-1].field, *naming[-1].values)
        for path, sites in sorted(group_by(found, lambda site: [site.path]).items()):
            yield self.readings[path], sorted((f for _, f in sites), key=lambda fact: fact["line"])

    def defined(self, kind: str, name: str) -> list[Occurrence]:
        """The project's definitions that a name, possibly qualified, could stand for."""
        return self.index(kind, "name").get(last_name(name), [])

    def is_own(self, name: str) -> bool:
        """Whether a resolved name starts in one of the project's own modules."""
        if parts_of(name)[0] in self._own_roots:
            return True
        return any(prefix in self._own_modules for prefix in prefixes_of(name))

    def _is_outside(self, name: str) -> bool:
        """Whether a name is neither imported from the project nor starts with one of its own."""
        head = parts_of(name)[0]
        is_defined = self.defined("class", head) or (
            head == name and self.defined("function", head)
        )
        return not is_defined and not self.is_own(name)

    def identity(self, name: str) -> str:
        """One name for a definition of the project, through whichever module it is imported."""
        if self.is_own(name):
            found = [*self.defined("class", name), *self.defined("function", name)]
            outermost = [each for each in found if "inside" not in each.fact]
            if len(found) == len(outermost) == 1:
                return last_name(name)
            if found:
                return ".".join(name.split(".")[-2:])
        return name

    def targets_of(self, site: Occurrence) -> list[str]:
        """The project's files or folders that an import leads to."""
        place = (site.fact["line"], site.fact["module"])
        edges = self._imports.edges.get(site.path, ())
        return [edge.to for edge in edges if edge.to and (edge.line, edge.module) == place]

    def files_in(self, path: str) -> list[str]:
        """The file itself, or those under a folder."""
        return [path] if path in self.readings else self._files_by_folder.get(path, [])

    def imported_heads(self, path: str) -> set[str]:
        """The first word of each module that a file imports."""
        if path not in self._imported_heads:
            imports = self.readings[path].facts.get("import", ())
            self._imported_heads[path] = {head_of(fact["module"]) for fact in imports}
        return self._imported_heads[path]

    @cached_property
    def _files_by_folder(self) -> dict[str, list[str]]:
        folders: dict[str, list[str]] = {}
        for path in self.readings:
            for folder in folders_above(path):
                folders.setdefault(folder, []).append(path)
        return folders

    @cached_property
    def _own_modules(self) -> set[str]:
        edges = (edge for path in self.readings for edge in self._imports.edges.get(path, ()))
        return {edge.module for edge in edges if edge.to}

    @cached_property
    def _own_roots(self) -> set[str]:
        if self.language not in _NAMED_BY_PATH:
            return {"crate", "self", "super"} if self.language == "rust" else set()
        return {
            module.partition("/")[0]
            for path, module in self.module_paths.items()
            # A lone script such as `docs/conf.py` or `tests/json.py` is not what others import.
            if "/" in module or "/" not in path
        }

"""All the facts of one language in a project, arranged for miners to search."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from stillroom.checks.check import Check
from stillroom.source.facts import Fact, values_of
from stillroom.source.reading import Reading
from stillroom.source.screening import is_test

Key = TypeVar("Key")


class Occurrence(NamedTuple):
    path: str
    fact: Fact


def group_by(
    occurrences: Iterable[Occurrence], keys: Callable[[Occurrence], Iterable[Key]]
) -> dict[Key, list[Occurrence]]:
    """Files each occurrence under each of its keys."""
    groups: dict[Key, list[Occurrence]] = {}
    for occurrence in occurrences:
        for key in keys(occurrence):
            groups.setdefault(key, []).append(occurrence)
    return groups


def last_name(name: str) -> str:
    return name.rpartition(".")[2]


class Corpus:
    def __init__(
        self, language: str, readings: Sequence[Reading], module_paths: Mapping[str, str]
    ) -> None:
        """`module_paths` gives each file's path from the folder that imports start at."""
        self.language = language
        self.readings = {reading.path: reading for reading in readings}
        self.module_paths = module_paths
        self.tests = frozenset(filter(is_test, self.readings))
        self._kinds: dict[str, list[Occurrence]] = {}
        self._indexes: dict[tuple[str, str], dict[str, list[Occurrence]]] = {}

    def each(self, kind: str) -> list[Occurrence]:
        if kind not in self._kinds:
            self._kinds[kind] = [
                Occurrence(path, fact)
                for path, reading in self.readings.items()
                for fact in reading.facts.get(kind, ())
            ]
        return self._kinds[kind]

    def having(self, kind: str, field: str, value: str) -> list[Occurrence]:
        """The facts whose field holds a value, in any spelling."""
        if (kind, field) not in self._indexes:
            self._indexes[kind, field] = group_by(
                self.each(kind), lambda occurrence: set(values_of(occurrence.fact, field))
            )
        return self._indexes[kind, field].get(value, [])

    def possible_sites(self, check: Check) -> Iterator[tuple[Reading, Sequence[Fact]]]:
        """For each file, at least the facts that the check could apply to."""
        exact = [
            condition
            for condition in check.where
            if condition.operator in ("any", "all") and "*" not in "".join(condition.values)
        ]
        if not exact:
            for reading in self.readings.values():
                yield reading, reading.facts.get(check.each, ())
            return
        files: dict[str, dict[int, Fact]] = {}
        for value in exact[-1].values:
            for path, fact in self.having(check.each, exact[-1].field, value):
                files.setdefault(path, {})[id(fact)] = fact
        for path in sorted(files):
            yield self.readings[path], sorted(files[path].values(), key=lambda fact: fact["line"])

    def defined(self, kind: str, name: str) -> list[Occurrence]:
        """The project's definitions that a name, possibly qualified, could stand for."""
        return self.having(kind, "name", last_name(name))

    def is_own(self, name: str) -> bool:
        """Whether a resolved name starts in one of the project's own modules."""
        return name.replace("/", ".").partition(".")[0] in self._own_roots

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

    @cached_property
    def _own_roots(self) -> set[str]:
        return {path.partition("/")[0] for path in self.module_paths.values()}

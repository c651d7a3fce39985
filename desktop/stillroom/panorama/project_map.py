"""What the project map says. Everything in it is in a stable order."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

ROOT = "."


@dataclass(frozen=True)
class Package:
    """What a manifest declares. The project's own folder is the empty `folder`."""

    folder: str
    name: str
    manifest: str
    ecosystem: str
    description: str = ""

    @property
    def short_name(self) -> str:
        """Go's `example.org/shop/v2` is `shop`."""
        if self.ecosystem != "go":
            return self.name
        return re.sub(r"/v\d+$", "", self.name).rpartition("/")[2]


@dataclass(frozen=True)
class Symbol:
    """A class or function. `uses` counts the calls that certainly lead to it."""

    name: str
    path: str
    line: int
    uses: int = 0


@dataclass(frozen=True)
class Module:
    """A file, or a folder without the modules inside it. `id` is its path, or `.`."""

    id: str
    name: str
    package: str = ""
    manifest: str = ""
    ecosystem: str = ""
    # The language with most lines comes first.
    languages: tuple[str, ...] = ()
    files: int = 0
    lines: int = 0
    is_test: bool = False
    layer: int = 0
    description: str = ""
    symbols: tuple[Symbol, ...] = ()
    recipes: tuple[str, ...] = ()
    general_recipes: tuple[str, ...] = ()
    is_gap: bool = False
    # Examples, benchmarks, docs and scripts: neither tests nor the product.
    is_auxiliary: bool = False
    # Those of `lines` that are tests.
    test_lines: int = 0

    @property
    def is_product(self) -> bool:
        return not (self.is_test or self.is_auxiliary)

    @property
    def code_lines(self) -> int:
        return self.lines - self.test_lines


@dataclass(frozen=True)
class Link:
    """`source` depends on `target`."""

    source: str
    target: str
    imports: int = 0
    calls: int = 0
    in_cycle: bool = False
    # Only for types, inside functions, or by way of another module. It makes no layer or cycle.
    is_loose: bool = False
    # One of its imports, as `path:line`, or else a file that makes one of its calls.
    example: str = ""


@dataclass(frozen=True)
class CallCounts:
    resolved: int = 0
    external: int = 0
    unresolved: int = 0

    @property
    def total(self) -> int:
        return self.resolved + self.external + self.unresolved


@dataclass(frozen=True)
class ProjectMap:
    modules: tuple[Module, ...]
    links: tuple[Link, ...]
    # The modules of each knot, in which every one leads to every other.
    cycles: tuple[tuple[str, ...], ...]
    calls: CallCounts
    packages: tuple[Package, ...] = ()
    # Files whose facts are incomplete, most often for a syntax error.
    partly_read: tuple[str, ...] = ()
    # Those of `cycles` that come only from grouping: no files depend on one another in a circle.
    folder_cycles: tuple[tuple[str, ...], ...] = ()

    def uses(self, module_id: str) -> tuple[Link, ...]:
        """The links from a module, the heaviest first."""
        return _by_weight(link for link in self.links if link.source == module_id)

    def used_by(self, module_id: str) -> tuple[Link, ...]:
        return _by_weight(link for link in self.links if link.target == module_id)


def _by_weight(links: Iterable[Link]) -> tuple[Link, ...]:
    return tuple(sorted(links, key=lambda link: -link.imports - link.calls))


@dataclass(frozen=True)
class Neighbourhood:
    """One module with its links. `titles` holds the title of each of its Recipes, by id."""

    module: Module
    uses: tuple[Link, ...]
    used_by: tuple[Link, ...]
    cycle: tuple[str, ...]
    titles: Mapping[str, str]


@dataclass(frozen=True)
class CallSite:
    path: str
    line: int
    # The function or class that it stands in. Empty at the top of a file.
    caller: str
    # The callee, as the code spells it.
    written: str
    # The definition that it leads to, if that is certain.
    target: Symbol | None = None


@dataclass(frozen=True)
class Callers:
    """`unresolved` calls have the same name, and may or may not lead to one of `definitions`."""

    symbol: str
    definitions: tuple[Symbol, ...]
    certain: tuple[CallSite, ...]
    unresolved: tuple[CallSite, ...]

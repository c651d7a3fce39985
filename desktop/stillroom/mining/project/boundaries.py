"""Finds the folders that others build on, and that never import those others in return."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log

from stillroom.mining.project.build_units import BuildUnits
from stillroom.panorama.division import is_product
from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, is_under, name_of
from stillroom.panorama.graph import Edge

_MIN_FILES = 3
_MIN_IMPORTS = 5
# The other direction is well used with this many imports, from this many files.
_WELL_USED_IMPORTS = 5
_WELL_USED_FILES = 3
# A folder is listed for imports from this many files, and a single file for this many imports.
_LISTED_FILES = 2
_LISTED_IMPORTS = 3
# One import against the grain is a slip if this many go with it.
_IMPORTS_PER_SLIP = 25
_MAX_SLIPS = 2
# With no code of their own, these only hold packages of any height.
_CONTAINERS = ("internal", "pkg", "packages", "crates")
# Files that stand for the folder around them.
_ENTRIES = ("__init__", "index", "lib", "main", "mod")
# What a path pattern would read as syntax.
_UNSPEAKABLE = re.compile(r"[][*?{}\\!#]|^\s|\s$")


@dataclass(frozen=True)
class Boundary:
    """`folder` stays clear of the places in `above`, each given with its imports of the folder.

    `detours` are the imports that cross all the same, but only for types or inside a function.
    `files` counts those of the folder that import anything.
    """

    folder: str
    above: Mapping[str, Sequence[Edge]]
    detours: Sequence[Edge]
    files: int

    @property
    def strength(self) -> float:
        """From 0 to 1: how many files rest on the folder, and how many had the chance to cross."""
        users = len({edge.path for edges in self.above.values() for edge in edges})
        return min(1, log(users) / log(200)) * min(1, log(self.files) / log(25))


def place_of(path: str) -> str:
    """Rust's `a.rs` is one module with the folder `a`."""
    return path.removesuffix(".rs")


class Survey:
    """The imports among the files of languages that can import one another, tests aside."""

    def __init__(
        self,
        edges: Mapping[str, Sequence[Edge]],
        import_counts: Mapping[str, int],
        files: ProjectFiles,
    ) -> None:
        self._edges = edges = {
            path: [edge for edge in each if "test" not in edge.inside]
            for path, each in edges.items()
        }
        self._import_counts = import_counts
        self._units = BuildUnits(edges, files)
        self._places = cache(lambda path: (place_of(path), *folders_above(path)))
        self._members: dict[str, list[str]] = defaultdict(list)
        self._incoming: dict[str, list[Edge]] = defaultdict(list)
        for path in filter(is_product, edges):
            for place in self._places(path):
                self._members[place].append(path)
            # Rust's `mod` has no end: it says where code is, and uses none of it.
            for edge in (edge for edge in edges[path] if edge.ends):
                for place in self._places(edge.to):
                    if place not in self._places(path):
                        self._incoming[place].append(edge)
        self._folders = {folder for path in edges for folder in folders_above(path)}

    def boundaries(self) -> Iterator[Boundary]:
        for folder in sorted(self._folders & self._incoming.keys()):
            members = self._members.get(folder, ())
            imports = [self._import_counts[path] for path in members if self._import_counts[path]]
            is_sizeable = len(imports) >= _MIN_FILES and sum(imports) >= _MIN_IMPORTS
            is_container = name_of(folder) in _CONTAINERS and folder not in map(folder_of, members)
            if is_sizeable and not is_container and not _UNSPEAKABLE.search(folder):
                yield from self._boundary(folder, len(imports))

    def _boundary(self, folder: str, files: int) -> Iterator[Boundary]:
        members = self._members[folder]
        outgoing: dict[str, list[Edge]] = defaultdict(list)
        for edge in (edge for path in members for edge in self._edges[path] if edge.to):
            for place in self._places(edge.to):
                outgoing[place].append(edge)
        incoming: dict[str, list[Edge]] = defaultdict(list)
        for edge in self._incoming[folder]:
            for place in self._places(edge.path):
                incoming[place].append(edge)
        above: dict[str, list[Edge]] = {}
        # Outer places come first, and stand for all that is in them.
        for place in sorted(incoming):
            is_new = above.keys().isdisjoint(folders_above(place))
            if (
                is_new
                and self._is_peer(place, folder)
                and self._is_above(place, incoming[place], outgoing[place])
                and self._units.may_import(members, self._members[place])
            ):
                above[place] = incoming[place]
        if _is_well_used([edge for edges in above.values() for edge in edges]):
            detours = [edge for place in above for edge in outgoing[place] if _is_detour(edge)]
            ranked = sorted(above.items(), key=lambda pair: -len(pair[1]))
            yield Boundary(folder, dict(ranked), detours, files)

    def _is_peer(self, place: str, folder: str) -> bool:
        """A place beside the folder or beside one around it, or a folder one level inside that.

        A single file counts only beside the folder, and where files are what is imported.
        """
        if is_under(folder, place) or _UNSPEAKABLE.search(place):
            return False
        parent = folder_of(place)
        if place in self._folders:
            return is_under(folder, parent) or is_under(folder, self._fork_above(parent))
        is_entry = name_of(place).partition(".")[0] in _ENTRIES
        return parent == folder_of(folder) and place in self._incoming and not is_entry

    def _fork_above(self, folder: str) -> str:
        """The nearest folder above that holds other code too."""
        size = len(self._members[folder])
        return next((f for f in folders_above(folder) if len(self._members[f]) > size), "")

    def _is_above(self, place: str, uses: Sequence[Edge], returns: Sequence[Edge]) -> bool:
        firm_uses = [edge for edge in uses if not _is_detour(edge)]
        slips = sum(not _is_detour(edge) for edge in returns)
        if slips > _MAX_SLIPS or slips * _IMPORTS_PER_SLIP > len(firm_uses):
            return False
        # Where detours are as common as plain imports, the two are simply entwined.
        if 2 * len(returns) > len(firm_uses):
            return False
        if place in self._folders:
            return len({edge.path for edge in firm_uses}) >= _LISTED_FILES
        return len(firm_uses) >= _LISTED_IMPORTS


def _is_detour(edge: Edge) -> bool:
    return edge.type_only or "function" in edge.inside


def _is_well_used(edges: Sequence[Edge]) -> bool:
    files = {edge.path for edge in edges}
    return len(edges) >= _WELL_USED_IMPORTS and len(files) >= _WELL_USED_FILES

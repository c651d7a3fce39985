"""The imports that a compiler or build tool would refuse anyway, since they close a circle."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, join
from stillroom.panorama.graph import Edge
from stillroom.panorama.resolvers.apple import SwiftResolver

_JVM_MANIFESTS = ("/pom.xml", "/build.gradle", "/build.gradle.kts")
_MANIFESTS = {"rs": ("/Cargo.toml",), "java": _JVM_MANIFESTS, "kt": _JVM_MANIFESTS}
_MANIFESTS |= {"cs": (".csproj",)}
# Gradle compiles each by itself.
_SOURCE_SET = re.compile(r"src/\w+(?=/(?:java|kotlin)/)")
# A rule is worth telling if the build would allow this share of the imports that it forbids.
_MIN_ALLOWED_SHARE = 0.4


class BuildUnits:
    """Go's packages, Swift's modules, crates, and the projects of Maven, Gradle and .NET."""

    def __init__(self, edges: Mapping[str, Sequence[Edge]], files: ProjectFiles) -> None:
        self._files = files
        self._swift = SwiftResolver(files)
        self._homes = cache(self._find_homes)
        self._reach = cache(self._find_reach)
        self._unit = {path: self._unit_of(path, _suffix(path)) for path in edges}
        self._uses: dict[str, set[str]] = defaultdict(set)
        for path, unit in self._unit.items():
            if unit is not None:
                ends = (self._unit_of(edge.to, _suffix(path)) for edge in edges[path] if edge.to)
                self._uses[unit].update(end for end in ends if end is not None)
        self._imported = set().union(*self._uses.values())

    def may_import(self, sources: Sequence[str], targets: Sequence[str]) -> bool:
        """Whether a good share of the files in `sources` could import those in `targets`."""
        starts = Counter(self._unit[path] for path in sources)
        ends = Counter(self._unit[path] for path in targets)
        suffix = _suffix(sources[0])
        allowed = sum(
            starts[start] * ends[end]
            for start in starts
            for end in ends
            if self._is_allowed(start, end, suffix)
        )
        return allowed >= _MIN_ALLOWED_SHARE * len(sources) * len(targets)

    def _is_allowed(self, start: str | None, end: str | None, suffix: str) -> bool:
        if start is None or end is None:
            return True
        if start == end:
            # Within one of these, no import is written.
            return suffix not in ("go", "swift")
        # What nothing imports is most often a program, which nothing can import.
        return suffix != "rs" and end in self._imported and start not in self._reach(end)

    def _unit_of(self, place: str, suffix: str) -> str | None:
        """`place` is a file, or a folder that an import names."""
        path = place if place in self._files else f"{place}/*".removeprefix("./")
        if suffix == "go":
            return folder_of(path)
        if suffix == "swift":
            return self._swift.node_of(path)
        homes = self._homes(suffix)
        home = next((each for each in folders_above(path) if each in homes), None)
        if home is not None and (source_set := _SOURCE_SET.match(path.removeprefix(f"{home}/"))):
            return join(home, source_set[0])
        return home

    def _find_homes(self, suffix: str) -> set[str]:
        endings = _MANIFESTS.get(suffix)
        if not endings:
            return set()
        return {folder_of(path) for path in self._files.paths if f"/{path}".endswith(endings)}

    def _find_reach(self, unit: str) -> set[str]:
        reached, waiting = {unit}, [unit]
        while waiting:
            new = self._uses[waiting.pop()] - reached
            reached |= new
            waiting += new
        return reached


def _suffix(path: str) -> str:
    return path.rpartition(".")[2]

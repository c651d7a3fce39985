"""Reads a project's imports and resolves them into its graph."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType

from stillroom.core.progress import Progress, no_progress
from stillroom.panorama.files import ProjectFiles
from stillroom.panorama.graph import Edge, ImportGraph
from stillroom.panorama.resolvers.apple import ObjectiveCResolver, SwiftResolver
from stillroom.panorama.resolvers.base import Resolver
from stillroom.panorama.resolvers.csharp import CSharpResolver
from stillroom.panorama.resolvers.dart import DartResolver
from stillroom.panorama.resolvers.go import GoResolver
from stillroom.panorama.resolvers.javascript import JavaScriptResolver
from stillroom.panorama.resolvers.jvm import JvmResolver
from stillroom.panorama.resolvers.python import PythonResolver
from stillroom.panorama.resolvers.rust import RustResolver
from stillroom.source.languages import language_of
from stillroom.source.reading import Need, Reading
from stillroom.source.tree import SourceTree

NO_CONTENTS: Mapping[str, bytes] = MappingProxyType({})

_IMPORTS = (Need("import"),)
_RESOLVERS: Mapping[str, type[Resolver]] = {
    "python": PythonResolver,
    "javascript": JavaScriptResolver,
    "typescript": JavaScriptResolver,
    "go": GoResolver,
    "rust": RustResolver,
    "java": JvmResolver,
    "kotlin": JvmResolver,
    "csharp": CSharpResolver,
    "swift": SwiftResolver,
    "objc": ObjectiveCResolver,
    "dart": DartResolver,
}
_PROJECT_FOLDER = "."
_LATE_PLACES = frozenset({"function", "test"})


class Resolvers:
    """Each is made when a file first needs it, since some read the whole project."""

    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._made: dict[type[Resolver], Resolver] = {}

    def of(self, language: str) -> Resolver:
        kind = _RESOLVERS[language]
        if kind not in self._made:
            self._made[kind] = kind(self._files)
        return self._made[kind]


def import_graph(
    tree: SourceTree,
    *,
    contents: Mapping[str, bytes] = NO_CONTENTS,
    use_cache: bool = True,
    progress: Progress = no_progress,
) -> ImportGraph:
    """`contents` stands in for the bytes of files, which need not exist."""
    files = ProjectFiles(tree.root, contents)
    demands = {path: _IMPORTS for path in files.paths if language_of(path)}
    readings = tree.read(demands, contents=contents, use_cache=use_cache, progress=progress)
    return graph_of((reading for reading in readings if not reading.skipped), Resolvers(files))


def graph_of(readings: Iterable[Reading], resolvers: Resolvers) -> ImportGraph:
    return ImportGraph(
        {each.path: list(_edges(each, resolvers.of(each.language))) for each in readings}
    )


def _edges(reading: Reading, resolver: Resolver) -> Iterator[Edge]:
    """One for each line and target, however many names it imports."""
    path = reading.path
    start = resolver.node_of(path) or _PROJECT_FOLDER
    edges: dict[tuple[int, str, str], Edge] = {}
    for fact in reading.facts.get("import", ()):
        for target in resolver.resolve(path, fact):
            if target.path == path:
                continue
            to = "" if target.doubt else target.path or _PROJECT_FOLDER
            ends = (to,) if target.nodes is None else target.nodes
            type_only = resolver.is_type_only(path, fact)
            inside = fact.get("inside", ())
            edge = Edge(
                path,
                fact["line"],
                to,
                start,
                ends if to else (),
                fact["module"],
                type_only,
                eager=not (type_only or "dynamic" in fact) and _LATE_PLACES.isdisjoint(inside),
                inside=inside,
                function=fact.get("function", ""),
                doubt=target.doubt,
            )
            key = (edge.line, to, edge.doubt)
            if key not in edges or edges[key].type_only or not edges[key].ends:
                edges[key] = edge
    yield from edges.values()

"""How modules depend on one another: their links, cycles and layers."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

from stillroom.panorama.files import folder_of, folders_above
from stillroom.panorama.graph import ImportGraph
from stillroom.panorama.project_map import ROOT, Link
from stillroom.panorama.references import References

_Pair = tuple[str, str]
_Knot = tuple[str, ...]

# Code in these uses its own package without importing it, so only calls show the dependency.
_WITHOUT_IMPORTS = (".go", ".java", ".kt", ".swift", ".cs")


class Structure(NamedTuple):
    links: tuple[Link, ...]
    cycles: tuple[_Knot, ...]
    folder_cycles: tuple[_Knot, ...]
    layers: Mapping[str, int]


class _Use(NamedTuple):
    """One import, or all the calls from one file into another."""

    modules: _Pair
    # The files, or imported folders, at its two ends.
    nodes: tuple[_Pair, ...]
    is_firm: bool
    example: str
    calls: int = 0


def structure_of(
    owners: Mapping[str, str],
    sources: Collection[str],
    graph: ImportGraph,
    calls: Mapping[str, Mapping[str, int]],
    references: References,
) -> Structure:
    """`owners` gives each file's module, and `calls` how often each file calls into each other.

    Only the files in `sources` speak for their module: a test beside the code does not.
    """
    uses = [*_imports(owners, sources, graph, calls, references), *_calls(owners, sources, calls)]
    between = [use for use in uses if use.modules[0] != use.modules[1]]
    firm = {use.modules for use in between if use.is_firm}
    cycles = knots(firm)
    knot_of = {module: (module,) for module in owners.values()} | _by_member(cycles)

    imports = Counter(use.modules for use in between if not use.calls)
    called: Counter[_Pair] = Counter()
    examples: dict[_Pair, str] = {}
    for use in sorted(between, key=lambda use: not use.is_firm):
        called[use.modules] += use.calls
        examples.setdefault(use.modules, use.example)
    links = tuple(
        Link(
            *pair,
            imports[pair],
            called[pair],
            in_cycle=pair in firm and knot_of[pair[0]] == knot_of[pair[1]],
            is_loose=pair not in firm,
            example=example,
        )
        for pair, example in sorted(examples.items())
    )

    tangle_of = _by_member(knots({pair for use in uses if use.is_firm for pair in use.nodes}))
    tangled = {
        use.modules[0]
        for use in between
        if use.is_firm and any(end in tangle_of.get(start, ()) for start, end in use.nodes)
    }
    folder_cycles = tuple(cycle for cycle in cycles if tangled.isdisjoint(cycle))
    return Structure(links, cycles, folder_cycles, _layers(knot_of, firm))


def heights_of(links: Iterable[Link]) -> dict[str, float]:
    """Orders the modules of a cycle, from near 1 for a user to near -1 for one that is used."""
    given: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for link in links:
        if link.in_cycle:
            taken[link.source] += link.imports or 1
            given[link.target] += link.imports or 1
    heights = {each: (taken[each] - given[each]) / (taken[each] + given[each]) for each in taken}
    return defaultdict(float, heights)


def _imports(
    owners: Mapping[str, str],
    sources: Iterable[str],
    graph: ImportGraph,
    calls: Mapping[str, Mapping[str, int]],
    references: References,
) -> Iterator[_Use]:
    places = _Places(owners)
    for path in sources:
        for edge in graph.edges.get(path, ()):
            # A Java wildcard names the files that it takes from. Rust's `mod` leads to no node.
            ends = [end for end in edge.ends if end in owners] or [edge.to]
            found = (places.modules_at(end, calls.get(path, ())) for end in ends)
            nodes = tuple((edge.start, end) for end in edge.ends)
            if "test" not in edge.inside and references.can_see(path, edge.to):
                for target in sorted(set().union(*found)):
                    is_firm = edge.eager and bool(nodes)
                    yield _Use((owners[path], target), nodes, is_firm, f"{path}:{edge.line}")


def _calls(
    owners: Mapping[str, str], sources: Iterable[str], calls: Mapping[str, Mapping[str, int]]
) -> Iterator[_Use]:
    for path in sources:
        is_firm = path.endswith(_WITHOUT_IMPORTS)
        for callee, count in calls.get(path, {}).items():
            yield _Use((owners[path], owners[callee]), ((path, callee),), is_firm, path, count)


class _Places:
    def __init__(self, owners: Mapping[str, str]) -> None:
        self._owners = owners
        self._directly_in: dict[str, set[str]] = defaultdict(set)
        self._below: dict[str, set[str]] = defaultdict(set)
        for path, module in owners.items():
            self._directly_in[folder_of(path) or ROOT].add(module)
            for folder in folders_above(path):
                self._below[folder or ROOT].add(module)

    def modules_at(self, place: str, callees: Iterable[str]) -> set[str]:
        """Where an imported folder is several modules, those that the importer calls."""
        if place in self._owners:
            return {self._owners[place]}
        modules = self._directly_in.get(place) or self._below.get(place, set())
        if len(modules) <= 1:
            return modules
        called = modules & {self._owners[path] for path in callees}
        return called or modules & {place}


def knots(pairs: Collection[_Pair]) -> tuple[_Knot, ...]:
    """The groups in which every node leads to every other."""
    import rustworkx

    graph: rustworkx.PyDiGraph[str, None] = rustworkx.PyDiGraph()
    index = {node: graph.add_node(node) for node in set().union(*pairs)}
    graph.add_edges_from_no_data([(index[start], index[end]) for start, end in pairs])
    groups = (nodes for nodes in rustworkx.strongly_connected_components(graph) if len(nodes) > 1)
    return tuple(sorted(tuple(sorted(graph[node] for node in nodes)) for nodes in groups))


def _by_member(knots: Iterable[_Knot]) -> dict[str, _Knot]:
    return {member: knot for knot in knots for member in knot}


def _layers(knot_of: Mapping[str, _Knot], pairs: Iterable[_Pair]) -> dict[str, int]:
    """Each module stands one above the highest that its knot depends on."""
    needs: dict[_Knot, set[_Knot]] = {knot: set() for knot in knot_of.values()}
    for source, target in pairs:
        if knot_of[source] != knot_of[target]:
            needs[knot_of[source]].add(knot_of[target])
    layers: dict[_Knot, int] = {}
    for knot in TopologicalSorter(needs).static_order():
        layers[knot] = max((layers[needed] + 1 for needed in needs[knot]), default=0)
    return {module: layers[knot] for module, knot in knot_of.items()}

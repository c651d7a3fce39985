"""How modules depend on one another: their links, cycles and layers."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from stillroom.panorama.files import folder_of, folders_above
from stillroom.panorama.graph import ImportGraph
from stillroom.panorama.project_map import Link
from stillroom.source.languages import language_of

_Pair = tuple[str, str]

# Code in these uses its own package without importing it, so only calls show the dependency.
_WITHOUT_IMPORTS = (".go", ".java", ".kt", ".swift", ".cs")


class Structure(NamedTuple):
    links: tuple[Link, ...]
    cycles: tuple[tuple[str, ...], ...]
    layers: Mapping[str, int]


def structure_of(
    owners: Mapping[str, str],
    sources: Collection[str],
    graph: ImportGraph,
    calls: Mapping[str, Mapping[str, int]],
) -> Structure:
    """`owners` gives each file's module, and `calls` how often each file calls into each other.

    Only the files in `sources` speak for their module: a test beside the code does not.
    """
    places = _Places(owners)
    imports: Counter[_Pair] = Counter()
    called: Counter[_Pair] = Counter()
    firm: set[_Pair] = set()
    for path in sources:
        source, callees = owners[path], calls.get(path, {})
        for callee, count in callees.items():
            called[source, owners[callee]] += count
            if path.endswith(_WITHOUT_IMPORTS):
                firm.add((source, owners[callee]))
        for edge in graph.edges.get(path, ()):
            # A Java wildcard names the files that it takes from. Rust's `mod` leads to no node.
            ends = [end for end in edge.ends if end in owners] or [edge.to]
            for target in {each for end in ends for each in places.modules_at(end, callees)}:
                imports[source, target] += 1
                if edge.eager and edge.ends:
                    firm.add((source, target))
    knots, layers = _arrange(sorted(set(owners.values())), firm)
    knot_of = {module: knot for knot in knots for module in knot}
    links = (
        Link(
            *pair,
            imports[pair],
            called[pair],
            in_cycle=pair in firm and pair[1] in knot_of.get(pair[0], ()),
            is_loose=pair not in firm,
        )
        for pair in sorted({*imports, *called})
        if pair[0] != pair[1]
    )
    return Structure(tuple(links), knots, layers)


class _Places:
    def __init__(self, owners: Mapping[str, str]) -> None:
        self._owners = owners
        self._directly_in: dict[str, set[str]] = defaultdict(set)
        self._below: dict[str, set[str]] = defaultdict(set)
        for path, module in owners.items():
            self._directly_in[folder_of(path) or "."].add(module)
            for folder in folders_above(path):
                self._below[folder or "."].add(module)

    def modules_at(self, place: str, callees: Iterable[str]) -> set[str]:
        """Where an imported folder is several modules, those that the importer calls."""
        if place in self._owners:
            return {self._owners[place]}
        if language_of(place) and place not in self._below:
            return set()
        modules = self._directly_in.get(place) or self._below.get(place, set())
        if len(modules) <= 1:
            return modules
        return modules & {self._owners[path] for path in callees}


def _arrange(
    modules: list[str], pairs: Iterable[_Pair]
) -> tuple[tuple[tuple[str, ...], ...], dict[str, int]]:
    """The cycles, and each module's layer: one above the highest that it depends on."""
    import rustworkx

    graph: rustworkx.PyDiGraph[str, None] = rustworkx.PyDiGraph()
    index = {module: graph.add_node(module) for module in modules}
    graph.add_edges_from_no_data([(index[source], index[target]) for source, target in pairs])
    knots = [
        tuple(sorted(graph[node] for node in nodes))
        for nodes in rustworkx.strongly_connected_components(graph)
    ]
    layers: dict[str, int] = {}
    for knot in _dependencies_first(knots, pairs):
        below = {other for module in knot for other in graph.successors(index[module])} - {*knot}
        layers.update(dict.fromkeys(knot, max((layers[other] + 1 for other in below), default=0)))
    return tuple(sorted(knot for knot in knots if len(knot) > 1)), layers


def _dependencies_first(
    knots: list[tuple[str, ...]], pairs: Iterable[_Pair]
) -> Iterable[tuple[str, ...]]:
    from graphlib import TopologicalSorter

    knot_of = {module: knot for knot in knots for module in knot}
    needs: dict[tuple[str, ...], set[tuple[str, ...]]] = {knot: set() for knot in knots}
    for source, target in pairs:
        if knot_of[source] is not knot_of[target]:
            needs[knot_of[source]].add(knot_of[target])
    return TopologicalSorter(needs).static_order()

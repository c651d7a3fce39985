"""The import graph. A node is a file, or a folder where the language imports packages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from rustworkx import PyDiGraph


class Edge(NamedTuple):
    """One import of the project's own code. With `doubt`, why its `to` is not known."""

    path: str
    line: int
    to: str
    # The nodes that it joins. A wildcard leads to each file that it takes a name from.
    start: str = ""
    ends: tuple[str, ...] = ()
    module: str = ""
    type_only: bool = False
    # Whether it takes effect as its file is loaded, which is what makes a cycle.
    eager: bool = False
    inside: tuple[str, ...] = ()
    function: str = ""
    doubt: str = ""


class Cycle(NamedTuple):
    """A shortest way from an import back to its own node, which comes first in `through`."""

    edge: Edge
    through: tuple[str, ...]


@dataclass(frozen=True)
class ImportGraph:
    # For each file that was read, its imports in source order.
    edges: Mapping[str, Sequence[Edge]]

    def cycles(self) -> Iterator[Cycle]:
        """One for each import that takes part in a cycle."""
        import rustworkx

        eager = [edge for edges in self.edges.values() for edge in edges if edge.eager]
        links = {(edge.start, end) for edge in eager for end in edge.ends if end != edge.start}
        graph: rustworkx.PyDiGraph[str, None] = rustworkx.PyDiGraph()
        index = {node: graph.add_node(node) for node in sorted(set().union(*links))}
        graph.add_edges_from_no_data(sorted((index[start], index[end]) for start, end in links))
        edges_from: dict[str, list[Edge]] = {}
        for edge in eager:
            edges_from.setdefault(edge.start, []).append(edge)
        for members in rustworkx.strongly_connected_components(graph):
            if len(members) > 1:
                yield from _cycles_in(graph.subgraph(sorted(members)), edges_from)


def _cycles_in(
    knot: "PyDiGraph[str, None]", edges_from: Mapping[str, list[Edge]]
) -> Iterator[Cycle]:
    """In a knot, every node leads to every other."""
    from rustworkx import dijkstra_shortest_paths

    index = dict(zip(knot.nodes(), knot.node_indices(), strict=True))
    knot.reverse()
    for start in index:
        # One search against the arrows finds the way back from every node.
        ways = dijkstra_shortest_paths(knot, index[start])
        for edge in edges_from[start]:
            ends = [index[end] for end in edge.ends if end in index and end != start]
            if ends:
                way = min((list(ways[end]) for end in ends), key=len)
                yield Cycle(edge, (start, *(knot[node] for node in reversed(way[1:]))))

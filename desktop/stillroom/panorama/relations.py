"""The import graph as facts, so that checks can ask about more than one file."""

from collections.abc import Collection, Mapping

from stillroom.core.progress import Progress, no_progress
from stillroom.panorama.building import NO_CONTENTS, import_graph
from stillroom.panorama.graph import Edge
from stillroom.source.facts import Fact
from stillroom.source.tree import SourceTree


def relation_facts(
    tree: SourceTree,
    kinds: Collection[str],
    *,
    contents: Mapping[str, bytes] = NO_CONTENTS,
    use_cache: bool = True,
    progress: Progress = no_progress,
) -> dict[str, dict[str, list[Fact]]]:
    """For each file that is not skipped, its `dependency` and `cycle` facts, as asked for."""
    graph = import_graph(tree, contents=contents, use_cache=use_cache, progress=progress)
    facts: dict[str, dict[str, list[Fact]]] = {
        path: {kind: [] for kind in kinds} for path in graph.edges
    }
    if "dependency" in kinds:
        for path, edges in graph.edges.items():
            facts[path]["dependency"] = list(map(dependency_fact, edges))
    if "cycle" in kinds:
        for edge, through in graph.cycles():
            facts[edge.path]["cycle"].append({"line": edge.line, "to": edge.to, "through": through})
    return facts


def dependency_fact(edge: Edge) -> Fact:
    fact = {
        "line": edge.line,
        "to": edge.to,
        "module": edge.module,
        "type_only": edge.type_only,
        "inside": edge.inside,
        "function": edge.function,
        "hidden": edge.doubt and {"to": edge.doubt},
    }
    return {field: value for field, value in fact.items() if value}

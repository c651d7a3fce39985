"""Gives each fact its place: the function, class and blocks around it."""

from collections.abc import Mapping, Sequence

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter
from stillroom.source.facts import CONTEXTS, Fact

# Among nodes of one extent, a block holds the fact, and a definition does not hold itself.
_BLOCK, _FACT, _DEFINITION, _ASYNC = range(4)
_RANKS = {"function": _DEFINITION, "class": _DEFINITION, "async": _ASYNC}
# A function's body runs later, outside the `try` or loop that defines it.
_LASTING = ("type_checking", "defer")


def place_facts(
    adapter: Adapter, kind: str, nodes: Sequence[Node], captures: Mapping[str, list[Node]]
) -> list[Fact]:
    """The facts of `nodes` in source order, found in one sweep with the contexts."""
    if not nodes:
        return []
    events = [(node.start_byte, -node.end_byte, _FACT, "", node) for node in nodes]
    for context in CONTEXTS:
        rank = _RANKS.get(context, _BLOCK)
        events += [
            (node.start_byte, -node.end_byte, rank, context, node)
            for node in captures.get(f"inside.{context}", ())
        ]
    events.sort(key=lambda event: event[:3])

    describe = adapter.describers()[kind]
    facts = []
    open_places: list[tuple[int, Fact]] = []
    for start, negated_end, _, context, node in events:
        while open_places and open_places[-1][0] <= start:
            open_places.pop()
        place = open_places[-1][1] if open_places else {}
        if context:
            open_places.append((-negated_end, _enter(adapter, place, context, node)))
            continue
        facts += [
            {**place, **{field: value for field, value in fact.items() if value}}
            for fact in describe(node)
        ]
    return facts


def _enter(adapter: Adapter, outer: Fact, context: str, node: Node) -> Fact:
    inside = outer.get("inside", ())
    if context == "function":
        inside = tuple(kept for kept in inside if kept in _LASTING)
    place = {**outer, "inside": inside if context in inside else (*inside, context)}
    if context in ("function", "class"):
        place.update(adapter.names_inside(context, node))
    return place

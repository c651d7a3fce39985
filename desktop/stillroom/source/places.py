"""Gives each fact its place: the function, class and blocks around it, and its span."""

from collections.abc import Iterator, Mapping, Sequence

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter
from stillroom.source.facts import CONTEXTS, Fact

Captures = Mapping[str, list[Node]]

# Among nodes of one extent, a block holds the fact, and a definition does not hold itself.
_BLOCK, _FACT, _DEFINITION, _ASYNC = range(4)
_RANKS = {"function": _DEFINITION, "class": _DEFINITION, "async": _ASYNC}
# A function's body runs later, outside the `try` or loop that defines it.
_LASTING = ("type_checking", "defer", "test")
_OTHER_ARGUMENTS = ("literal_value", "token_tree")
# Arguments within one of these belong to a call that has no node of its own.
_LOOSE_CALLS = ("argument_part", "token_tree")


def place_facts(
    adapter: Adapter, kind: str, nodes: Sequence[Node], captures: Captures, *, located: bool
) -> list[Fact]:
    """The facts of `nodes` in source order. Only `located` ones say where their brackets are."""
    describe = adapter.describers()[kind]
    facts = []
    spans = [(node.start_byte, node.end_byte) for node in nodes]
    for index, place in places_of(adapter, spans, captures):
        for described in describe(nodes[index]):
            fact = {**place, **{field: value for field, value in described.items() if value}}
            fact.setdefault("span", spans[index])
            if located and kind == "call":
                fact.update(_brackets(adapter))
            facts.append(fact)
    return facts


def places_of(
    adapter: Adapter, spans: Sequence[tuple[int, int]], captures: Captures
) -> Iterator[tuple[int, Fact]]:
    """The index and place of each span, in source order, found in one sweep with the contexts."""
    if not spans:
        return
    events = [(start, -end, _FACT, "", index) for index, (start, end) in enumerate(spans)]
    for context in CONTEXTS:
        rank = _RANKS.get(context, _BLOCK)
        events += [
            (node.start_byte, -node.end_byte, rank, context, index)
            for index, node in enumerate(captures.get(f"inside.{context}", ()))
        ]
    events.sort(key=lambda event: event[:3])

    open_places: list[tuple[int, Fact]] = []
    for start, negated_end, _, context, index in events:
        while open_places and open_places[-1][0] <= start:
            open_places.pop()
        place = open_places[-1][1] if open_places else {}
        if context:
            node = captures[f"inside.{context}"][index]
            open_places.append((-negated_end, _enter(adapter, place, context, node)))
        else:
            yield index, place


def _enter(adapter: Adapter, outer: Fact, context: str, node: Node) -> Fact:
    inside = outer.get("inside", ())
    if context == "function":
        inside = tuple(kept for kept in inside if kept in _LASTING)
    place = {**outer, "inside": inside if context in inside else (*inside, context)}
    if context in ("function", "class"):
        place.update(adapter.names_inside(context, node))
    return place


def _brackets(adapter: Adapter) -> Fact:
    """Where the last call's arguments open, and the end of the token that a keyword can follow."""
    holder = adapter.bracketed_after(adapter.last_callee) if adapter.last_callee else None
    if not holder or not ("argument" in holder.type or holder.type in _OTHER_ARGUMENTS):
        return {}
    tokens = [child for child in holder.children if not child.is_extra]
    options = next((token for token in reversed(tokens) if token.is_named), holder)
    if options.type == "object":
        tokens = [child for child in options.children if not child.is_extra]
    if len(tokens) < 2:
        return {}
    fact: Fact = {"brackets": (holder.start_byte, tokens[-2].end_byte, options.type == "object")}
    if holder.parent and holder.parent.type in _LOOSE_CALLS:
        fact["span"] = (holder.start_byte, holder.end_byte)
    return fact

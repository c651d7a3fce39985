"""Gives each fact its place: the function, class and blocks around it, and its span."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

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


class _Context(NamedTuple):
    end: int
    place: Fact
    outer: "_Context | None"


class Places:
    """The captured contexts of one file, nested."""

    def __init__(self, adapter: Adapter, captures: Captures) -> None:
        openings = [
            ((node.start_byte, -node.end_byte, _RANKS.get(name, _BLOCK)), name, node)
            for name in CONTEXTS
            for node in captures.get(f"inside.{name}", ())
        ]
        openings.sort(key=lambda opening: opening[0])
        self._order = [order for order, _, _ in openings]
        self._contexts: list[_Context] = []
        latest = None
        for (start, negated_end, _), name, node in openings:
            outer = _still_open(latest, start)
            place = _enter(adapter, outer.place if outer else {}, name, node)
            latest = _Context(-negated_end, place, outer)
            self._contexts.append(latest)

    def of(self, start: int, end: int) -> Fact:
        before = bisect_left(self._order, (start, -end, _FACT))
        context = _still_open(self._contexts[before - 1], start) if before else None
        return context.place if context else {}


def _still_open(context: _Context | None, offset: int) -> _Context | None:
    while context and context.end <= offset:
        context = context.outer
    return context


def place_facts(
    adapter: Adapter, kind: str, nodes: Sequence[Node], places: Places, *, located: bool
) -> list[Fact]:
    """The facts of `nodes` in source order. Only `located` ones say where their brackets are."""
    describe = adapter.describers()[kind]
    facts = []
    for node in sorted(nodes, key=lambda node: (node.start_byte, -node.end_byte)):
        span = node.byte_range
        place = places.of(*span)
        for described in describe(node):
            fact = {**place, **{field: value for field, value in described.items() if value}}
            fact.setdefault("span", span)
            if located and kind == "call":
                fact.update(_brackets(adapter))
            facts.append(fact)
    return facts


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

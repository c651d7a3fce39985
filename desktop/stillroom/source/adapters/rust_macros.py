"""Finds the calls in a macro's arguments, which the grammar leaves as bare tokens."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from tree_sitter import Node

from stillroom.source.adapters.typed import Options

_WORDS = ("identifier", "primitive_type", "self", "super", "crate", "default", "union", "await")
# After these, a name is being defined or filled in.
_NOT_CALLED_AFTER = ("fn", "struct", "#", "$")
# The arguments of these are code for somewhere else.
_TEMPLATES = ("quote!", "quote_spanned!", "parse_quote!", "stringify!", "cfg!")
_JOINS = (".", "::")
_ANGLES = {"<": 1, ">": -1, ">>": -2}
_MAX_NAME = 200


class TokenCall(NamedTuple):
    name: str
    start: int
    last_word: Node
    brackets: Node


def calls_among(macro: TokenCall, text: Callable[[Node], str]) -> list[TokenCall]:
    """The macro's own call and those inside it, in source order."""
    found = [macro]
    waiting = [] if macro.name.endswith(_TEMPLATES) else [macro.brackets]
    while waiting:
        for call, is_called in _brackets_among(waiting.pop(), text):
            if is_called:
                found.append(call)
            if not call.name.endswith(_TEMPLATES):
                waiting.append(call.brackets)
    return sorted(found, key=lambda call: call.last_word.start_byte)


def _brackets_among(outer: Node, text: Callable[[Node], str]) -> Iterator[tuple[TokenCall, bool]]:
    """Each pair of brackets, with the name before it, and whether that makes it a call."""
    name, start, word, previous = "", 0, None, ""
    for token in _without_type_arguments(outer):
        kind = token.type
        continues = previous in _JOINS or kind in (*_JOINS, "!", "?")
        if not continues and not (name and kind == "token_tree"):
            start = token.start_byte
        if kind == "token_tree" and previous != "#":
            opening = token.children[0].type
            is_called = bool(word) and (previous == "!" or opening == "(")
            yield TokenCall(name, start, word or token, token), is_called
            name, word = name and name + ("[]" if opening == "[" else "()"), None
        elif kind in _WORDS and previous not in _NOT_CALLED_AFTER:
            name, word = (name if previous in _JOINS else "") + text(token), token
        elif kind in _JOINS:
            name = (name if 0 < len(name) < _MAX_NAME else "?") + kind
        elif kind == "!" and word:
            name += kind
        elif kind != "?":
            name, word = "", None
        previous = kind


def arguments_among(brackets: Node, text: Callable[[Node], str]) -> tuple[list[Node], Options]:
    """The first token of each positional argument, and each `key = value`."""
    arguments = []
    options: Options = []
    for is_comma, group in groupby(_without_type_arguments(brackets), lambda t: t.type == ","):
        tokens = list(group)
        if is_comma:
            continue
        if len(tokens) > 2 and tokens[1].type == "=":
            options.append((text(tokens[0]), tokens[2] if len(tokens) == 3 else None))
        else:
            arguments.append(tokens[0])
    return arguments, options


def _without_type_arguments(brackets: Node) -> Iterator[Node]:
    """The tokens between the brackets, but for comments and `::<T>`."""
    tokens = [token for token in brackets.children[1:-1] if not token.is_extra]
    depth = 0
    kinds = ["", *(token.type for token in tokens), ""]
    for token, before, after in zip(tokens, kinds, kinds[2:], strict=False):
        if depth or (before, token.type) == ("::", "<"):
            depth = max(0, depth + _ANGLES.get(token.type, 0))
        elif (token.type, after) != ("::", "<"):
            yield token

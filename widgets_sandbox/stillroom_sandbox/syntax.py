"""Parsing with a deadline, since a grammar can take minutes over garbage or deep nesting."""

import time
from collections.abc import Iterator

from tree_sitter import Node, Parser
from tree_sitter_language_pack import SupportedLanguage, get_language

PARSE_SECONDS = 5.0
_CHUNK_BYTES = 1024


def nodes_of(language: SupportedLanguage, source: str) -> Iterator[Node]:
    """Every named node. Raises TimeoutError."""
    encoded = source.encode()
    deadline = time.monotonic() + PARSE_SECONDS
    try:
        tree = Parser(get_language(language)).parse(
            lambda offset, _: encoded[offset : offset + _CHUNK_BYTES],
            progress_callback=lambda *_: time.monotonic() > deadline,
        )
    except ValueError as error:
        raise TimeoutError from error
    pending = [tree.root_node]
    while pending:
        node = pending.pop()
        yield node
        pending += node.named_children

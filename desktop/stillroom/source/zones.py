"""Tells code from comments and strings, by the names that grammars give their nodes."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from tree_sitter import Node, Query, QueryCursor
from tree_sitter_language_pack import get_language

from stillroom.source.text_sites import HIDDEN

_KINDS = {
    "comments": r"(?!doc_)\w*comment|shebang\w*|hash_bang_line",
    "strings": r"(template_)?string|\w*(string|char|character|rune|regex)_literal|regex|jsx_text"
    r"|interpolated_string_expression|template_literal_type",
    "code": r"(string_|raw_str_)?interpolation|template_(substitution|type)"
    r"|interpolated_(expression|identifier)",
    # Grammars leave the body of a macro unparsed.
    "macro": r"preproc_arg",
}
_IN_MACRO = re.compile(rb'(?P<strings>"(?:[^"\\\n]|\\.)*")|(?P<comments>//.*)')
_QUOTED = re.compile(rb"""[\w@$#]*("{3}|'{3}|["'`])(.*)\1#*""", re.DOTALL)
_HIDE = bytes(byte if byte in b"\r\n" else HIDDEN[0] for byte in range(256))


def view_of(zones: Collection[str], grammar: str, root: Node, content: bytes) -> bytes:
    """The content with all but `zones` hidden. Quotation marks count as code and as string."""
    # What stands before the first node is a BOM or white space.
    hidden = content[: root.start_byte] + content[root.start_byte :].translate(_HIDE)
    view = bytearray(content if "code" in zones else hidden)
    stretches = sorted(_stretches(grammar, root, content), key=lambda each: (each[0], -each[1]))
    for start, end, zone in stretches:
        is_shown = zone in zones
        shows_quotes = zone == "strings" and not is_shown and "code" in zones
        if shows_quotes and (quoted := _QUOTED.fullmatch(content, start, end)):
            start, end = quoted.span(2)
        view[start:end] = (content if is_shown else hidden)[start:end]
    return bytes(view)


def _stretches(grammar: str, root: Node, content: bytes) -> Iterator[tuple[int, int, str]]:
    for zone, nodes in QueryCursor(_query(grammar)).captures(root).items():
        for node in nodes:
            if zone == "macro":
                for match in _IN_MACRO.finditer(content, node.start_byte, node.end_byte):
                    yield *match.span(), str(match.lastgroup)
            else:
                yield node.start_byte, node.end_byte, zone


@cache
def _query(grammar: Any) -> Query:
    language = get_language(grammar)
    kinds = {
        language.node_kind_for_id(number) or ""
        for number in range(language.node_kind_count)
        if language.node_kind_is_named(number) and language.node_kind_is_visible(number)
    }
    patterns = [
        f"({kind}) @{zone}"
        for zone, names in _KINDS.items()
        for kind in sorted(kinds)
        if re.fullmatch(names, kind)
    ]
    return Query(language, "\n".join(patterns))

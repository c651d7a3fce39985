"""What a file says before its code: comments, a docstring, directives such as "use strict"."""

from tree_sitter import Node

_MAX_BYTES = 2000
_MAX_LENGTH = 600
_PREAMBLE = ("comment", "shebang", "hash_bang_line")


def header_of(root: Node, content: bytes) -> str:
    """On one line, so that neither line ends nor indentation matter."""
    start = end = root.start_byte
    for node in root.children:
        if not _is_preamble(node):
            break
        end = node.end_byte
    text = content[start : min(end, start + _MAX_BYTES)].decode(errors="replace")
    return " ".join(text.split())[:_MAX_LENGTH]


def _is_preamble(node: Node) -> bool:
    if node.type == "expression_statement":
        node = node.children[0]
    return node.type == "string" or any(word in node.type for word in _PREAMBLE)

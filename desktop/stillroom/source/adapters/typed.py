"""What Rust, Java, Kotlin and C# share: names that hold type arguments, and doc comments."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from sys import intern

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, line_of
from stillroom.source.facts import Fact

Options = list[tuple[str, Node | None]]
# What comes before a part of a name, and that part, such as `.get` or `()`.
Link = tuple[Node | None, str]

_PLAIN_NAME = re.compile(r"(?!\d|global::)[\w$]+((\.|::)[\w$]+)*")
_MAX_PLAIN_NAME = 200
_MAX_LINKS = 24
_DOC_COMMENT = re.compile(r"///(?!/)|/\*\*(?![*/])")


class TypedAdapter(Adapter):
    @abstractmethod
    def link(self, node: Node) -> Link | None:
        """How the node continues a name, or None if it has no name. The first part follows None."""

    def dotted(self, node: Node | None) -> str:
        tail = ""
        for _ in range(_MAX_LINKS):
            if node is None:
                return tail
            if node.end_byte - node.start_byte < _MAX_PLAIN_NAME:
                text = self.text(node)
                if _PLAIN_NAME.fullmatch(text):
                    return intern(text + tail)
            if not (link := self.link(node)):
                break
            node, tail = link[0], link[1] + tail
        return "?" + tail

    def call_of(self, name: str, last_word: Node, arguments: list[Node], options: Options) -> Fact:
        """A call whose callee is no single node."""
        return {
            **self.call_fact(last_word, arguments, options),
            **self.named(name=name),
            "line": line_of(last_word),
            "method": intern(name.rpartition(".")[2].rpartition("::")[2]),
        }

    def follows_doc_comment(self, node: Node) -> bool:
        before = node.prev_sibling
        while before and is_comment(before):
            if _DOC_COMMENT.match(self.text(before)):
                return True
            before = before.prev_sibling
        # Kotlin's grammar puts a comment that follows an import inside that import.
        while before and before.child_count and not is_comment(before):
            before = before.child(before.child_count - 1)
        return bool(before and is_comment(before) and _DOC_COMMENT.match(self.text(before)))


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment")


def child_of_type(node: Node | None, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None) if node else None


def descendants(node: Node) -> Iterator[Node]:
    """The node and all named nodes below it, in no set order."""
    waiting = [node]
    while waiting:
        yield (current := waiting.pop())
        waiting += current.named_children

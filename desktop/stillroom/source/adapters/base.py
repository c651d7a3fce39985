"""What adapters share: reading nodes' text, and resolving names through a file's imports."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from sys import intern
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.facts import Fact

_PLAIN_NAME = re.compile(r"[\w$]+(\.[\w$]+)*")
_HEAD = re.compile(r"[\w$]*")
_OPENING = re.compile(rb"\s*(!|\?\.|(::)?<[^()\n]{1,200}>)?\s*[({]")
# A value that is only known when the code runs. Constants and types start with a capital.
_VARIABLE = re.compile(rb"(?!(true|false|null|nil|undefined)\b)[a-z_]\w*(\.[a-z_]\w*)*(\(|\Z)")
_MAX_CHAIN = 12
_MAX_VALUE = 80
_MAX_TEXT = 200


class Adapter(ABC):
    """Describes the nodes of one file. Empty fields may be left in: they are dropped later."""

    # For each node that continues a name: the field of what comes before, and either the field
    # of the member or the text that stands for it, such as `()`.
    CHAIN: ClassVar[Mapping[str, tuple[str, str]]]

    def __init__(self, root: Node, content: bytes, module_path: str) -> None:
        self.root = root
        self.module_path = module_path
        # What each imported or top-level name stands for.
        self.bindings: dict[str, str] = {}
        # Of the call that was described last, so that its arguments can be found for a fix.
        self.last_callee: Node | None = None
        self._content = content

    def describers(self) -> dict[str, Callable[[Node], Iterable[Fact]]]:
        return {
            "import": self.imports,
            "call": self.calls,
            "class": self.classes,
            "function": self.functions,
            "raise": self.raises,
            "handler": self.handlers,
        }

    @abstractmethod
    def imports(self, node: Node) -> Iterable[Fact]:
        """Also records in `bindings` the names that the import brings in."""

    @abstractmethod
    def calls(self, node: Node) -> Iterable[Fact]: ...

    @abstractmethod
    def classes(self, node: Node) -> Iterable[Fact]: ...

    @abstractmethod
    def functions(self, node: Node) -> Iterable[Fact]: ...

    @abstractmethod
    def raises(self, node: Node) -> Iterable[Fact]: ...

    @abstractmethod
    def handlers(self, node: Node) -> Iterable[Fact]: ...

    @abstractmethod
    def literal(self, node: Node) -> str | None:
        """What stands between a string's quotation marks, or None for any other node."""

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        """The code with spaces over what is valid, unknown to the grammar, and in no fact."""
        return content

    def definitions(self) -> Iterable[tuple[str, str]]:
        """Each top-level name, with the full name by which other files know it."""
        return ()

    def variables(self) -> Iterable[str]:
        """The top-level variables that other files can use."""
        return ()

    def bind_definitions(self) -> None:
        for name, target in self.definitions():
            self.bindings.setdefault(name, target)

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        """The `function` or `class` field for the facts inside a definition."""
        name = self.field(node, "name")
        return {context: name} if name else {}

    def text(self, node: Node | None) -> str:
        if node is None:
            return ""
        return intern(self._content[node.start_byte : node.end_byte].decode(errors="replace"))

    def field(self, node: Node, name: str) -> str:
        return self.text(node.child_by_field_name(name))

    def follows(self, node: Node, keyword: bytes) -> bool:
        """Whether a keyword stands just before the node. Far quicker than asking its parent."""
        return self._content.endswith(keyword + b" ", 0, node.start_byte)

    def bracketed_after(self, callee: Node) -> Node | None:
        """The node that holds a callee's arguments, if they are in brackets."""
        if not (opening := _OPENING.match(self._content, callee.end_byte)):
            return None
        bracket = self.root.descendant_for_byte_range(opening.end() - 1, opening.end())
        return bracket.parent if bracket else None

    def dotted(self, node: Node | None) -> str:
        """An expression as a name, such as `a.b().c`. A part that has no name is `?`."""
        if node and node.end_byte - node.start_byte < _MAX_TEXT:
            text = self.text(node)
            if _PLAIN_NAME.fullmatch(text):
                return text
        tail = ""
        for _ in range(_MAX_CHAIN):
            if node is None or node.type not in self.CHAIN:
                break
            before, member = self.CHAIN[node.type]
            tail = (f".{self.field(node, member)}" if member.isalpha() else member) + tail
            node = node.child_by_field_name(before) if before else next(parts(node), None)
        head = self.text(node) if node and node.child_count == 0 else ""
        return (head if _PLAIN_NAME.fullmatch(head) else "?") + tail

    def resolve(self, name: str) -> str:
        head = name.partition(".")[0]
        if not head.isidentifier():
            head = match.group() if (match := _HEAD.match(name)) else ""
        target = self.bindings.get(head)
        return intern(target + name[len(head) :]) if target else name

    def named(self, **fields: str | tuple[str, ...]) -> Fact:
        """Fields of names, resolved, with the spellings that differ kept under `written`."""
        fact: Fact = {"written": {}}
        for field, names in fields.items():
            if isinstance(names, str):
                fact[field] = self.resolve(names)
            else:
                fact[field] = tuple(map(self.resolve, names))
            if fact[field] != names:
                fact["written"][field] = (names,) if isinstance(names, str) else names
        return fact

    def import_fact(self, node: Node, specifier: str, module: str, name: str = "") -> Fact:
        specifier = specifier or "?"
        module = module or specifier
        return {
            "line": line_of(node),
            "module": module,
            "specifier": specifier,
            "name": name,
            "target": f"{module}.{name}" if name else module,
            "relative": specifier.startswith("."),
            "written": {"module": (specifier,)} if specifier != module else None,
        }

    def call_fact(
        self,
        callee: Node,
        arguments: list[Node],
        options: list[tuple[str, Node | None]],
        hidden_by: str = "",
    ) -> Fact:
        """`arguments` are the positional ones. `hidden_by` is what may hold more options."""
        self.last_callee = callee
        name = self.dotted(callee)
        fact = self.named(name=name)
        # In a chain over several lines, this is the line of the method.
        fact["line"] = callee.end_point.row + 1
        fact["method"] = intern(name.rpartition(".")[2])
        if arguments:
            fact["arguments"] = len(arguments)
            fact["text"] = (self.literal(arguments[0]) or "")[:_MAX_TEXT]
        if options:
            fact["keywords"] = tuple(key for key, _ in options)
            fact["values"] = tuple(
                intern(f"{key}={self._value(value)}")
                for key, value in options
                if value and value.end_byte - value.start_byte <= _MAX_VALUE
            )
        hidden = {
            f"values {key}": f"{key}={self.text(value)[:_MAX_VALUE]}"
            for key, value in options
            if value and _VARIABLE.match(self._content, value.start_byte, value.end_byte)
        }
        if hidden_by:
            hidden |= dict.fromkeys(("keywords", "values"), hidden_by[:_MAX_VALUE])
        if hidden:
            fact["hidden"] = hidden
        return fact

    def _value(self, node: Node) -> str:
        literal = self.literal(node)
        return self.text(node) if literal is None else literal


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def parts(node: Node | None) -> Iterator[Node]:
    """A node's named children, without comments."""
    return (child for child in node.named_children if not child.is_extra) if node else iter(())


def parts_of_type(node: Node | None, *types: str) -> list[Node]:
    return [child for child in parts(node) if child.type in types]


def enclosing(node: Node, wanted: str, boundaries: Iterable[str]) -> Node | None:
    """The nearest ancestor of the `wanted` type, unless one of `boundaries` comes first."""
    outer = node.parent
    while outer and outer.type != wanted:
        if outer.type in boundaries:
            return None
        outer = outer.parent
    return outer


def follows_comment(node: Node) -> bool:
    before = node.prev_named_sibling
    return bool(
        before and before.type == "comment" and before.end_point.row + 1 == node.start_point.row
    )

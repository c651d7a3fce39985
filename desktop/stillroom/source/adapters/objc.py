"""Objective-C. `[a b:x c:y]` is a call of `a.b` with the keywords `b` and `c`."""

import re
from collections.abc import Iterator
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, enclosing, line_of, parts, parts_of_type
from stillroom.source.adapters.objc_macros import mask_macros
from stillroom.source.facts import Fact

_FUNCTIONS = ("method_definition", "function_definition", "block_literal")
_METHODS = ("method_declaration", "method_definition")
_SECTIONS = (
    "implementation_definition", "qualified_protocol_interface_declaration", "preproc_if",
    "preproc_ifdef", "preproc_else", "preproc_elif", "instance_variables", "instance_variable",
    "property_declaration", "struct_declaration",
)  # fmt: skip
_ATTRIBUTES = ("attribute_specifier", "availability_attribute_specifier")
_CONSTRUCTOR = re.compile(r"(init|new)($|[A-Z])")
_WORD = re.compile(r"\w+")


class ObjectiveCAdapter(Adapter):
    CHAIN: ClassVar = {
        "field_expression": ("argument", "field"),
        "call_expression": ("function", "()"),
        "subscript_expression": ("argument", "[]"),
        "cast_expression": ("value", ""),
        "parenthesized_expression": ("", ""),
    }

    def imports(self, node: Node) -> Iterator[Fact]:
        specifier = "".join(map(self.text, node.children_by_field_name("path"))).strip('<>"')
        yield {**self.import_fact(node, specifier, specifier), "form": "wildcard"}

    def calls(self, node: Node) -> Iterator[Fact]:
        if node.type == "call_expression":
            arguments = list(parts(node.child_by_field_name("arguments")))
            yield self.call_fact(node.children[0], arguments, [])
            return
        selector = node.children_by_field_name("method")
        if not selector:
            return
        options, arguments = self._arguments(node, selector)
        fact = self.call_fact(selector[0], arguments, options)
        name = f"{self._receiver(node)}.{fact['method']}"
        yield {**fact, "name": name, "constructs": bool(_CONSTRUCTOR.match(fact["method"]))}

    def classes(self, node: Node) -> Iterator[Fact]:
        # Of `A<T> : B<T> <P>`, only the last list holds protocols.
        superclass = node.children_by_field_name("superclass")
        lists = parts_of_type(node, "parameterized_arguments", "protocol_reference_list")[-1:]
        protocols = [
            protocol
            for each in lists
            if not superclass or each.start_byte > superclass[0].start_byte
            for protocol in parts(each)
            if self.text(protocol).isidentifier()
        ]
        yield {
            **self._definition(node),
            "bases": tuple(map(self.text, [*superclass, *protocols])),
            "members": tuple(dict.fromkeys(filter(None, self._members(node)))),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        if node.type in _METHODS:
            returns = "".join(self.text(each)[1:-1] for each in parts_of_type(node, "method_type"))
            names = [
                name
                for parameter in parts_of_type(node, "method_parameter")
                for name in parts_of_type(parameter, "identifier")[:1]
            ]
            parameters = tuple(map(self.text, names))
        else:
            returns, declarator = self.field(node, "type"), node.child_by_field_name("declarator")
            while declarator and declarator.type == "pointer_declarator":
                returns += "*" if returns.endswith("*") else " *"
                declarator = declarator.child_by_field_name("declarator")
            declared = parts(declarator and declarator.child_by_field_name("parameters"))
            parameters = tuple(filter(None, map(self._declared, declared)))
        yield {**self._definition(node), "parameters": parameters, "returns": returns.strip()}

    def raises(self, node: Node) -> Iterator[Fact]:
        """`@throw`, and the message `raise`. An exception that is built is named for its class."""
        error = next(parts(node), None) if node.type == "throw_statement" else node
        name = self.dotted(error).partition(".")[0].removesuffix("()") if error else ""
        handler = enclosing(node, "catch_clause", _FUNCTIONS)
        caught = "".join(map(self._declared, parts_of_type(handler, "type_name")))
        is_new = name[:1].isupper()
        yield {
            "name": name,
            "line": line_of(node),
            "handling": bool(handler) and is_new,
            "chained": is_new and bool(caught) and self._hands_on(node, caught),
        }

    def handlers(self, node: Node) -> Iterator[Fact]:
        types = (next(parts(each), None) for each in parts_of_type(node, "type_name"))
        yield {
            "line": line_of(node),
            "catches": tuple(map(self.text, types)),
            "empty": not list(parts(node.children[-1])),
        }

    def literal(self, node: Node) -> str | None:
        return self.text(node).removeprefix("@")[1:-1] if node.type == "string_literal" else None

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        return mask_macros(content)

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        return {} if node.type == "block_literal" else {context: self._name(node)}

    def dotted(self, node: Node | None) -> str:
        tail = ""
        while node and node.type == "message_expression":
            tail = f".{self.field(node, 'method')}(){tail}"
            node = node.child_by_field_name("receiver")
        return super().dotted(node) + tail

    def _receiver(self, message: Node) -> str:
        return self.dotted(message.child_by_field_name("receiver"))

    def _arguments(
        self, message: Node, selector: list[Node]
    ) -> tuple[list[tuple[str, Node | None]], list[Node]]:
        """The selector's parts with their values, and every argument, variadic ones too."""
        options: list[tuple[str, Node | None]] = []
        arguments, keyword = [], ""
        for part in parts(message):
            if part in selector:
                keyword = self.text(part)
            elif part.start_byte > selector[0].start_byte:
                arguments.append(part)
                options += [(keyword, part)] if keyword else []
                keyword = ""
        return options, arguments

    def _hands_on(self, statement: Node, caught: str) -> bool:
        """Whether the caught exception is given whole, as in `userInfo:@{key: caught}`."""
        nodes = [statement]
        while nodes:
            node = nodes.pop()
            is_asked = node.type in ("field_expression", "message_expression")
            inner = list(parts(node))[1 if is_asked else 0 :]
            if any(part.type == "identifier" and self.text(part) == caught for part in inner):
                return True
            nodes += parts(node)
        return False

    def _name(self, node: Node) -> str:
        if node.type == "function_definition":
            return self._declared(node)
        return self.text(next(iter(parts_of_type(node, "identifier")), None))

    def _declared(self, node: Node) -> str:
        """The name at the heart of a C declarator, such as `done` in `void (^done)(int)`."""
        inner: Node | None = node
        while inner and inner.type != "identifier":
            nested = (part for part in parts(inner) if part.type.endswith("declarator"))
            inner = (
                inner.child_by_field_name("declarator")
                or next(nested, None)
                or next(iter(parts_of_type(inner, "identifier")), None)
            )
        return self.text(inner)

    def _members(self, node: Node) -> Iterator[str]:
        for member in parts(node):
            if member.type in _METHODS:
                yield self._name(member)
            elif member.type == "struct_declarator":
                yield self._declared(member)
            elif member.type in _SECTIONS:
                yield from self._members(member)

    def _definition(self, node: Node) -> Fact:
        name = self._name(node)
        outer = node.parent
        statement = outer if outer and outer.type == "implementation_definition" else node
        before = statement.prev_named_sibling
        is_static = "static" in map(self.text, parts_of_type(node, "storage_class_specifier"))
        return {
            "line": line_of(next(iter(parts_of_type(node, "identifier")), node)),
            "name": name,
            "decorators": self._attributes(node),
            "exported": not is_static and not name.startswith("_"),
            "documented": bool(
                before and self._content.startswith((b"///", b"/**", b"/*!"), before.start_byte)
            ),
        }

    def _attributes(self, node: Node) -> tuple[str, ...]:
        """The macro, such as `API_AVAILABLE`, or the first word in `__attribute__((...))`."""
        holders = [node, *parts_of_type(node, "method_parameter")[-1:]]
        return tuple(
            word
            for holder in holders
            for attribute in parts_of_type(holder, *_ATTRIBUTES)
            for word in _WORD.findall(self.text(attribute).removeprefix("__attribute__"))[:1]
        )


ADAPTER = ObjectiveCAdapter

"""Dart. Mixins, extensions and enums are classes.

The grammar is flat: a call, a `catch` and a function are each a run of siblings, not one node.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, line_of, parts, parts_of_type
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.facts import Fact

_CONSTRUCTIONS = ("new_expression", "const_object_expression", "constructor_invocation")
_MEMBER_ACCESS = ("unconditional_assignable_selector", "conditional_assignable_selector")
_LINKS = ("selector", "cascade_section", "cascade_selector", *_MEMBER_ACCESS)
_WORDS = ("identifier", "this", "super")
_BODIES = ("function_body", "function_expression")
_STRING = re.compile(r"r?('''|\"\"\"|'|\")(.*)\1", re.DOTALL)
_MAX_NAME = 200
_NEW_SYNTAX = (
    # An object pattern with no fields.
    (rb"(?:^[ \t]*|[{,|] )[\w.]*[A-Z][\w.<>]*(\(\))(?= *(?:=>|\|\||when ))", b""),
    (rb"\bcase [\w.<>]+(\(\))", b""),
    # A library with no name, and an external field.
    (rb"^(library;)|^[ \t]+(external) [^(\n]*;", b""),
    # Dot shorthands (`color: .red`), null-aware elements (`[?a]`) and digit separators.
    (rb"(?:[(\[]\s*|(?:[,:=>]|\?|return|case)\s+)(\.)(?=[a-z])", b""),
    (rb"(?:[\[{,]\s*|: )(\?)(?=[a-z_])", b""),
    (rb"\b\d+(?:(_)\d+)(?:(_)\d+)?(?:(_)\d+)?\b", b"0"),
)


class DartAdapter(Adapter):
    # `_chains` does without: this grammar's chains are not nested.
    CHAIN: ClassVar = {}

    def imports(self, node: Node) -> Iterator[Fact]:
        uri = parts_of_type(node, "uri", "configurable_uri")[0]
        uri = uri.children[0] if uri.type == "configurable_uri" else uri
        specifier = self.literal(uri.children[0]) or ""
        module, is_relative = specifier, ":" not in specifier
        if is_relative:
            path = posixpath.join(posixpath.dirname(self.module_path), specifier)
            module = posixpath.normpath(path).removesuffix(".dart")
        fact = {**self.import_fact(uri, specifier, module), "relative": is_relative}
        shown = [
            self.text(name)
            for combinator in parts_of_type(node, "combinator")
            if combinator.children[0].type == "show"
            for name in parts(combinator)
        ]
        if node.type == "part_directive":
            # A part has no other way to be named, so it says nothing of the style of imports.
            yield {**fact, "form": "effect", "relative": False}
        elif node.type == "library_export":
            yield {**fact, "form": "reexport"}
        elif alias := "".join(map(self.text, parts_of_type(node, "identifier"))):
            self.bindings.setdefault(alias, module)
            is_deferred = any(child.type == "deferred" for child in node.children)
            yield {**fact, "form": "module", "alias": alias, "dynamic": is_deferred}
        elif not shown:
            yield {**fact, "form": "wildcard"}
        else:
            for name in shown:
                self.bindings.setdefault(name, f"{module}.{name}")
                yield {**fact, "form": "member", "name": name, "target": f"{module}.{name}"}

    def calls(self, node: Node) -> Iterator[Fact]:
        if node.type in _CONSTRUCTIONS:
            for given in parts_of_type(node, "arguments"):
                yield {**self._call(self._head(node), node.children[0], given), "constructs": True}
            return
        place: Fact = {}
        if node.type == "function_body":
            # `=> f()`, whose node is the function too, and so is not placed inside it.
            inside = ("function", "async") if _is_async(node) else ("function",)
            place = {**self.names_inside("function", node), "inside": inside}
        for name, callee, given in self._chains(node):
            is_last = given.end_byte == node.end_byte
            awaited = is_last and node.type == "await_expression"
            yield {**self._call(name, callee, given), **place, "awaited": awaited}

    def classes(self, node: Node) -> Iterator[Fact]:
        body = node.children[-1]
        yield {
            **self._definition(node, node),
            **self.named(bases=tuple(self._bases(node)), decorators=self._annotations(node)),
            "members": tuple(dict.fromkeys(self._members(body))),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        statement = node
        if node.parent and node.parent.type in ("method_signature", "declaration"):
            statement = node.parent
        body = statement.next_named_sibling
        lists = parts_of_type(node, "formal_parameter_list")
        parameters = [parameter for each in lists for parameter in self._parameters(each)]
        result = list(takewhile(_is_of_result, node.children))
        returns = self._content[node.start_byte : result[-1].end_byte] if result else b""
        yield {
            **self._definition(node, statement),
            **self.named(decorators=self._annotations(statement)),
            "parameters": tuple(name for name, _ in parameters),
            "optional": tuple(name for name, is_optional in parameters if is_optional),
            "returns": returns.decode(errors="replace"),
            "async": bool(body and body.type == "function_body" and _is_async(body)),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        fact = {"line": line_of(node)}
        if node.type == "rethrow_expression":
            yield fact
            return
        error = next(parts(node))
        made = [(name, given) for name, _, given in self._chains(node)]
        made += [(self._head(error), given) for given in parts_of_type(error, "arguments")]
        name, given = made[0] if made else (self._head(error), None)
        caught = self._caught_around(node)
        values = [self.text(value) for _, value in self._arguments(given)]
        yield {
            **fact,
            **self.named(name=name),
            "handling": caught is not None and bool(made) and name.partition(".")[0] != caught,
            "chained": caught in values,
        }

    def handlers(self, node: Node) -> Iterator[Fact]:
        for clause in _clauses(node):
            yield {
                **self.named(catches=tuple(self._type_names(clause))),
                "line": line_of(clause[0]),
                "empty": not list(parts(clause[-1])),
            }

    def literal(self, node: Node) -> str | None:
        match = _STRING.fullmatch(self.text(node)) if node.type == "string_literal" else None
        return match[2] if match else None

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        return rewrite(content, _NEW_SYNTAX)

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        if node.type == "function_expression":
            return {}
        owner = node.prev_named_sibling if context == "function" else node
        if owner and owner.type == "method_signature":
            owner = next(parts(owner), None)
        name = self._name(owner) if owner else ""
        return {context: name} if name else {}

    def _chains(self, node: Node) -> Iterator[tuple[str, Node, Node]]:
        """Each call that the children spell: its name, the node that ends it, and its arguments."""
        name, target, callee = "?", "", node
        for child in node.children:
            if child.is_extra:
                continue
            if child.type not in _LINKS:
                name, target, callee = self._head(child), "", child
                name += "()" if child.type in _CONSTRUCTIONS else ""
                continue
            if child.type == "cascade_section":
                name = target = target or name
            for link in parts(child) if child.type in ("selector", "cascade_section") else [child]:
                if link.type == "argument_part":
                    yield name, callee, link.children[-1]
                    name += "()"
                elif link.type in _LINKS:
                    last = link.children[-1]
                    name += f".{self.text(last)}" if last.type == "identifier" else "[]"
                    callee = link
                name = name if len(name) < _MAX_NAME else "?"

    def _head(self, node: Node) -> str:
        if node.type in _CONSTRUCTIONS:
            return ".".join(map(self.text, parts_of_type(node, "type_identifier", "identifier")))
        return self.text(node) if node.type in _WORDS else "?"

    def _call(self, name: str, callee: Node, given: Node) -> Fact:
        labelled = list(self._arguments(given))
        options: list[tuple[str, Node | None]] = [each for each in labelled if each[0]]
        method = name.rpartition(".")[2]
        return {
            **self.call_fact(callee, [value for label, value in labelled if not label], options),
            "written": None,
            **self.named(name=name),
            "method": method,
            # `A.b()` may be a named constructor or a static method, so only `A()` is certain.
            "constructs": method.lstrip("_")[:1].isupper() and method.isidentifier(),
        }

    def _arguments(self, given: Node | None) -> Iterator[tuple[str, Node]]:
        """Each argument's name, if it has one, and its value where that is a single node."""
        for argument in parts(given):
            inner = list(parts(argument))
            label = self.text(inner.pop(0)).rstrip(": ") if argument.type != "argument" else ""
            yield label, inner[0] if len(inner) == 1 else argument

    def _caught_around(self, node: Node) -> str | None:
        """The variable of the handler around a node: empty if it has none, None outside one."""
        while (outer := node.parent) and outer.type not in _BODIES:
            for clause in _clauses(outer) if outer.type == "try_statement" else ():
                if clause[-1] == node:
                    names = next(parts(clause[-2]), None)
                    return self.text(next(parts(names), None))
            node = outer
        return None

    def _type_names(self, nodes: Iterable[Node]) -> list[str]:
        """The types in a run of siblings, where `a.B` is three of them."""
        names: list[str] = []
        previous = ""
        for node in nodes:
            if node.type == "type_identifier":
                prefix = f"{names.pop()}." if previous == "." and names else ""
                names.append(prefix + self.text(node))
            previous = node.type
        return names

    def _bases(self, node: Node) -> Iterator[str]:
        yield from self._type_names(node.children)
        for clause in parts(node):
            if clause.type.startswith(("superclass", "interfaces", "mixins", "mixin_application")):
                yield from self._bases(clause)

    def _members(self, node: Node) -> Iterator[str]:
        for member in parts(node):
            if member.type in ("declaration", "method_signature") or member.type.endswith("_list"):
                yield from self._members(member)
            elif member.type.endswith("signature"):
                yield self._name(member)
            elif member.type.startswith(("initialized_identifier", "static_final", "enum_const")):
                yield self.text(parts_of_type(member, "identifier")[0])

    def _parameters(self, node: Node) -> Iterator[tuple[str, bool]]:
        is_required = node.type == "formal_parameter_list"
        for child in node.children:
            if child.type == "optional_formal_parameters":
                yield from self._parameters(child)
            elif child.type == "formal_parameter":
                holders = parts_of_type(child, "constructor_param", "super_formal_parameter")
                names = parts_of_type(holders[0] if holders else child, "identifier")
                before = child.prev_sibling
                is_optional = not is_required and not (before and before.type == "required")
                yield self.text(names[-1] if names else child), is_optional

    def _name(self, node: Node) -> str:
        if node.type == "operator_signature":
            return self.text(node.children[-2])
        holder = next(iter(parts_of_type(node, "mixin_application_class")), node)
        words = takewhile(lambda part: part.type != "formal_parameter_list", parts(holder))
        return ".".join(self.text(word) for word in words if word.type == "identifier")

    def _definition(self, node: Node, statement: Node) -> Fact:
        name = self._name(node)
        before = statement.prev_named_sibling
        while before and before.type == "annotation":
            before = before.prev_named_sibling
        return {
            "line": line_of(node.child_by_field_name("name") or node),
            "name": name,
            "exported": not name.startswith("_") and "._" not in name,
            "documented": bool(before and before.type == "documentation_comment"),
        }

    def _annotations(self, statement: Node) -> tuple[str, ...]:
        annotations = parts_of_type(statement, "annotation")
        before = statement.prev_named_sibling
        while before and (before.type == "annotation" or before.is_extra):
            annotations[:0] = [] if before.is_extra else [before]
            before = before.prev_named_sibling
        return tuple(self.field(annotation, "name") for annotation in annotations)


def _clauses(statement: Node) -> Iterator[list[Node]]:
    """The nodes of each `on` or `catch` of a `try`, ending with its block."""
    clause: list[Node] = []
    for child in statement.children:
        if child.type in ("on", "catch_clause") or (clause and not child.is_extra):
            clause.append(child)
        if clause and child.type == "block":
            yield clause
            clause = []


def _is_async(body: Node) -> bool:
    return body.children[0].type.startswith("async")


def _is_of_result(node: Node) -> bool:
    return "type" in node.type or node.type in (".", "?")


ADAPTER = DartAdapter

"""Java."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from stillroom.source.adapters.base import line_of, parts, parts_of_type
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.adapters.throwing import Catch, ThrowingAdapter
from stillroom.source.adapters.typed import Link, child_of_type
from stillroom.source.facts import Fact

_INTERFACE_BODIES = ("interface_body", "annotation_type_body")
_NEW_SYNTAX = (
    # A module import, and an annotation before `...`.
    (rb"^import (module) (?=\w)|(@[\w.]++) *\.\.\.", b""),
    # In a pattern: `final`, a record's qualifier, and further unnamed alternatives.
    (rb"\bcase (final) |\b(?:instanceof|case) ((?:\w++\.)++)\w+\(", b""),
    (rb"\bcase [\w.]+ _((?:, [\w.]+ _)++)", b""),
)


class JavaAdapter(ThrowingAdapter):
    CATCH = "catch_clause"
    FUNCTIONS = ("lambda_expression", "class_body")
    MEMBER_ACCESSES = ("method_invocation", "field_access")

    def link(self, node: Node) -> Link | None:
        match node.type:
            case "method_invocation":
                owner = node.child_by_field_name("object")
                return owner, f"{'.' if owner else ''}{self.field(node, 'name')}()"
            case "field_access":
                return node.child_by_field_name("object"), f".{self.field(node, 'field')}"
            case "scoped_identifier" | "scoped_type_identifier":
                return node.children[0], f".{self.text(node.children[-1])}"
            case "object_creation_expression":
                return node.child_by_field_name("type"), "()"
            case "array_access":
                return node.children[0], "[]"
            case "generic_type" | "parenthesized_expression":
                return next(parts(node), None), ""
            case "cast_expression" | "annotated_type":
                return node.children[-1], ""
        return None

    def imports(self, node: Node) -> Iterator[Fact]:
        path = self.dotted(next(parts(node), None))
        yield self.package_import(node, path, bool(child_of_type(node, "asterisk")))

    def calls(self, node: Node) -> Iterator[Fact]:
        arguments = list(parts(node.child_by_field_name("arguments")))
        if created := node.child_by_field_name("type"):
            yield {**self.call_fact(created, arguments, []), "constructs": True}
        elif delegate := node.child_by_field_name("constructor"):
            yield self.call_fact(delegate, arguments, [])
        elif method := node.child_by_field_name("name"):
            yield self.call_of(self.dotted(node).removesuffix("()"), method, arguments, [])

    def classes(self, node: Node) -> Iterator[Fact]:
        clauses = parts_of_type(node, "superclass", "super_interfaces", "extends_interfaces")
        bases = [
            base
            for clause in clauses
            for base in parts(child_of_type(clause, "type_list") or clause)
        ]
        members = self._names_defined_in(node.child_by_field_name("body"))
        yield {
            **self._definition(node),
            **self.named(bases=tuple(map(self.dotted, bases)), decorators=self._annotations(node)),
            "members": (*self._parameters(node), *dict.fromkeys(members)),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        yield {
            **self._definition(node),
            **self.named(decorators=self._annotations(node)),
            "parameters": self._parameters(node),
            "returns": self.field(node, "type"),
        }

    def catch(self, node: Node) -> Catch:
        parameter = child_of_type(node, "catch_formal_parameter")
        return Catch(
            types=list(parts(child_of_type(parameter, "catch_type"))),
            variable=self.field(parameter, "name") if parameter else "",
            body=node.child_by_field_name("body"),
        )

    def literal(self, node: Node) -> str | None:
        if node.type != "string_literal":
            return None
        return "".join(map(self.text, node.children[1:-1]))

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        return rewrite(content, _NEW_SYNTAX)

    def definitions(self) -> Iterable[tuple[str, str]]:
        header = child_of_type(self.root, "package_declaration")
        package = self.text(child_of_type(header, "scoped_identifier", "identifier"))
        for node in self.root.children:
            if package and (name := self.field(node, "name")):
                yield name, f"{package}.{name}"

    def _definition(self, node: Node) -> Fact:
        name, modifiers = node.child_by_field_name("name"), child_of_type(node, "modifiers")
        is_exported = bool(child_of_type(modifiers, "public", "protected"))
        if not is_exported and not child_of_type(modifiers, "private"):
            is_exported = bool((outer := node.parent) and outer.type in _INTERFACE_BODIES)
        return {
            "line": line_of(name or node),
            "name": self.text(name),
            "exported": is_exported,
            "documented": self.follows_doc_comment(node),
        }

    def _annotations(self, node: Node) -> tuple[str, ...]:
        found = parts_of_type(child_of_type(node, "modifiers"), "annotation", "marker_annotation")
        return tuple(self.field(annotation, "name") for annotation in found)

    def _parameters(self, node: Node) -> tuple[str, ...]:
        listed = node.child_by_field_name("parameters")
        return tuple(
            self.field(child_of_type(parameter, "variable_declarator") or parameter, "name")
            for parameter in parts_of_type(listed, "formal_parameter", "spread_parameter")
        )

    def _names_defined_in(self, body: Node | None) -> Iterator[str]:
        for member in parts(body):
            if member.type == "enum_body_declarations":
                yield from self._names_defined_in(member)
            elif "constructor" not in member.type:
                declared = member.children_by_field_name("declarator") or [member]
                yield from filter(None, (self.field(each, "name") for each in declared))


ADAPTER = JavaAdapter

"""Kotlin. Its grammar names almost no fields, so parts are found by their type."""

from collections.abc import Iterable, Iterator

from tree_sitter import Node

from stillroom.source.adapters.base import line_of, parts, parts_of_type
from stillroom.source.adapters.kotlin_syntax import respell
from stillroom.source.adapters.throwing import Catch, ThrowingAdapter
from stillroom.source.adapters.typed import Link, Options, child_of_type
from stillroom.source.facts import Fact

_NAMED_DECLARATIONS = ("class_declaration", "object_declaration", "function_declaration")
_UNNAMED = {"companion_object": "Companion", "secondary_constructor": "constructor"}
_TYPES = ("user_type", "nullable_type", "not_nullable_type", "function_type", "parenthesized_type")
# The grammar reads `a + f<T>(x)` as a call of `a + f`.
_OPERATIONS = (
    "additive_expression", "multiplicative_expression", "prefix_expression", "infix_expression",
    "elvis_expression", "range_expression", "spread_expression",
)  # fmt: skip


class KotlinAdapter(ThrowingAdapter):
    CATCH = "catch_block"
    FUNCTIONS = ("function_declaration", "anonymous_function", "class_body")
    MEMBER_ACCESSES = ("navigation_expression",)

    mask_new_syntax = staticmethod(respell)

    def link(self, node: Node) -> Link | None:
        match node.type:
            case "navigation_expression":
                return node.children[0], f".{self.text(node.children[-1].children[-1]).strip('`')}"
            case "call_expression":
                return node.children[0], "()"
            case "indexing_expression":
                return node.children[0], "[]"
            case "postfix_expression" | "parenthesized_expression" | "as_expression":
                return next(parts(node), None), ""
            case "constructor_invocation" | "explicit_delegation" | "delegation_specifier":
                return next(parts(node), None), ""
            case "user_type" | "identifier":
                words = parts_of_type(node, "type_identifier", "simple_identifier")
                return None, ".".join(self.text(word).strip("`") for word in words)
            case "simple_identifier":
                return None, self.text(node).strip("`")
            case "this_expression" | "super_expression":
                return None, node.type.removesuffix("_expression")
        return (node.children[-1], "") if node.type in _OPERATIONS else None

    def imports(self, node: Node) -> Iterator[Fact]:
        path = self.dotted(child_of_type(node, "identifier"))
        alias = self.text(child_of_type(child_of_type(node, "import_alias"), "type_identifier"))
        yield self.package_import(node, path, bool(child_of_type(node, "wildcard_import")), alias)

    def calls(self, node: Node) -> Iterator[Fact]:
        suffix = child_of_type(node, "call_suffix") or node
        arguments, hidden = [], {}
        options: Options = []
        for argument in parts(child_of_type(suffix, "value_arguments")):
            value = argument.children[-1]
            if child_of_type(argument, "="):
                options.append((self.text(child_of_type(argument, "simple_identifier")), value))
            elif value.type == "spread_expression":
                hidden["arguments"] = self.text(value)
            else:
                arguments.append(value)
        arguments += parts_of_type(suffix, "annotated_lambda")
        fact = self.call_fact(node.children[0], arguments, options)
        # Nothing but the capital tells a constructor from a function.
        yield {**fact, "hidden": hidden, "constructs": fact["method"][:1].isupper()}

    def classes(self, node: Node) -> Iterator[Fact]:
        bases = tuple(map(self.dotted, parts_of_type(node, "delegation_specifier")))
        properties = [
            self._name(parameter)
            for parameter in parts(child_of_type(node, "primary_constructor"))
            if child_of_type(parameter, "binding_pattern_kind")
        ]
        yield {
            **self._definition(node),
            **self.named(bases=bases, decorators=self._annotations(node)),
            "members": tuple(dict.fromkeys([*properties, *self._names_defined_in(node)])),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        listed = child_of_type(node, "function_value_parameters")
        parameters, optional = [], []
        for child in listed.children if listed else ():
            if child.type == "parameter":
                parameters.append(self._name(child))
            elif child.type == "=":
                optional += parameters[-1:]
        yield {
            **self._definition(node),
            **self.named(decorators=self._annotations(node)),
            "parameters": tuple(parameters),
            "optional": tuple(optional),
            "returns": self.text(child_of_type(node, *_TYPES)),
            "async": "suspend" in self._modifiers(node),
        }

    def catch(self, node: Node) -> Catch:
        return Catch(
            types=parts_of_type(node, *_TYPES),
            variable=self._name(node),
            body=child_of_type(node, "statements"),
        )

    def literal(self, node: Node) -> str | None:
        if node.type != "string_literal":
            return None
        text = self.text(node)
        return text[3:-3] if text.startswith('"""') else text[1:-1]

    def definitions(self) -> Iterable[tuple[str, str]]:
        header = child_of_type(self.root, "package_header")
        if package := self.dotted(child_of_type(header, "identifier")):
            for name in map(self._name, parts_of_type(self.root, *_NAMED_DECLARATIONS)):
                yield name, f"{package}.{name}"

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        name = self._name(node)
        return {context: name} if name else {}

    def _name(self, node: Node) -> str:
        return self.dotted(_name_node(node)) or _UNNAMED.get(node.type, "")

    def _definition(self, node: Node) -> Fact:
        return {
            "line": line_of(_name_node(node) or child_of_type(node, "constructor") or node),
            "name": self._name(node),
            "exported": not self._modifiers(node) & {"private", "internal"},
            "documented": self.follows_doc_comment(node),
        }

    def _modifiers(self, node: Node) -> set[str]:
        return set(map(self.text, parts(child_of_type(node, "modifiers"))))

    def _annotations(self, node: Node) -> tuple[str, ...]:
        return tuple(
            self.dotted(each)
            for annotation in parts_of_type(child_of_type(node, "modifiers"), "annotation")
            for each in parts_of_type(annotation, "user_type", "constructor_invocation")
        )

    def _names_defined_in(self, owner: Node) -> Iterator[str]:
        for member in parts(child_of_type(owner, "class_body", "enum_class_body")):
            if member.type == "companion_object":
                yield self._name(member)
                yield from self._names_defined_in(member)
            elif member.type in (*_NAMED_DECLARATIONS, "property_declaration", "enum_entry"):
                yield self._name(child_of_type(member, "variable_declaration") or member)


def _name_node(node: Node) -> Node | None:
    return child_of_type(node, "type_identifier", "simple_identifier")


ADAPTER = KotlinAdapter

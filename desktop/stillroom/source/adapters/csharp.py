"""C#."""

from collections.abc import Iterator

from tree_sitter import Node

from stillroom.source.adapters.base import line_of, parts, parts_of_type
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.adapters.throwing import Catch, ThrowingAdapter
from stillroom.source.adapters.typed import Link, Options, child_of_type
from stillroom.source.facts import Fact

_STRINGS = (
    "string_literal", "verbatim_string_literal", "raw_string_literal",
    "interpolated_string_expression",
)  # fmt: skip
_NOT_MEMBERS = ("constructor_declaration", "destructor_declaration")


class CSharpAdapter(ThrowingAdapter):
    CATCH = "catch_clause"
    FUNCTIONS = ("lambda_expression", "anonymous_method_expression", "local_function_statement")
    MEMBER_ACCESSES = ("member_access_expression", "conditional_access_expression")

    def link(self, node: Node) -> Link | None:
        match node.type:
            case "member_access_expression" | "qualified_name":
                return node.children[0], f".{self.dotted(node.children[-1])}"
            case "member_binding_expression":
                return _receiver_of(node), f".{self.dotted(node.children[-1])}"
            case "element_binding_expression":
                return _receiver_of(node), "[]"
            case "element_access_expression":
                return node.children[0], "[]"
            case "invocation_expression":
                return node.children[0], "()"
            case "object_creation_expression" | "implicit_object_creation_expression":
                return _created_type(node), "()"
            case "generic_name" | "nullable_type" | "primary_constructor_base_type":
                return node.children[0], ""
            case "parenthesized_expression" | "postfix_unary_expression" | "await_expression":
                return next(parts(node), None), ""
            case "alias_qualified_name" | "cast_expression" | "conditional_access_expression":
                return node.children[-1], ""
        return None

    def imports(self, node: Node) -> Iterator[Fact]:
        path, alias = self.dotted(list(parts(node))[-1]), self.field(node, "name")
        if alias:
            self.bindings.setdefault(alias, path)
            yield {**self.import_fact(node, path, path), "form": "module", "alias": alias}
            return
        namespace, name = path, ""
        if child_of_type(node, "static") and "." in path:
            namespace, _, name = path.rpartition(".")
        yield {**self.import_fact(node, namespace, namespace, name), "form": "wildcard"}

    def calls(self, node: Node) -> Iterator[Fact]:
        arguments, options = self._arguments(node)
        if node.type == "invocation_expression":
            fact = self.call_fact(node.children[0], arguments, options)
            if fact["name"] != "nameof":
                yield {**fact, "awaited": self._is_awaited(node)}
        elif delegate := child_of_type(node, "base", "this"):
            yield self.call_fact(delegate, arguments, options)
        else:
            name = self.dotted(_created_type(node))
            yield {**self.call_of(name, node.children[0], arguments, options), "constructs": True}

    def classes(self, node: Node) -> Iterator[Fact]:
        listed = parts(child_of_type(node, "base_list"))
        bases = tuple(self.dotted(base) for base in listed if base.type != "argument_list")
        members = list(self._names_defined_in(node.child_by_field_name("body")))
        if node.type == "record_declaration":
            members[:0] = self._parameters(node)
        fact = {
            **self._definition(node),
            **self.named(bases=bases, decorators=self._attributes(node)),
            "members": tuple(dict.fromkeys(members)),
        }
        if "partial" in self._modifiers(node):
            elsewhere = f"another part of {fact['name']}"
            fact["hidden"] = dict.fromkeys(("bases", "members", "decorators"), elsewhere)
        yield fact

    def functions(self, node: Node) -> Iterator[Fact]:
        listed = parts_of_type(child_of_type(node, "parameter_list"), "parameter")
        optional = [parameter for parameter in listed if child_of_type(parameter, "=")]
        yield {
            **self._definition(node),
            **self.named(decorators=self._attributes(node)),
            "parameters": self._parameters(node),
            "optional": tuple(self.field(parameter, "name") for parameter in optional),
            "returns": self.field(node, "returns") or self.field(node, "type"),
            "async": "async" in self._modifiers(node),
        }

    def catch(self, node: Node) -> Catch:
        body = node.child_by_field_name("body")
        if declaration := child_of_type(node, "catch_declaration"):
            types = declaration.children_by_field_name("type")
            return Catch(types, self.field(declaration, "name"), body)
        return Catch([], "", body)

    def literal(self, node: Node) -> str | None:
        if node.type not in _STRINGS:
            return None
        text = self.text(node).lstrip("@$").removesuffix("u8")
        return text.strip('"') if text.startswith('"""') else text[1:-1]

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        # A variable that is named `async`.
        return rewrite(content, [(rb"\b(a)sync(?=[;,)]| [=?&|])", b"x")])

    def _arguments(self, node: Node) -> tuple[list[Node], Options]:
        arguments = []
        options: Options = []
        for argument in parts_of_type(child_of_type(node, "argument_list"), "argument"):
            if name := self.field(argument, "name"):
                options.append((name, argument.children[-1]))
            else:
                arguments.append(argument.children[-1])
        initializer = child_of_type(node, "initializer_expression")
        for assignment in parts_of_type(initializer, "assignment_expression"):
            if assignment.children[0].type == "identifier":
                options.append((self.field(assignment, "left"), assignment.children[-1]))
        return arguments, options

    def _is_awaited(self, call: Node) -> bool:
        """In `await a.B().C()` that is `C`, unless `C` is only `ConfigureAwait`."""
        outer = call.parent
        if outer and self.field(outer, "name") == "ConfigureAwait" and outer.parent:
            outer = outer.parent.parent
        while outer and outer.type == "conditional_access_expression":
            outer = outer.parent
        return bool(outer and outer.type == "await_expression")

    def _definition(self, node: Node) -> Fact:
        name, modifiers = node.child_by_field_name("name"), self._modifiers(node)
        is_exported = bool(modifiers & {"public", "protected"})
        if not is_exported and (body := node.parent) and (owner := body.parent):
            is_exported = owner.type == "interface_declaration"
        return {
            "line": line_of(name or node),
            "name": self.text(name),
            "exported": is_exported and "private" not in modifiers,
            "documented": self.follows_doc_comment(node),
        }

    def _modifiers(self, node: Node) -> set[str]:
        return set(map(self.text, parts_of_type(node, "modifier")))

    def _attributes(self, node: Node) -> tuple[str, ...]:
        return tuple(
            self.dotted(attribute.child_by_field_name("name"))
            for listed in parts_of_type(node, "attribute_list")
            for attribute in parts_of_type(listed, "attribute")
        )

    def _parameters(self, node: Node) -> tuple[str, ...]:
        # The name of a `params` array stands directly in the list.
        listed = child_of_type(node, "parameter_list")
        owners = [*parts_of_type(listed, "parameter"), listed] if listed else []
        return tuple(filter(None, (self.field(owner, "name") for owner in owners)))

    def _names_defined_in(self, body: Node | None) -> Iterator[str]:
        for member in parts(body):
            if member.type.endswith("_declaration") and member.type not in _NOT_MEMBERS:
                variables = child_of_type(member, "variable_declaration")
                declared = parts_of_type(variables, "variable_declarator") or [member]
                yield from filter(None, (self.field(each, "name") for each in declared))


def _receiver_of(binding: Node) -> Node | None:
    """The `a` of `a?.b`, which the grammar sets beside the whole of what follows the `?`."""
    outer = binding.parent
    while outer and outer.start_byte == binding.start_byte:
        outer = outer.parent
    return outer.child_by_field_name("condition") if outer else None


def _created_type(creation: Node) -> Node:
    """The type after `new` or, for `new()`, that of what it is assigned to. Else the `new`."""
    if named := creation.child_by_field_name("type"):
        return named
    outer = creation.parent
    if outer and outer.type == "variable_declarator":
        outer = outer.parent
    is_declared = outer and outer.type in ("variable_declaration", "property_declaration")
    return (
        outer.child_by_field_name("type") if outer and is_declared else None
    ) or creation.children[0]


ADAPTER = CSharpAdapter

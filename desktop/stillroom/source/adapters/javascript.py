"""JavaScript and TypeScript, with JSX."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import enclosing, follows_comment, line_of, parts, parts_of_type
from stillroom.source.adapters.flow import erase_types
from stillroom.source.adapters.javascript_modules import ModulesAdapter, module_name
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.adapters.typescript_signatures import separate_signatures
from stillroom.source.facts import Fact

_ANONYMOUS = ("arrow_function", "function_expression", "generator_function")
_FUNCTIONS = (*_ANONYMOUS, "function_declaration", "method_definition")
_WRAPPERS = ("as_expression", "satisfies_expression", "parenthesized_expression")
# Arguments that cannot be an object of options.
_NOT_OPTIONS = (
    *_ANONYMOUS, "string", "template_string", "number", "true", "false", "null", "undefined",
    "array", "regex",
)  # fmt: skip
_BUILT_IN_ERRORS = ("Error", "TypeError", "RangeError", "SyntaxError", "ReferenceError")
_NEW_SYNTAX = (
    # TypeScript's `<in T, out U>` and `export type * from`.
    (rb"(?:[<,]\s*|\*/\s*|^[ \t]*)((?:in out|in|out) )(?=[A-Z])|^export (type )(?=\*)", b""),
    # A module's type as a type argument.
    (rb"<typeof (import\([^()\n]*\))", b"m"),
    # A default export that is declared with no name and no body.
    (
        rb"^(export default function ?)(?=(?:<.*>)?\([^()]*\): (?:[^{};\n]|\{[^{}]*\})+;)",
        b"declare function f",
    ),
    # A reserved word as the name of an export.
    (
        rb"\bas (null|true|false|function|class|void|enum|catch|delete|new|in|instanceof|typeof"
        rb"|switch|throw|try|finally|if|for|while|do|with|this|const|return)(?=\s*[,}])",
        b"_",
    ),
    # Type arguments of a template's tag, as in sql<Row>`…`.
    (rb"(?<=[\w)])(<[^`\n]{1,300}>)(?=`)", b""),
    # A member that is named as an operator, below one with no semicolon.
    (rb"^[ \t]+(in|instanceof)(?=\??:)", b"_"),
    # An ampersand in the text of an element.
    (rb"(?<!&)(&)(?![&=]|#?\w+;)(?=[^<>{};]{0,500}[<>{])", b"|"),
    (rb"(&&)(?=[^<>{}();]{0,500}</)", b"||"),
)


class JavaScriptAdapter(ModulesAdapter):
    CHAIN: ClassVar = {
        "member_expression": ("object", "property"),
        "nested_type_identifier": ("module", "name"),
        "call_expression": ("function", "()"),
        "new_expression": ("constructor", "()"),
        "subscript_expression": ("object", "[]"),
        "generic_type": ("name", ""),
        "instantiation_expression": ("", ""),
        "non_null_expression": ("", ""),
        "await_expression": ("", ""),
        **dict.fromkeys(_WRAPPERS, ("", "")),
    }

    def calls(self, node: Node) -> Iterator[Fact]:
        if node.type.startswith("jsx"):
            yield from self._element(node)
            return
        constructs = node.type == "new_expression"
        callee = node.child_by_field_name("constructor" if constructs else "function")
        assert callee
        given = node.child_by_field_name("arguments")
        arguments = [given] if given and given.type != "arguments" else list(parts(given))
        spreads = [argument for argument in arguments if argument.type == "spread_element"]
        options, hidden_by = self._options(arguments)
        counted = [argument for argument in arguments if argument not in spreads]
        fact = self.call_fact(callee, counted, options, hidden_by)
        if spreads:
            fact.setdefault("hidden", {})["arguments"] = self.text(spreads[0])
        # The grammar reads `await f<T>()` as a call of `await f`.
        awaited = self.follows(node, b"await") or callee.type == "await_expression"
        yield {**fact, "constructs": constructs, "awaited": awaited}

    def classes(self, node: Node) -> Iterator[Fact]:
        bases: list[Node] = []
        for heritage in parts_of_type(node, "class_heritage"):
            for part in parts(heritage):
                is_clause = part.type in ("extends_clause", "implements_clause")
                bases += parts(part) if is_clause else [part]
        names = tuple(self.dotted(base) for base in bases if base.type != "type_arguments")
        members = (
            self.field(member, "name") or self.field(member, "property")
            for member in parts(node.child_by_field_name("body"))
        )
        yield {
            **self._definition(node),
            **self.named(bases=names, decorators=self._decorators(node)),
            "members": tuple(filter(None, members)),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        lone = node.child_by_field_name("parameter")
        nodes = [lone] if lone else parts(node.child_by_field_name("parameters"))
        parameters = [self._parameter(parameter) for parameter in nodes]
        yield {
            **self._definition(node),
            **self.named(decorators=self._decorators(node)),
            "parameters": tuple(name for name, _ in parameters),
            "optional": tuple(name for name, is_optional in parameters if is_optional),
            "returns": self.field(node, "return_type").removeprefix(":").strip(),
            "async": any(child.type == "async" for child in node.children),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        error = _unwrap(next(parts(node)))
        name = self.dotted(error).removesuffix("()")
        fact = {**self.named(name=name), "line": line_of(node)}
        if error.type in ("new_expression", "call_expression"):
            handler = enclosing(node, "catch_clause", _FUNCTIONS)
            caught = self.field(handler, "parameter") if handler else ""
            arguments = list(parts(error.child_by_field_name("arguments")))
            options, hidden_by = self._options(arguments)
            hands_on = name not in _BUILT_IN_ERRORS and any(
                self.text(_unwrap(argument)) == caught for argument in arguments
            )
            fact["handling"] = handler is not None
            fact["chained"] = hands_on or "cause" in dict(options)
            if hidden_by and len(arguments) > 1:
                fact["hidden"] = {"chained": hidden_by}
        yield fact

    def handlers(self, node: Node) -> Iterator[Fact]:
        yield {"line": line_of(node), "empty": not list(parts(node.child_by_field_name("body")))}

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        code = erase_types(content) if b"@flow" in content else separate_signatures(content)
        return rewrite(code, _NEW_SYNTAX)

    def definitions(self) -> Iterable[tuple[str, str]]:
        module = module_name(self.module_path)
        for statement in self.root.children:
            declaration = statement.child_by_field_name("declaration") or statement
            for node in parts_of_type(declaration, "variable_declarator") or [declaration]:
                name = self.field(node, "name")
                value = node.child_by_field_name("value")
                if name and (value is None or value.type in _ANONYMOUS):
                    yield name, f"{module}.{name}"

    def variables(self) -> Iterable[str]:
        exported = (each.child_by_field_name("declaration") for each in self.root.children)
        nodes = (node for each in exported for node in parts_of_type(each, "variable_declarator"))
        return filter(str.isidentifier, (self.field(node, "name") for node in nodes))

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        name = self._name(node)
        return {context: name} if name else {}

    def _name(self, node: Node) -> str:
        """A definition's own name, or that of the variable or field which holds it."""
        if name := self.field(node, "name"):
            return name
        outer = node.parent
        if outer and outer.type.endswith(("variable_declarator", "field_definition")):
            return self.field(outer, "name") or self.field(outer, "property")
        return ""

    def _definition(self, node: Node) -> Fact:
        statement = node
        while (outer := statement.parent) and outer.type.endswith(
            ("variable_declarator", "lexical_declaration", "export_statement")
        ):
            statement = outer
        return {
            "line": line_of(node.child_by_field_name("name") or node),
            "name": self._name(node),
            "exported": statement.type == "export_statement",
            "documented": follows_comment(statement),
        }

    def _decorators(self, node: Node) -> tuple[str, ...]:
        decorators = node.children_by_field_name("decorator")
        if node.type == "method_definition":
            before = node.prev_named_sibling
            while before and before.type in ("decorator", "comment"):
                decorators[:0] = [] if before.is_extra else [before]
                before = before.prev_named_sibling
        elif (outer := node.parent) and outer.type == "export_statement":
            decorators[:0] = outer.children_by_field_name("decorator")
        return tuple(self.dotted(next(parts(each), None)).removesuffix("()") for each in decorators)

    def _parameter(self, node: Node) -> tuple[str, bool]:
        name = self.field(node, "pattern") or self.field(node, "left") or self.text(node)
        has_default = node.child_by_field_name("value") is not None
        return name, has_default or node.type in ("optional_parameter", "assignment_pattern")

    def _options(self, arguments: list[Node]) -> tuple[list[tuple[str, Node | None]], str]:
        """The keys of the object literals among the arguments, and what may hold more."""
        options: list[tuple[str, Node | None]] = []
        hidden_by = ""
        values = [_unwrap(argument) for argument in arguments]
        for entry in (
            entry for value in values if value.type == "object" for entry in parts(value)
        ):
            key = entry.child_by_field_name("key") or entry.child_by_field_name("name") or entry
            if key.type in ("spread_element", "computed_property_name"):
                hidden_by = self.text(key)
            else:
                name = self.literal(key) or self.text(key)
                options.append((name, entry.child_by_field_name("value")))
        last = next((value for value in reversed(values) if value.type not in _ANONYMOUS), None)
        if last and last.type != "object" and last.type not in _NOT_OPTIONS:
            hidden_by = self.text(last)
        return options, hidden_by

    def _element(self, node: Node) -> Iterator[Fact]:
        """A JSX element is a call of its component, with its attributes as keywords."""
        name = node.child_by_field_name("name")
        if name is None:
            return
        options: list[tuple[str, Node | None]] = []
        for attribute in parts_of_type(node, "jsx_attribute"):
            key, *values = parts(attribute)
            value = values[0] if values else None
            if value and value.type == "jsx_expression":
                value = next(parts(value), None)
            options.append((self.text(key), value))
        spread = "".join(map(self.text, parts_of_type(node, "jsx_expression")[:1]))
        yield {**self.call_fact(name, [], options, spread), "constructs": True, "element": True}


def _unwrap(node: Node) -> Node:
    while node.type in _WRAPPERS:
        node = next(parts(node))
    return node


ADAPTER = JavaScriptAdapter

"""Python."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, enclosing, line_of, parts, parts_of_type
from stillroom.source.facts import Fact

_DEFINITIONS = ("function_definition", "class_definition")
_DEFAULTED = ("default_parameter", "typed_default_parameter")


class PythonAdapter(Adapter):
    CHAIN: ClassVar = {
        "attribute": ("object", "attribute"),
        "call": ("function", "()"),
        "subscript": ("value", "[]"),
        "parenthesized_expression": ("", ""),
        # The grammar sometimes reads `*f(x)` as a call of `*f`.
        "list_splat": ("", ""),
    }

    def imports(self, node: Node) -> Iterator[Fact]:
        if node.type == "import_statement":
            for item in node.children_by_field_name("name"):
                module, alias = self._name_and_alias(item)
                if alias:
                    self.bindings.setdefault(alias, module)
                yield {**self.import_fact(item, module, module), "form": "module", "alias": alias}
            return
        specifier = "".join(self.field(node, "module_name").split()) or "__future__"
        module = self._absolute(specifier)
        if parts_of_type(node, "wildcard_import"):
            yield {**self.import_fact(node, specifier, module), "form": "wildcard"}
        for item in node.children_by_field_name("name"):
            name, alias = self._name_and_alias(item)
            self.bindings.setdefault(alias or name, f"{module}.{name}")
            fact = self.import_fact(node, specifier, module, name)
            yield {**fact, "form": "member", "alias": alias}

    def calls(self, node: Node) -> Iterator[Fact]:
        callee, argument_list = node.child_by_field_name("function"), node.children[-1]
        assert callee
        arguments, hidden_by, has_splat = [], "", ""
        options: list[tuple[str, Node | None]] = []
        is_list = argument_list.type == "argument_list"
        for argument in parts(argument_list) if is_list else [argument_list]:
            kind = argument.type
            if kind == "keyword_argument":
                options.append((self.field(argument, "name"), argument.children[-1]))
            elif kind == "dictionary_splat":
                hidden_by = self.text(argument)
            elif kind == "list_splat":
                has_splat = self.text(argument)
            else:
                arguments.append(argument)
        fact = self.call_fact(callee, arguments, options, hidden_by or has_splat)
        if has_splat:
            fact.setdefault("hidden", {})["arguments"] = has_splat
        fact["awaited"] = self.follows(node, b"await")
        yield fact

    def classes(self, node: Node) -> Iterator[Fact]:
        bases = tuple(
            self.dotted(base).removesuffix("[]")
            for base in parts(node.child_by_field_name("superclasses"))
            if base.type not in ("keyword_argument", "dictionary_splat")
        )
        yield {
            **self._definition(node),
            **self.named(bases=bases, decorators=self._decorators(node)),
            "members": tuple(self._names_defined_in(node.child_by_field_name("body"))),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        parameters = [
            (self._parameter_name(parameter), parameter.type in _DEFAULTED)
            for parameter in parts(node.child_by_field_name("parameters"))
            if parameter.type != "positional_separator"
        ]
        yield {
            **self._definition(node),
            **self.named(decorators=self._decorators(node)),
            "parameters": tuple(name for name, _ in parameters),
            "optional": tuple(name for name, has_default in parameters if has_default),
            "returns": self.field(node, "return_type"),
            "async": node.children[0].type == "async",
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        error = next(parts(node), None)
        name = self.dotted(error).removesuffix("()") if error else ""
        handler = enclosing(node, "except_clause", _DEFINITIONS)
        # A variable may hold the caught error itself, or one whose cause is already set.
        is_new = bool(error and error.type == "call") or name.rpartition(".")[2][:1].isupper()
        is_caught = name.endswith(".with_traceback") and "(" not in name
        yield {
            **self.named(name=name),
            "line": line_of(node),
            "handling": bool(handler) and is_new and not is_caught,
            "chained": node.child_by_field_name("cause") is not None,
        }

    def handlers(self, node: Node) -> Iterator[Fact]:
        caught = node.children_by_field_name("value")
        if caught and caught[0].type == "as_pattern":
            caught = caught[0].children[:1]
        if caught and caught[0].type == "tuple":
            caught = list(parts(caught[0]))
        statements = [part for block in parts_of_type(node, "block") for part in parts(block)]
        yield {
            **self.named(catches=tuple(map(self.dotted, caught))),
            "line": line_of(node),
            "empty": all(self.text(statement) in ("pass", "...") for statement in statements),
        }

    def literal(self, node: Node) -> str | None:
        if node.type != "string":
            return None
        return "".join(map(self.text, node.children[1:-1]))

    def definitions(self) -> Iterable[tuple[str, str]]:
        module = self.module_path.removesuffix("/__init__").replace("/", ".")
        for statement in self.root.children:
            node = statement.child_by_field_name("definition") or statement
            if node.type in _DEFINITIONS:
                name = self.field(node, "name")
                yield name, f"{module}.{name}"

    def variables(self) -> Iterable[str]:
        targets = (self.field(each, "left") for each in parts_of_type(self.root, "assignment"))
        return filter(str.isidentifier, targets)

    def _absolute(self, specifier: str) -> str:
        name = specifier.lstrip(".")
        levels = len(specifier) - len(name)
        package = self.module_path.split("/")[:-levels]
        return ".".join(filter(None, [*package, name])) if levels and package else specifier

    def _name_and_alias(self, item: Node) -> tuple[str, str]:
        if item.type == "aliased_import":
            return self.field(item, "name"), self.field(item, "alias")
        return self.text(item), ""

    def _definition(self, node: Node) -> Fact:
        name = self.field(node, "name")
        first = next(parts(node.child_by_field_name("body")), None)
        return {
            "line": line_of(node),
            "name": name,
            "exported": not name.startswith("_"),
            "documented": bool(first and first.type == "string"),
        }

    def _decorators(self, node: Node) -> tuple[str, ...]:
        outer = node.parent
        if not outer or outer.type != "decorated_definition":
            return ()
        return tuple(
            self.dotted(next(parts(decorator), None)).removesuffix("()")
            for decorator in parts_of_type(outer, "decorator")
        )

    def _names_defined_in(self, body: Node | None) -> Iterator[str]:
        for statement in parts(body):
            node = statement.child_by_field_name("definition") or statement
            if node.type in _DEFINITIONS:
                yield self.field(node, "name")
            elif node.type == "assignment":
                yield self.field(node, "left")

    def _parameter_name(self, parameter: Node) -> str:
        has_more = parameter.type in (*_DEFAULTED, "typed_parameter")
        return self.text(parameter.children[0] if has_more else parameter)


ADAPTER = PythonAdapter

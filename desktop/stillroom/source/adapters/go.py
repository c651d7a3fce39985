"""Go. A struct or interface is a class, and making an error with `fmt` or `errors` is a raise."""

import re
from collections.abc import Iterator
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import (
    Adapter,
    enclosing,
    follows_comment,
    line_of,
    parts,
    parts_of_type,
)
from stillroom.source.facts import Fact

_ERROR_VARIABLE = re.compile(r"(err\d*|err[A-Z]\w*|[a-z]\w*Err(or)?)")
# These name other things too, so they are errors only where they are compared with nil.
_SHORT_ERROR_VARIABLE = re.compile(r"er?\d?")
_ERROR_MAKER = re.compile(r"panic|fmt\.Errorf|(.*/)?x?errors\.(New|Errorf|Wrap|Wrapf)")
_VERSION = re.compile(r"[/.]v\d+$")
_WRAP_VERB = re.compile(r"%(\[\d+\])?w")
_SPECIAL_ALIASES = {".": "wildcard", "_": "effect"}


class GoAdapter(Adapter):
    CHAIN: ClassVar = {
        "selector_expression": ("operand", "field"),
        "qualified_type": ("package", "name"),
        "call_expression": ("function", "()"),
        "index_expression": ("operand", "[]"),
        "generic_type": ("type", ""),
        "pointer_type": ("", ""),
        "parenthesized_expression": ("", ""),
    }

    def imports(self, node: Node) -> Iterator[Fact]:
        module, alias = self.field(node, "path")[1:-1], self.field(node, "name")
        fact = self.import_fact(node, module, module)
        if alias in _SPECIAL_ALIASES:
            yield {**fact, "form": _SPECIAL_ALIASES[alias]}
            return
        # A package's real name is in its own source. By custom it is the path's last word.
        usual = _VERSION.sub("", module).rpartition("/")[2].removeprefix("go-").removesuffix("-go")
        self.bindings.setdefault(alias or usual, module)
        yield {**fact, "form": "module", "alias": alias}

    def calls(self, node: Node) -> Iterator[Fact]:
        callee = node.children[0]
        if node.type == "composite_literal":
            elements = list(parts(node.child_by_field_name("body")))
            options: list[tuple[str, Node | None]] = [
                (self.field(element, "key"), next(parts(element.children[-1]), None))
                for element in elements
                if element.type == "keyed_element"
            ]
            fact = self.call_fact(callee, [] if options else elements, options)
            yield {**fact, "constructs": True}
        elif node.type == "type_conversion_expression":
            # The grammar cannot tell `f[T](x)` from a conversion.
            yield self.call_fact(callee, node.children_by_field_name("operand"), [])
        else:
            arguments = list(parts(node.child_by_field_name("arguments")))
            is_spread = bool(arguments) and arguments[-1].type == "variadic_argument"
            hidden = {"arguments": self.text(arguments.pop())} if is_spread else None
            yield {**self.call_fact(callee, arguments, []), "hidden": hidden}

    def classes(self, node: Node) -> Iterator[Fact]:
        body = node.child_by_field_name("type")
        bases, members = [], []
        for item in parts(next(iter(parts_of_type(body, "field_declaration_list")), body)):
            names = item.children_by_field_name("name")
            members += [self.text(name) for name in names]
            if not names:
                bases.append(self.dotted(next(parts(item), None)))
        declaration = node.parent
        yield {
            **self._definition(node),
            **self.named(bases=tuple(bases)),
            "members": tuple(members),
            "documented": follows_comment(node)
            or bool(declaration and follows_comment(declaration)),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        yield {
            **self._definition(node),
            "class": self._receiver(node),
            "parameters": tuple(
                self.text(name)
                for parameter in parts(node.child_by_field_name("parameters"))
                for name in parameter.children_by_field_name("name")
            ),
            "returns": self.field(node, "result"),
            "documented": follows_comment(node),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        name = self.resolve(self.field(node, "function"))
        if not _ERROR_MAKER.fullmatch(name):
            return
        arguments = list(parts(node.child_by_field_name("arguments")))
        fact = {**self.named(name=self.field(node, "function")), "line": line_of(node)}
        if name != "panic" and arguments:
            template = self.literal(arguments[0])
            fact["handling"] = any(map(self._is_error, arguments))
            fact["chained"] = ".Wrap" in name or bool(_WRAP_VERB.search(template or ""))
            if template is None and name.endswith("Errorf"):
                fact["hidden"] = {"chained": self.text(arguments[0])}
        yield fact

    def handlers(self, node: Node) -> Iterator[Fact]:
        tested = self._tested(node)
        if _ERROR_VARIABLE.fullmatch(tested) or _SHORT_ERROR_VARIABLE.fullmatch(tested):
            body = node.child_by_field_name("consequence")
            yield {"line": line_of(node), "empty": not list(parts(body))}

    def literal(self, node: Node) -> str | None:
        return self.text(node)[1:-1] if node.type.endswith("string_literal") else None

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        names = super().names_inside(context, node)
        receiver = self._receiver(node)
        return {**names, "class": receiver} if receiver else names

    def _is_error(self, argument: Node) -> bool:
        name = self.text(argument).removesuffix(".Error()")
        if not _SHORT_ERROR_VARIABLE.fullmatch(name):
            return bool(_ERROR_VARIABLE.fullmatch(name))
        test = enclosing(argument, "if_statement", ())
        while test and self._tested(test) != name:
            test = enclosing(test, "if_statement", ())
        return test is not None

    def _tested(self, statement: Node) -> str:
        """The `a` of `if a != nil`."""
        condition = statement.child_by_field_name("condition")
        if (
            condition
            and self.field(condition, "operator") + self.field(condition, "right") == "!=nil"
        ):
            return self.field(condition, "left")
        return ""

    def _receiver(self, node: Node) -> str:
        receiver = next(parts(node.child_by_field_name("receiver")), None)
        return self.dotted(receiver.child_by_field_name("type")) if receiver else ""

    def _definition(self, node: Node) -> Fact:
        name = self.field(node, "name")
        return {"line": line_of(node), "name": name, "exported": name[:1].isupper()}


ADAPTER = GoAdapter

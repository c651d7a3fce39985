"""Swift. Structs, enums, actors, extensions and protocols are classes, and labels are keywords."""

from collections.abc import Iterator
from typing import ClassVar

from tree_sitter import Node

from stillroom.source.adapters.base import Adapter, enclosing, line_of, parts, parts_of_type
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.facts import Fact

_FUNCTIONS = ("function_declaration", "init_declaration", "lambda_literal")
_UNNAMED = {"deinit_declaration": "deinit", "subscript_declaration": "subscript"}
_IMPORTED_KINDS = ("typealias", "struct", "class", "enum", "protocol", "let", "var", "func")
_PRIVATE = ("private", "fileprivate")
# The grammar reads `a + f(x)` as a call of `a + f`, so an operation stands for its last operand.
_OPERATIONS = (
    "additive_expression", "multiplicative_expression", "comparison_expression",
    "equality_expression", "conjunction_expression", "disjunction_expression", "bitwise_operation",
    "nil_coalescing_expression", "infix_expression", "range_expression", "ternary_expression",
    "open_start_range_expression", "prefix_expression", "try_expression", "await_expression",
)  # fmt: skip
_WORDS = ("simple_identifier", "self_expression", "super_expression")
_MAX_CHAIN = 24
_NEW_SYNTAX = (
    # Conditional compilation, which the grammar knows only between statements.
    (rb"^[ \t]*(#(?:if|elseif|else|endif|error|warning)\b.*)", b""),
    # The empty tuple as a value.
    (rb"(?:[\w?!]\(|[:,=] |return )(\(\))(?=[ \t]*(?:[),}]|\r?$))", b"V"),
    # Ownership, isolation and typed throws.
    (rb"[:>=] (sending|consume|isolated) (?=[\w@(\[])|(nonisolated\(\w+\))", b""),
    (rb"\bthrows(\([\w. ]+\))|[:,&] (~)(?=Copyable|Escapable)", b""),
    # A macro as a default value, and a parameter with no name in a type.
    (rb"= (#)(?=_)|[(,] ?(_)(?=: \w)", b"a"),
    # Patterns after the first in one `catch`.
    (rb"\bcatch [\w. ]+(,[\w., ]+)\{", b""),
)


class SwiftAdapter(Adapter):
    # `dotted` does without: this grammar's chains have no fields to follow.
    CHAIN: ClassVar = {}

    def imports(self, node: Node) -> Iterator[Fact]:
        path = self.text(parts_of_type(node, "identifier")[0])
        if any(child.type in _IMPORTED_KINDS for child in node.children):
            module, _, name = path.rpartition(".")
            self.bindings.setdefault(name, path)
            yield {**self.import_fact(node, module, module, name), "form": "member"}
        else:
            form = "reexport" if "_exported" in self._attributes(node) else "wildcard"
            yield {**self.import_fact(node, path, path), "form": form}

    def calls(self, node: Node) -> Iterator[Fact]:
        callee, *rest = parts(node)
        if not rest or self._is_subscript(node) or self.text(callee) == "defer":
            return
        labelled = list(self._arguments(rest[-1]))
        options: list[tuple[str, Node | None]] = [each for each in labelled if each[0]]
        fact = self.call_fact(callee, [value for label, value in labelled if not label], options)
        if node.type == "macro_invocation":
            fact["name"] = fact["method"] = f"#{fact['method']}"
        method = fact["method"]
        is_type = method.lstrip("_")[:1].isupper() and not method.startswith(("XCTA", "XCTF"))
        yield {**fact, "constructs": is_type or method == "init", "awaited": _is_awaited(node)}

    def classes(self, node: Node) -> Iterator[Fact]:
        bases = tuple(
            self.dotted(base.child_by_field_name("inherits_from"))
            for base in parts_of_type(node, "inheritance_specifier")
        )
        yield {
            **self._definition(node),
            **self.named(bases=bases, decorators=self._attributes(node)),
            "members": tuple(self._members(node.child_by_field_name("body"))),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        parameters: list[str] = []
        optional, returns, previous = [], "", ""
        for child in node.children:
            if child.type == "parameter":
                parameters.append(self.field(child, "name"))
            elif child.type == "=":
                optional += parameters[-1:]
            elif previous == "->":
                returns = self.text(child)
            previous = child.type
        yield {
            **self._definition(node),
            **self.named(decorators=self._attributes(node)),
            "parameters": tuple(parameters),
            "optional": tuple(optional),
            "returns": returns,
            "async": any(child.type == "async" for child in node.children),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        *_, error = parts(node)
        name = self.dotted(error).removesuffix("()")
        handler = enclosing(node, "catch_block", _FUNCTIONS)
        caught = self._caught_names(handler) if handler else set()
        # A variable, or a member of one, may hold the caught error itself.
        is_new = name.partition(".")[0] not in caught and (
            error.type == "call_expression" or not name[:1].islower()
        )
        yield {
            **self.named(name=name),
            "line": line_of(node),
            "handling": bool(handler) and is_new,
            "chained": is_new and self._hands_on(error, caught),
        }

    def handlers(self, node: Node) -> Iterator[Fact]:
        types = parts_of_type(node.child_by_field_name("error"), "user_type")
        yield {
            **self.named(catches=tuple(map(self.dotted, types))),
            "line": line_of(node),
            "empty": not parts_of_type(node, "statements"),
        }

    def literal(self, node: Node) -> str | None:
        if not node.type.endswith("string_literal"):
            return None
        text = self.text(node).strip("#")
        return text[3:-3] if text.startswith('"""') else text[1:-1]

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        return rewrite(content, _NEW_SYNTAX)

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        is_accessor = node.type in ("computed_property", "willset_didset_block")
        name = self._name(node.parent if is_accessor and node.parent else node)
        return {context: name} if name else {}

    def dotted(self, node: Node | None) -> str:
        tail = ""
        for _ in range(_MAX_CHAIN):
            if node is None:
                break
            if node.type in _WORDS:
                return self.text(node) + tail
            if node.type == "user_type":
                return ".".join(map(self.text, parts_of_type(node, "type_identifier"))) + tail
            first, last = node.child(0), node.child(node.child_count - 1) if node.children else None
            if node.type == "navigation_expression" and last:
                tail, node = f".{self.field(last, 'suffix')}{tail}", first
            elif node.type in ("call_expression", "constructor_expression"):
                tail, node = ("[]" if self._is_subscript(node) else "()") + tail, first
            elif node.type == "postfix_expression":
                node = first
            elif first and first.type == ".":
                # `.red`, whose type the compiler infers.
                return f"?.{self.dotted(last)}{tail}"
            else:
                node = last if node.type in _OPERATIONS else None
        return "?" + tail

    def _is_subscript(self, call: Node) -> bool:
        return self._content.startswith(b"[", call.children[-1].start_byte)

    def _arguments(self, suffix: Node) -> Iterator[tuple[str, Node]]:
        """Each argument's label, if it has one, and its value. Trailing closures count."""
        label = ""
        for part in parts(suffix):
            if part.type == "simple_identifier":
                label = self.text(part)
            elif part.type == "lambda_literal":
                yield label, part
            for argument in parts_of_type(part, "value_argument"):
                if value := argument.child_by_field_name("value"):
                    yield self.field(argument, "name"), value

    def _caught_names(self, handler: Node) -> set[str]:
        names: set[str] = set()
        patterns = handler.children_by_field_name("error")
        if not patterns:
            return {"error"}
        while patterns:
            pattern = patterns.pop()
            names.update(map(self.text, parts_of_type(pattern, "simple_identifier")))
            patterns += parts_of_type(pattern, "pattern")
        return names

    def _hands_on(self, error: Node, caught: set[str]) -> bool:
        """Whether the caught error is an argument, at any depth: `A.b(reason: .c(error))`."""
        values = [error]
        while values:
            value = values.pop()
            if value.type == "call_expression":
                values += [argument for _, argument in self._arguments(value.children[-1])]
            elif value.type == "dictionary_literal":
                values += value.children_by_field_name("value")
            elif self.text(value) in caught:
                return True
        return False

    def _name(self, node: Node) -> str:
        name = node.child_by_field_name("name")
        if name and name.type == "pattern":
            name = name.child_by_field_name("bound_identifier")
        is_type = name and name.type == "user_type"
        return _UNNAMED.get(node.type) or (self.dotted(name) if is_type else self.text(name))

    def _members(self, body: Node | None) -> Iterator[str]:
        for member in parts(body):
            if member.type == "enum_entry":
                yield from map(self.text, member.children_by_field_name("name"))
            elif member.type.endswith("property_declaration"):
                patterns = member.children_by_field_name("name")
                yield from filter(None, (self.field(each, "bound_identifier") for each in patterns))
            elif name := self._name(member):
                yield name

    def _definition(self, node: Node) -> Fact:
        modifiers = [part for each in parts_of_type(node, "modifiers") for part in parts(each)]
        before = node.prev_named_sibling
        return {
            "line": line_of(next(child for child in node.children if child.type != "modifiers")),
            "name": self._name(node),
            "exported": not any(self.text(modifier) in _PRIVATE for modifier in modifiers),
            "documented": bool(
                before and self._content.startswith((b"///", b"/**"), before.start_byte)
            ),
        }

    def _attributes(self, node: Node) -> tuple[str, ...]:
        return tuple(
            self.dotted(next(parts(attribute), None))
            for modifiers in parts_of_type(node, "modifiers")
            for attribute in parts_of_type(modifiers, "attribute")
        )


def _is_awaited(call: Node) -> bool:
    """The grammar puts `await` around the call, or around its callee."""
    outer = call.parent
    return call.children[0].type == "await_expression" or bool(
        outer and outer.type == "await_expression"
    )


ADAPTER = SwiftAdapter

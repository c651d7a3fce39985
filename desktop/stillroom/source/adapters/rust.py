"""Rust. A path keeps its `::`. An `Err` pattern is a handler, and making an `Err` is a raise."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from stillroom.source.adapters.base import line_of, parts, parts_of_type
from stillroom.source.adapters.rewriting import rewrite
from stillroom.source.adapters.rust_macros import TokenCall, arguments_among, calls_among
from stillroom.source.adapters.typed import (
    Link,
    Options,
    TypedAdapter,
    child_of_type,
    descendants,
    is_comment,
)
from stillroom.source.facts import Fact

_PATH = re.compile(r"\w+(?:::\w+)*")
_DOC = re.compile(r"///(?!/)|/\*\*(?![*/])|#\[doc\s*=")
_RELATIVE = ("self", "super")
_CONVERSIONS = re.compile(r"(\(\))?(\.into\(\))?$")
_NAMED_BY_FIRST_PART = (
    "generic_function", "generic_type", "generic_type_with_turbofish", "bracketed_type",
    "try_expression", "parenthesized_expression", "struct_expression", "struct_pattern",
    "tuple_struct_pattern",
)  # fmt: skip
_NEW_SYNTAX = (
    (rb"\b(safe) (?:fn|static) ", b""),
    # Macros that are named like a keyword or a type.
    (rb"\b(?:(t)ry|(s)tr)![(\[]", b"x"),
    # An attribute on a field of a pattern.
    (rb"[{,]\s*+(#\[cfg\([^\]\n]*\])\s*+(?:ref |mut )*\w+\s*[,}]", b""),
)


class RustAdapter(TypedAdapter):
    def link(self, node: Node) -> Link | None:
        match node.type:
            case "field_expression":
                return node.children[0], f".{self.field(node, 'field')}"
            case "scoped_identifier" | "scoped_type_identifier":
                path = node.child_by_field_name("path")
                return path, f"{'::' if path else ''}{self.field(node, 'name')}"
            case "call_expression":
                return node.children[0], "()"
            case "macro_invocation":
                return node.children[0], "!()"
            case "index_expression":
                return node.children[0], "[]"
            case "await_expression":
                return node.children[0], ".await"
            case "reference_type" | "qualified_type" | "dynamic_type":
                return node.children[-1], ""
        return (next(parts(node), None), "") if node.type in _NAMED_BY_FIRST_PART else None

    def imports(self, node: Node) -> Iterator[Fact]:
        name = self.field(node, "name")
        if node.type == "mod_item":
            yield {**self._import(node, ["self", name]), "form": "effect"}
        elif node.type == "extern_crate_declaration":
            yield self._binding_import(node, [name], self.field(node, "alias"))
        else:
            yield from self._uses(node)

    def calls(self, node: Node) -> Iterator[Fact]:
        callee = node.children[0]
        if node.type == "macro_invocation":
            macro = TokenCall(f"{self.dotted(callee)}!", node.start_byte, callee, node.children[-1])
            for name, start, last_word, brackets in calls_among(macro, self.text):
                fact = self.call_of(name, last_word, *arguments_among(brackets, self.text))
                # With the macro's span, a fix for a call inside it would replace the whole macro.
                yield {**fact, "span": (start, brackets.end_byte)}
        elif node.type == "struct_expression":
            yield self._struct_literal(callee, node.children[-1])
        else:
            arguments = [part for part in parts(node.children[-1]) if part.type != "attribute_item"]
            fact = self.call_fact(callee, arguments, [])
            outer = node.parent
            is_awaited = bool(outer and outer.type == "await_expression")
            yield {**fact, "method": fact["method"].rpartition("::")[2], "awaited": is_awaited}

    def classes(self, node: Node) -> Iterator[Fact]:
        blocks = self._impl_blocks.get(self.field(node, "name"), [])
        traits = [trait for block in blocks for trait in block.children_by_field_name("trait")]
        traits[:0] = [b for b in parts(node.child_by_field_name("bounds")) if b.type != "lifetime"]
        attributes, derived = self._attributes(node)
        bases = tuple(dict.fromkeys([*derived, *map(self.dotted, traits)]))
        members = (
            self.field(member, "name")
            for owner in (node, *blocks)
            for member in parts(owner.child_by_field_name("body"))
        )
        yield {
            **self._definition(node),
            **self.named(bases=bases, decorators=(*attributes, *derived)),
            "members": tuple(filter(None, dict.fromkeys(members))),
        }

    def functions(self, node: Node) -> Iterator[Fact]:
        listed = parts_of_type(
            node.child_by_field_name("parameters"), "self_parameter", "parameter"
        )
        yield {
            **self._definition(node),
            **self.named(decorators=self._attributes(node)[0]),
            "parameters": tuple(self.field(each, "pattern") or "self" for each in listed),
            "returns": self.field(node, "return_type"),
            "async": bool(child_of_type(child_of_type(node, "function_modifiers"), "async")),
        }

    def raises(self, node: Node) -> Iterator[Fact]:
        error, caught = node, _pattern_handled_at(node)
        if node.type == "call_expression":
            error = next(parts(node.children[-1]), node)
        if error.type == "closure_expression":
            caught, error = error.child_by_field_name("parameters"), error.children[-1]
            error = next(reversed(list(parts(error))), error) if error.type == "block" else error
        name = _CONVERSIONS.sub("", self.dotted(error))
        fact = {**self.named(name=name), "line": node.children[0].end_point.row + 1}
        if caught and name != "panic!":
            names = {self.text(each) for each in descendants(caught) if each.type == "identifier"}
            variables = {each for each in names if not each[0].isupper()}
            # A bare variable may hold the caught error itself.
            fact["handling"] = not (name.isidentifier() and name.islower())
            fact["chained"] = any(self.text(each) in variables for each in _values_in(error))
        yield fact

    def handlers(self, node: Node) -> Iterator[Fact]:
        pattern = _err_pattern(node)
        body = node.child_by_field_name("value") or node.child_by_field_name("consequence")
        names = (self.dotted(inner) for inner in list(parts(pattern))[1:])
        yield {
            **self.named(catches=tuple(n for n in names if n.rpartition("::")[2][:1].isupper())),
            "line": line_of(node),
            "empty": bool(
                body and body.type in ("block", "unit_expression") and not any(parts(body))
            ),
        }

    def literal(self, node: Node) -> str | None:
        if not node.type.endswith("string_literal"):
            return None
        text = self.text(node)
        return text[text.find('"') + 1 : text.rfind('"')]

    @staticmethod
    def mask_new_syntax(content: bytes) -> bytes:
        return rewrite(content, _NEW_SYNTAX)

    def names_inside(self, context: str, node: Node) -> dict[str, str]:
        if node.type == "impl_item":
            return {context: self._implementer(node)}
        return super().names_inside(context, node)

    def _uses(self, statement: Node) -> Iterator[Fact]:
        is_public = self.text(child_of_type(statement, "visibility_modifier")).startswith("pub")
        waiting: list[tuple[list[str], Node]]
        waiting = [([], tree) for tree in statement.children_by_field_name("argument")]
        while waiting:
            prefix, tree = waiting.pop()
            if tree.type == "use_list":
                waiting += [(prefix, branch) for branch in reversed(list(parts(tree)))]
            elif tree.type == "scoped_use_list":
                path = self._path(tree.child_by_field_name("path"))
                waiting.append(([*prefix, *path], tree.children[-1]))
            elif tree.type == "use_wildcard":
                path = [*prefix, *self._path(next(parts(tree), None))]
                yield {**self._import(statement, path), "form": "wildcard"}
            else:
                is_renamed = tree.type == "use_as_clause"
                path = [*prefix, *self._path(tree.children[0] if is_renamed else tree)]
                fact = self._binding_import(statement, path, self.field(tree, "alias"))
                yield {**fact, "form": "reexport"} if is_public else fact

    def _path(self, node: Node | None) -> list[str]:
        return self.dotted(node).split("::") if node else []

    def _binding_import(self, node: Node, path: list[str], alias: str) -> Fact:
        *module, name = path
        if name == "self" or not module:
            fact = {**self._import(node, module or path), "form": "module"}
        else:
            fact = {**self._import(node, module, name), "form": "member"}
        if alias == "_":
            return {**fact, "form": "effect"}
        self.bindings.setdefault(alias or fact["target"].rpartition("::")[2], fact["target"])
        return {**fact, "alias": alias}

    def _import(self, node: Node, path: list[str], name: str = "") -> Fact:
        is_relative = bool(path) and path[0] in _RELATIVE
        module = "::".join(self._seen_from_file(node, path) if is_relative else path)
        fact = self.import_fact(node, "::".join(path), module, name)
        target = f"{fact['module']}::{name}" if name else fact["module"]
        return {**fact, "target": target, "relative": is_relative}

    def _seen_from_file(self, node: Node, path: list[str]) -> list[str]:
        """Inside `mod tests { … }`, `super` is the file itself."""
        inline: list[str] = []
        outer = node.parent
        while outer:
            if outer.type == "mod_item":
                inline.insert(0, self.field(outer, "name"))
            outer = outer.parent
        rest = path[1:] if path[0] == "self" else path
        while inline and rest[:1] == ["super"]:
            inline, rest = inline[:-1], rest[1:]
        return rest if rest[:1] == ["super"] else ["self", *inline, *rest]

    def _struct_literal(self, struct: Node, body: Node) -> Fact:
        options: Options = [
            (self.field(each, "field") or self.text(each.children[-1]), each.children[-1])
            for each in parts_of_type(body, "field_initializer", "shorthand_field_initializer")
        ]
        rest = self.text(child_of_type(body, "base_field_initializer"))
        # What comes from `Default` is what the code chose not to set.
        fact = self.call_fact(struct, [], options, "" if rest.endswith("::default()") else rest)
        return {**fact, "method": fact["method"].rpartition("::")[2], "constructs": True}

    def _definition(self, node: Node) -> Fact:
        owner = body.parent if (body := node.parent) else None
        holder = owner if owner and owner.type == "trait_item" else node
        return {
            "line": line_of(node),
            "name": self.field(node, "name"),
            "exported": self.text(child_of_type(holder, "visibility_modifier")) == "pub",
            "documented": any(_DOC.match(self.text(each)) for each in _heading(node)),
        }

    def _attributes(self, node: Node) -> tuple[tuple[str, ...], list[str]]:
        """The names of an item's attributes, and the traits that it derives."""
        names, derived = [], []
        for item in reversed(list(_heading(node))):
            if attribute := child_of_type(item, "attribute"):
                names.append(self.text(attribute.children[0]))
                if names[-1] in ("derive", "cfg_attr"):
                    listed = self.text(attribute).partition("derive(")[2].partition(")")[0]
                    derived += _PATH.findall(listed)
        return tuple(dict.fromkeys(names)), derived

    def _implementer(self, block: Node) -> str:
        return self.dotted(block.child_by_field_name("type")).rpartition("::")[2]

    @cached_property
    def _impl_blocks(self) -> dict[str, list[Node]]:
        blocks: dict[str, list[Node]] = {}
        waiting = [self.root]
        while waiting:
            for item in parts_of_type(waiting.pop(), "impl_item", "mod_item", "function_item"):
                if item.type == "impl_item":
                    blocks.setdefault(self._implementer(item), []).append(item)
                else:
                    waiting += item.children_by_field_name("body")
        return blocks


def _heading(item: Node) -> Iterator[Node]:
    """The attributes and comments above an item, nearest first."""
    before = item.prev_sibling
    while before and (before.type == "attribute_item" or is_comment(before)):
        yield before
        before = before.prev_sibling


def _values_in(error: Node) -> Iterator[Node]:
    return (node for node in descendants(error) if node.type == "identifier")


def _err_pattern(node: Node) -> Node | None:
    """The `Err(…)` of a match arm or an `if let`."""
    holder = node.child_by_field_name("pattern") or node.child_by_field_name("condition")
    pattern = child_of_type(holder, "tuple_struct_pattern")
    return pattern if pattern and pattern.children[0].text == b"Err" else None


def _pattern_handled_at(node: Node) -> Node | None:
    while (outer := node.parent) and outer.type not in ("function_item", "closure_expression"):
        is_body = outer.type == "match_arm" or node == outer.child_by_field_name("consequence")
        if is_body and (pattern := _err_pattern(outer)):
            return pattern
        node = outer
    return None


ADAPTER = RustAdapter

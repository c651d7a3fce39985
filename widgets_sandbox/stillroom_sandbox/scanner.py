"""Tells an author what the sandbox will block, and what to use instead.

This is lint. Containment never depends on it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from pathlib import PurePosixPath

from tree_sitter import Node

from stillroom_sandbox import scan_rules as rules
from stillroom_sandbox.scan_rules import Rule
from stillroom_sandbox.syntax import nodes_of

# The line, counted from 0, the text at fault, and the rule.
_Hit = tuple[int, str, Rule]

_OUTSIDE = re.compile(r"\s*(?!data:)([a-z][a-z0-9+.-]*:|[/\\]{2})", re.IGNORECASE)
_CSS_COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
_CSS_ADDRESS = re.compile(
    r"""url\(\s*(?:"([^"]*)|'([^']*)|([^)\s]*))|@import\s*["']([^"']*)""", re.IGNORECASE
)
_SCRIPT_TYPES = ("", "module", "text/javascript", "application/javascript")
# The field in which each kind of node declares a name.
_DECLARING_FIELDS = {
    "variable_declarator": "name",
    "function_declaration": "name",
    "class_declaration": "name",
    "import_specifier": "name",
    "arrow_function": "parameter",
    "catch_clause": "parameter",
    "for_in_statement": "left",
    "assignment_pattern": "left",
    "pair_pattern": "value",
}


@dataclass(frozen=True, order=True)
class Finding:
    file: str
    line: int
    message: str
    instead: str


def scan(files: Mapping[str, bytes]) -> list[Finding]:
    scanners = {".html": _html, ".htm": _html, ".css": _css, ".js": _script, ".mjs": _script}
    findings = set()
    for path, content in files.items():
        if scanner := scanners.get(PurePosixPath(path).suffix.lower()):
            try:
                hits = list(scanner(content.decode("utf-8-sig", errors="replace")))
            except TimeoutError:
                hits = [(0, "This file", rules.TOO_TANGLED)]
            for row, subject, rule in hits:
                message = f"{subject[:80]} {rule.problem}."
                findings.add(Finding(path, row + 1, message, rule.instead))
    return sorted(findings)


def _html(source: str) -> Iterator[_Hit]:
    for tag in nodes_of("html", source):
        if tag.type not in ("start_tag", "self_closing_tag"):
            continue
        name = "".join(map(_text, _children(tag, "tag_name"))).lower()
        if rule := rules.ELEMENTS.get(name):
            yield tag.start_point.row, f"<{name}>", rule
        attributes = {}
        for attribute in _children(tag, "attribute"):
            key = _text(attribute.named_child(0)).lower()
            value = attribute.named_children[-1] if attribute.named_child_count > 1 else None
            attributes[key] = unescape(_unquoted(value))
            yield from _shifted(_attribute(name, key, attributes[key]), attribute)
        body = tag.next_named_sibling if name in ("script", "style") else None
        if body is None or body.type != "raw_text":
            continue
        if name == "style":
            yield from _shifted(_css(_text(body)), body)
        elif attributes.get("type", "").lower() in _SCRIPT_TYPES:
            yield from _shifted(_script(_text(body)), body)


def _attribute(element: str, name: str, value: str) -> Iterator[_Hit]:
    if name.startswith("on"):
        yield from _script(value)
    elif name == "style":
        yield from _css(value)
    elif name in rules.ADDRESS_ATTRIBUTES and _OUTSIDE.match(value):
        yield 0, value, rules.NAVIGATION if element in ("a", "form") else rules.OUTSIDE_RESOURCE
    elif name == "http-equiv" and value.lower() == "refresh":
        yield 0, "<meta refresh>", rules.NAVIGATION


def _css(source: str) -> Iterator[_Hit]:
    code = _CSS_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    row = position = 0
    for match in _CSS_ADDRESS.finditer(code):
        row += code.count("\n", position, match.start())
        position = match.start()
        address = "".join(match.groups(""))
        if _OUTSIDE.match(address):
            yield row, address, rules.OUTSIDE_RESOURCE


def _script(source: str) -> Iterator[_Hit]:
    nodes = list(nodes_of("javascript", source))
    own_names = {name for node in nodes for name in _names_declared_by(node)}
    for node in nodes:
        for subject, rule in _uses(node):
            # `window.alert` is the browser's, whatever else is named `alert`.
            name = subject.partition(".")[0]
            if name not in own_names or not _starts_with(node, name):
                yield node.start_point.row, subject, rule


def _starts_with(node: Node, name: str) -> bool:
    while node.child_count:
        node = node.children[0]
    return _text(node) == name


def _names_declared_by(node: Node) -> list[str]:
    if node.type in ("formal_parameters", "array_pattern", "rest_pattern"):
        return list(map(_text, _children(node, "identifier")))
    if node.type == "shorthand_property_identifier_pattern":
        return [_text(node)]
    return [_field(node, _DECLARING_FIELDS[node.type])] if node.type in _DECLARING_FIELDS else []


def _uses(node: Node) -> Iterator[tuple[str, Rule]]:
    match node.type:
        case "identifier" | "member_expression" | "subscript_expression":
            name = _global_name(node)
            if rule := rules.GLOBALS.get(name):
                yield name, rule
        case "call_expression":
            yield from _call(node)
        case "import_statement" | "export_statement":
            yield from _resource(node.child_by_field_name("source"))
        case "assignment_expression":
            left = node.child_by_field_name("left")
            if left and _global_name(left) == "location.href":
                yield "location.href", rules.NAVIGATION
            elif left and _field(left, "property") in rules.ADDRESS_ATTRIBUTES:
                yield from _resource(node.child_by_field_name("right"))


def _call(node: Node) -> Iterator[tuple[str, Rule]]:
    function = node.child_by_field_name("function")
    arguments = node.child_by_field_name("arguments")
    if not (function and arguments and arguments.named_children):
        return
    name, first = _global_name(function), arguments.named_children[0]
    if name in ("setTimeout", "setInterval") and first.type in ("string", "template_string"):
        yield f"{name} with a string", rules.EVALUATION
    elif name == "import":
        yield from _resource(first)
    elif name == "open" and function.type != "identifier":
        yield "window.open", rules.NAVIGATION
    elif name == "document.createElement" and (rule := rules.ELEMENTS.get(_unquoted(first))):
        yield f"<{_unquoted(first)}>", rule


def _resource(node: Node | None) -> Iterator[tuple[str, Rule]]:
    if node and node.type in ("string", "template_string") and _OUTSIDE.match(_unquoted(node)):
        yield _unquoted(node), rules.OUTSIDE_RESOURCE


def _global_name(node: Node) -> str:
    """`document.cookie` for `window.document["cookie"]`."""
    if node.end_byte - node.start_byte > 80:
        return ""
    dotted = re.sub(r"""\[["'`](\w+)["'`]\]""", r".\1", re.sub(r"[\s?]", "", _text(node)))
    return re.sub(r"^((window|self|globalThis)\.)+", "", dotted)


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.named_children if child.type == kind]


def _shifted(hits: Iterator[_Hit], start: Node) -> Iterator[_Hit]:
    return ((start.start_point.row + row, subject, rule) for row, subject, rule in hits)


def _field(node: Node, name: str) -> str:
    return _text(node.child_by_field_name(name))


def _unquoted(node: Node | None) -> str:
    text = _text(node)
    return text[1:-1] if text.startswith(("'", '"', "`")) else text


def _text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""

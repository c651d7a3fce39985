"""Writing front matter, and changing it so that only the lines meant differ."""

import json
import re
import sys
from collections.abc import Mapping
from difflib import SequenceMatcher
from textwrap import indent
from typing import Any

import yaml

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import normal_key, read_document, split, with_plain_spaces

_FENCE = "---\n"
_INNER_TABS = re.compile(r"(?<=\S)[ \t]+")


def write_document(values: Mapping[str, Any], body: str) -> str:
    """A new file. Keys whose value is None are left out."""
    entries = "".join(_entry(key, value) for key, value in values.items() if value is not None)
    return _FENCE + entries + _FENCE + _as_body(body)


def rewrite(text: str, values: Mapping[str, Any], body: str | None = None) -> str:
    """Sets some keys (None removes one) and perhaps the body. All else keeps its characters."""
    before = read_document(text)
    changes = {key: value for key, value in values.items() if before.values.get(key) != value}
    sections = split(text)
    source = sections.yaml
    for key, value in changes.items():
        source = _set(source, key, before.values.get(key), value)

    opening, closing, new_body = sections.opening, sections.closing, sections.body
    if body is not None and body.strip() != sections.body.strip():
        blank_lines = sections.body[: len(sections.body) - len(sections.body.lstrip("\n"))]
        new_body = blank_lines + _as_body(body)
        closing = closing and closing.rstrip("\n") + "\n"
    if not opening and (source or new_body.lstrip().startswith("---")):
        opening = closing = _FENCE

    rewritten = opening + source + closing + new_body
    _require_values(rewritten, {**before.values, **changes})
    return rewritten


def _require_values(text: str, expected: Mapping[str, Any]) -> None:
    """Anchors and one-line mappings can make an edit reach further than it was meant to."""
    try:
        found = read_document(text).values
    except FormatError:
        found = None
    if found is None or any(found.get(key) != expected.get(key) for key in {*found, *expected}):
        raise _unsafe_layout()


def _unsafe_layout() -> FormatError:
    return FormatError(
        "The front matter is laid out in a way that Stillroom cannot change safely.",
        "Edit the file by hand.",
    )


def _with_positions(source: str) -> Any:
    """The pure Python composer counts characters, which the C one does not promise."""
    # It also refuses tabs that the C one takes for spaces.
    spaced = _INNER_TABS.sub(lambda gap: " " * len(gap[0]), with_plain_spaces(source))
    try:
        return yaml.compose(spaced, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise _unsafe_layout() from error


def _set(source: str, key: str, old: Any, new: Any) -> str:
    root = _with_positions(source)
    pairs = root.value if root else []
    margin = " " * pairs[0][0].start_mark.column if pairs else ""
    found = [pair for pair in pairs if normal_key(pair[0].value) == key]
    if not found:
        return source + indent(_entry(key, new), margin)

    [(key_node, value_node)] = found
    start = _line_start(source, key_node.start_mark.index)
    value_end = _end_of(source, value_node)
    end = _line_end(source, value_end)
    if new is None:
        return source[:start] + source[end:]
    if isinstance(new, list) and new and _is_block_list(value_node):
        return _set_items(source, value_node, old, new)

    first, _, rest = indent(_entry(key, new), margin).partition("\n")
    written_key = source[start : key_node.end_mark.index]
    comment = source[value_end:end].rstrip("\n")
    return (
        source[:start] + f"{written_key}:{first.partition(':')[2]}{comment}\n{rest}" + source[end:]
    )


def _set_items(source: str, node: yaml.SequenceNode, old: list[Any], new: list[Any]) -> str:
    """Edits a list item by item, which keeps the comments between its items."""
    margin = " " * node.start_mark.column
    starts = [_line_start(source, source.rfind("-", 0, i.start_mark.index)) for i in node.value]
    ends = [_line_end(source, _end_of(source, item)) for item in node.value]
    matcher = SequenceMatcher(None, list(map(json.dumps, old)), list(map(json.dumps, new)))
    for tag, old_from, old_to, new_from, new_to in reversed(matcher.get_opcodes()):
        if tag == "equal":
            continue
        for index in reversed(range(old_from, old_to)):
            source = source[: starts[index]] + source[ends[index] :]
        at = starts[old_from] if old_from < len(old) else ends[-1]
        added = "".join(_item(item) for item in new[new_from:new_to])
        source = source[:at] + indent(added, margin) + source[at:]
    return source


def _is_block_list(node: yaml.Node) -> bool:
    return isinstance(node, yaml.SequenceNode) and not node.flow_style


def _end_of(source: str, node: yaml.Node) -> int:
    """Where a value's own text ends. A block's end mark also covers the comments after it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return len(source[: node.end_mark.index].rstrip())


def _line_start(source: str, index: int) -> int:
    return source.rfind("\n", 0, index) + 1


def _line_end(source: str, index: int) -> int:
    return source.index("\n", index) + 1


def _as_body(body: str) -> str:
    return body.strip("\n") + "\n" if body.strip() else ""


def _entry(key: str, value: Any) -> str:
    return _dump(_Block({key: value}))


def _item(value: Any) -> str:
    return _dump(_BlockList([value]))


def _dump(value: object) -> str:
    return yaml.dump(
        value,
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=sys.maxsize,
    )


class _Block(dict[str, Any]):
    """A mapping that is never written on one line."""


class _BlockList(list[Any]):
    """A list that is never written on one line."""


class _Dumper(yaml.SafeDumper):
    """Writes YAML as people do: indented lists, and several lines of text as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        # A block that ends in blank space would take in whatever is written after it.
        ends_blank = data.removesuffix("\n")[-1:] in ("", " ", "\t", "\n")
        if (style and ends_blank) or not data.replace("\n", "").replace("\t", "").isprintable():
            style = '"'
        # Bare, curly quotes are read as quotes.
        if not style and data.startswith(("“", "‘")):
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(
    _Block, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, False)
)
_Dumper.add_representer(
    _BlockList,
    lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, False),
)

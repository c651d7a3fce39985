"""Our entry in a JSON file, such as the server in `.mcp.json`."""

import json
import re
from typing import Any

from stillroom.core.change import Record
from stillroom.core.errors import FormatError
from stillroom.core.parts import Spliced
from stillroom.delivery.json_document import JsonDocument, Member

_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=\r?\n)")
# What is assumed of a file whose entry was not put there from here.
_UNKNOWN_SEAM: Record = {"made_file": True}


def entry_text(value: Any) -> str:
    """An entry as a part. It has one spelling, so reformatting the file does not change it."""
    return json.dumps(value, indent=2, ensure_ascii=False)


class JsonEntry:
    """The value of `key` in the top-level object `parent`.

    A new entry goes first in its object, where it brings its own comma and touches no other line.
    """

    def __init__(self, parent: str, key: str) -> None:
        self._parent = parent
        self._key = key

    def read(self, content: bytes) -> str | None:
        _, entry = self._find(_parse(content))
        return entry_text(entry.value) if entry else None

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        document = _parse(content or b"")
        parent, entry = self._find(document)
        if part is None:
            if parent is None or entry is None:
                return Spliced(content, {})
            text = self._remove(document, parent, entry, seam or _UNKNOWN_SEAM)
            return Spliced(None if text is None else text.encode(), {})

        try:
            value = json.loads(part)
        except json.JSONDecodeError as error:
            raise FormatError(f"Stillroom's entry is not valid JSON: {error.msg}.") from error
        if entry is not None:
            return Spliced(_replace_value(document, entry, value).encode(), seam)
        return self._add(document, parent, value, made_file=content is None)

    def _find(self, document: JsonDocument) -> tuple[Member | None, Member | None]:
        parent = None if document.is_blank else document.member(document.root, self._parent)
        if parent is None:
            return None, None
        if not isinstance(parent.value, dict):
            raise document.error(f'"{self._parent}" must be an object.', parent.start)
        return parent, document.member(parent.value_start, self._key)

    def _add(
        self, document: JsonDocument, parent: Member | None, value: Any, *, made_file: bool
    ) -> Spliced:
        root = ""
        if document.is_blank:
            is_mid_line = document.text and not document.text.endswith("\n")
            root = (document.newline if is_mid_line else "") + "{}" + document.newline
            document = JsonDocument(document.text + root)
        if parent is None:
            text, padding = _insert(document, document.root, self._parent, {self._key: value})
        else:
            text, padding = _insert(document, parent.value_start, self._key, value)
        seam = {"made_file": made_file, "root": root, "made_parent": not parent, "padding": padding}
        return Spliced(text.encode(), seam)

    def _remove(
        self, document: JsonDocument, parent: Member, entry: Member, seam: Record
    ) -> str | None:
        padding = seam.get("padding", "")
        made_parent = seam.get("made_parent", False)
        text = _cut(document, parent.value_start, entry, "" if made_parent else padding)
        if seam.get("made_file") and "".join(text.split()) == f'{{"{self._parent}":{{}}}}':
            return None

        document = JsonDocument(text)
        emptied, _ = self._find(document)
        if made_parent and emptied and not text[emptied.value_start + 1 : emptied.end - 1].strip():
            text = _cut(document, document.root, emptied, padding).removesuffix(seam["root"])
        return text


def _parse(content: bytes) -> JsonDocument:
    try:
        return JsonDocument(content.decode())
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FormatError("The file is not UTF-8 text.", "Save it as UTF-8.", line=line) from error


def _insert(document: JsonDocument, brace: int, key: str, value: Any) -> tuple[str, str]:
    """The text with a new first member, and the padding that gave the closing brace its line."""
    text, members = document.text, document.members(brace)
    rest_of_line = _REST_OF_LINE.match(text, brace + 1)
    position = rest_of_line.end() if rest_of_line else brace + 1
    padding = ""
    if members and not rest_of_line:
        addition = f'"{key}": {json.dumps(value, ensure_ascii=False)},'
    else:
        step = _indent_step(document)
        margin = document.margin(members[0].start) if members else document.margin(brace) + step
        line_start = document.newline + margin
        laid_out = json.dumps(value, indent=step, ensure_ascii=False).replace("\n", line_start)
        addition = f'{line_start}"{key}": {laid_out}' + ("," if members else "")
        if not rest_of_line:
            padding = document.newline + document.margin(brace)
    return text[:position] + addition + padding + text[position:], padding


def _indent_step(document: JsonDocument) -> str:
    members = document.members(document.root)
    return (document.margin(members[0].start) if members else "") or "  "


def _cut(document: JsonDocument, brace: int, member: Member, padding: str) -> str:
    """The text without a member, one comma and, if it had one to itself, its line."""
    text, members = document.text, document.members(brace)
    head, tail = text[: member.start], text[member.end :]
    if member.comma is not None:
        tail = text[member.end : member.comma] + text[member.comma + 1 :]
    elif len(members) > 1 and (comma := members[-2].comma) is not None:
        head = head[:comma] + head[comma + 1 :]

    unindented = head.rstrip(" \t")
    if unindented.endswith("\n") and tail.lstrip(" \t").startswith(("\n", "\r\n")):
        head = unindented.removesuffix("\n").removesuffix("\r")
    if len(members) == 1 and len(head) == brace + 1:
        tail = tail.removeprefix(padding)
    return head + tail


def _replace_value(document: JsonDocument, member: Member, value: Any) -> str:
    """Rewrites only the values that differ, so that going back restores the layout too."""
    if entry_text(member.value) == entry_text(value):
        return document.text
    both_objects = isinstance(member.value, dict) and isinstance(value, dict)
    if both_objects and list(member.value) == list(value):
        # From the end, so that the places of the earlier members stay true.
        for child in reversed(document.members(member.value_start)):
            document = JsonDocument(_replace_value(document, child, value[child.key]))
        return document.text
    written = json.dumps(value, ensure_ascii=False)
    return document.text[: member.value_start] + written + document.text[member.end :]

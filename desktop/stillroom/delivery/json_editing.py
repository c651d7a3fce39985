"""Edits to JSON text that touch no other byte, and that `cut` takes back exactly."""

import json
import re
from typing import Any

from stillroom.core.text import decode_exactly
from stillroom.delivery.json_document import JsonDocument, Member

_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=\r?\n)")


def entry_text(value: Any) -> str:
    """A value as a part. It has one spelling, so reformatting the file does not change it."""
    return json.dumps(value, indent=2, ensure_ascii=False, default=str)


def parse(content: bytes) -> JsonDocument:
    return JsonDocument(decode_exactly(content))


def with_root(document: JsonDocument) -> tuple[JsonDocument, str]:
    """A document that holds an object, and what was added to a blank one to make it so."""
    if not document.is_blank:
        return document, ""
    is_mid_line = document.text and not document.text.endswith("\n")
    root = (document.newline if is_mid_line else "") + "{}" + document.newline
    return JsonDocument(document.text + root), root


def insert(document: JsonDocument, brace: int, key: str | None, value: Any) -> tuple[str, str]:
    """The text with a new first member, and the padding that gave the closing brace its line."""
    text, members = document.text, document.members(brace)
    label = "" if key is None else f'"{key}": '
    rest_of_line = _REST_OF_LINE.match(text, brace + 1)
    position = rest_of_line.end() if rest_of_line else brace + 1
    padding = ""
    if members and not rest_of_line:
        addition = f"{label}{json.dumps(value, ensure_ascii=False)},"
    else:
        step = _indent_step(document)
        margin = document.margin(members[0].start) if members else document.margin(brace) + step
        addition = _on_new_line(document, margin, label, value) + ("," if members else "")
        if not rest_of_line:
            padding = document.newline + document.margin(brace)
    return text[:position] + addition + padding + text[position:], padding


def append(document: JsonDocument, bracket: int, value: Any) -> tuple[str, str]:
    """Like `insert`, for the end of an array."""
    text, members = document.text, document.members(bracket)
    if not members:
        return insert(document, bracket, None, value)
    last = members[-1]
    end = last.end if last.comma is None else last.comma + 1
    if rest_of_line := _REST_OF_LINE.match(text, end):
        position = rest_of_line.end()
        addition = _on_new_line(document, document.margin(last.start), "", value)
    else:
        position, addition = end, json.dumps(value, ensure_ascii=False)
    before, after = (",", "") if last.comma is None else ("", ",")
    return text[:end] + before + text[end:position] + addition + after + text[position:], ""


def cut(document: JsonDocument, brace: int, member: Member, padding: str) -> str:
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


def is_hollow(document: JsonDocument, member: Member) -> bool:
    """Whether an object or array holds nothing, not even a comment."""
    return not document.text[member.value_start + 1 : member.end - 1].strip()


def replace_value(document: JsonDocument, member: Member, value: Any) -> str:
    """Rewrites only the values that differ, so that going back restores the layout too."""
    if entry_text(member.value) == entry_text(value):
        return document.text
    both_objects = isinstance(member.value, dict) and isinstance(value, dict)
    if both_objects and list(member.value) == list(value):
        # From the end, so that the places of the earlier members stay true.
        for child in reversed(document.members(member.value_start)):
            document = JsonDocument(replace_value(document, child, value[child.key]))
        return document.text
    if document.newline in document.text[member.value_start : member.end]:
        margin = document.margin(member.start)
        written = _on_new_line(document, margin, "", value).lstrip()
    else:
        written = json.dumps(value, ensure_ascii=False)
    return document.text[: member.value_start] + written + document.text[member.end :]


def _on_new_line(document: JsonDocument, margin: str, label: str, value: Any) -> str:
    laid_out = json.dumps(value, indent=_indent_step(document), ensure_ascii=False)
    return f"\n{label}{laid_out}".replace("\n", document.newline + margin)


def _indent_step(document: JsonDocument) -> str:
    members = document.members(document.root)
    return (document.margin(members[0].start) if members else "") or "  "

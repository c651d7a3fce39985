"""Our hooks among the person's own, in a JSON file.

`hooks` maps each event to a list. In Cursor's file the list holds handlers, `{"command": …}`. In
the others' it holds groups, `{"matcher": …, "hooks": [handlers]}`, where the person may have put a
handler beside ours.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from stillroom.core.change import Record
from stillroom.core.parts import Spliced
from stillroom.delivery import json_editing as editing
from stillroom.delivery.json_document import JsonDocument, Member

_HOOKS = "hooks"
_VERSION = "version"
_RUNS_OUR_HOOK = re.compile(r"""\bstillroom(?:\.exe)?["']? (?:-C .+ )?hook \w""")


@dataclass(frozen=True)
class _Found:
    """One handler of ours. `group` is None where the event lists it directly."""

    event: Member
    group: Member | None
    handler: Member

    @property
    def item(self) -> Any:
        """As the event would list it if it stood alone."""
        if self.group is None:
            return self.handler.value
        return {**self.group.value, _HOOKS: [self.handler.value]}


class JsonHooks:
    """The part maps each event to our items. They go last, to run after the person's formatters.

    The seam holds the padding of each list and object that we added to, and the names of those
    that we made.
    """

    def __init__(self, *, needs_version: bool) -> None:
        self._needs_version = needs_version

    def read(self, content: bytes) -> str | None:
        items: dict[str, list[Any]] = {}
        for found in _ours(editing.parse(content)):
            items.setdefault(found.event.key, []).append(found.item)
        return hooks_text(items) if items else None

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        document = editing.parse(content or b"")
        if part is not None and (edited := self._in_place(document, part)) is not None:
            return Spliced(edited, seam)
        if any(_ours(document)):
            content = self._remove(document, seam)
        return Spliced(content, {}) if part is None else self._add(content, json.loads(part))

    def _in_place(self, document: JsonDocument, part: str) -> bytes | None:
        """The file with only its handlers rewritten, if that is all that differs."""
        items = json.loads(part)
        for found in reversed(list(_ours(document))):
            item = items.get(found.event.key, [found.item])[0]
            handler = item.get(_HOOKS, [item])[0]
            document = JsonDocument(editing.replace_value(document, found.handler, handler))
        content = document.text.encode()
        return content if self.read(content) == part else None

    def _add(self, content: bytes | None, items: dict[str, list[Any]]) -> Spliced:
        document, root = editing.with_root(editing.parse(content or b""))
        made: list[str] = []
        paddings: dict[str, str] = {}

        def require(parent: str, key: str, value: Any) -> JsonDocument:
            brace = _start_of(document, parent)
            if document.member(brace, key):
                return document
            text, padding = editing.insert(document, brace, key, value)
            made.append(key)
            paddings.setdefault(parent, padding)
            return JsonDocument(text)

        document = require("", _HOOKS, {})
        if self._needs_version:
            document = require("", _VERSION, 1)
        for event in reversed(items):
            document = require(_HOOKS, event, [])
            for item in items[event]:
                text, padding = editing.append(document, _start_of(document, event), item)
                paddings.setdefault(event, padding)
                document = JsonDocument(text)
        seam = {"made_file": content is None, "root": root, "made": made, "paddings": paddings}
        return Spliced(document.text.encode(), seam)

    def _remove(self, document: JsonDocument, seam: Record) -> bytes | None:
        paddings = seam.get("paddings", {})
        # Of hooks that were not put there from here, all that they leave empty is taken for ours.
        made = seam.get("made", [_HOOKS, _VERSION, *(found.event.key for found in _ours(document))])

        def without(parent: str, member: Member) -> JsonDocument:
            brace = _start_of(document, parent)
            return JsonDocument(editing.cut(document, brace, member, paddings.get(parent, "")))

        document = _without_handlers(document, paddings)
        for name in made:
            event = document.member(_start_of(document, _HOOKS), name)
            if event and editing.is_hollow(document, event):
                document = without(_HOOKS, event)
        hooks = document.member(document.root, _HOOKS)
        # Hooks that the person has added since need the version too.
        is_relied_on = hooks and hooks.value and _HOOKS in made
        version = document.member(document.root, _VERSION)
        if version and self._needs_version and _VERSION in made and not is_relied_on:
            document = without("", version)
        hooks = document.member(document.root, _HOOKS)
        if hooks and _HOOKS in made and editing.is_hollow(document, hooks):
            document = without("", hooks)
        if seam.get("made_file", True) and "".join(document.text.split()) == "{}":
            return None
        return document.text.removesuffix(seam.get("root", "")).encode()


def hooks_text(items: dict[str, list[Any]]) -> str:
    """The part. The order of the events in a file makes no difference to it."""
    return editing.entry_text(dict(sorted(items.items())))


def _without_handlers(document: JsonDocument, paddings: Record) -> JsonDocument:
    """A group goes with our handler, unless the person has put another in it."""
    while found := next(_ours(document), None):
        handlers = found.group and document.member(found.group.value_start, _HOOKS)
        if handlers and len(handlers.value) > 1:
            text = editing.cut(document, handlers.value_start, found.handler, "")
        else:
            item, padding = found.group or found.handler, paddings.get(found.event.key, "")
            text = editing.cut(document, found.event.value_start, item, padding)
        document = JsonDocument(text)
    return document


def _ours(document: JsonDocument) -> Iterator[_Found]:
    if document.is_blank or document.member(document.root, _HOOKS) is None:
        return
    for event in document.members(_start_of(document, _HOOKS)):
        for item in document.members(event.value_start) if isinstance(event.value, list) else ():
            if _is_our_handler(item.value):
                yield _Found(event, None, item)
            elif isinstance(item.value, dict):
                inner = document.member(item.value_start, _HOOKS)
                if inner and isinstance(inner.value, list):
                    handlers = document.members(inner.value_start)
                    yield from (
                        _Found(event, item, h) for h in handlers if _is_our_handler(h.value)
                    )


def _is_our_handler(value: Any) -> bool:
    return isinstance(value, dict) and bool(_RUNS_OUR_HOOK.search(str(value.get("command"))))


def _start_of(document: JsonDocument, name: str) -> int:
    """Where the root (named by nothing), `hooks` or an event's list opens. It must be there."""
    if not name:
        return document.root
    parent, kind = ("", dict) if name == _HOOKS else (_HOOKS, list)
    member = document.member(_start_of(document, parent), name)
    assert member
    if not isinstance(member.value, kind):
        shape = "an object" if kind is dict else "a list"
        raise document.error(f'"{name}" must be {shape}.', member.start)
    return member.value_start

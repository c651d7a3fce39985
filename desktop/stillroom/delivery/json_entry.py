"""Our entry in a JSON file, such as the server in `.mcp.json`."""

import json
from typing import Any

from stillroom.core.change import Record
from stillroom.core.errors import FormatError
from stillroom.core.parts import Spliced
from stillroom.delivery.json_document import JsonDocument, Member
from stillroom.delivery.json_editing import (
    cut,
    entry_text,
    insert,
    is_hollow,
    parse,
    replace_value,
    with_root,
)

# What is assumed of a file whose entry was not put there from here.
_UNKNOWN_SEAM: Record = {"made_file": True}


class JsonEntry:
    """The value of `key` in the top-level object `parent`.

    A new entry goes first in its object, where it brings its own comma and touches no other line.
    """

    def __init__(self, parent: str, key: str) -> None:
        self._parent = parent
        self._key = key

    def read(self, content: bytes) -> str | None:
        _, entry = self._find(parse(content))
        return entry_text(entry.value) if entry else None

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        document = parse(content or b"")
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
            return Spliced(replace_value(document, entry, value).encode(), seam)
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
        document, root = with_root(document)
        if parent is None:
            text, padding = insert(document, document.root, self._parent, {self._key: value})
        else:
            text, padding = insert(document, parent.value_start, self._key, value)
        seam = {"made_file": made_file, "root": root, "made_parent": not parent, "padding": padding}
        return Spliced(text.encode(), seam)

    def _remove(
        self, document: JsonDocument, parent: Member, entry: Member, seam: Record
    ) -> str | None:
        padding = seam.get("padding", "")
        made_parent = seam.get("made_parent", False)
        text = cut(document, parent.value_start, entry, "" if made_parent else padding)
        if seam.get("made_file") and "".join(text.split()) == f'{{"{self._parent}":{{}}}}':
            return None

        document = JsonDocument(text)
        emptied, _ = self._find(document)
        if made_parent and emptied and is_hollow(document, emptied):
            text = cut(document, document.root, emptied, padding).removesuffix(seam["root"])
        return text

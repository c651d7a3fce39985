"""Our table in a TOML file, such as the server in Codex's `config.toml`.

It is edited as text, since a round trip through a TOML library moves tables. Each result is parsed,
and must differ from the original by our table alone.
"""

import json
import re
import tomllib
from typing import Any

from stillroom.core.change import Record
from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import refuse_slips
from stillroom.core.formats.toml_depth import refuse_deep_keys
from stillroom.core.parts import Spliced
from stillroom.core.text import decode_exactly
from stillroom.delivery.json_editing import entry_text

_BOM = "\ufeff"
# A header, and the lines up to the next one, less the comments and blank lines that lead to that.
_BODY = r"[^\n]*(?:\n|\Z)(?:(?:[ \t]*(?:#[^\n]*)?\r?\n)*+[ \t]*+[^\[#\r\n][^\n]*(?:\n|\Z))*"


class TomlEntry:
    """The table `[parent.key]`, as JSON. A new one goes at the end of the file."""

    def __init__(self, parent: str, key: str) -> None:
        self._parent = parent
        self._key = key
        name = rf"""["']?{parent}["']?[ \t]*\.[ \t]*["']?{key}["']?"""
        self._tables = re.compile(rf"^[ \t]*\[[ \t]*{name}[ \t]*[.\]]{_BODY}", re.MULTILINE)

    def read(self, content: bytes) -> str | None:
        entry, _ = self._split(decode_exactly(content))
        return None if entry is None else entry_text(entry)

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        original = decode_exactly(content or b"")
        bom = _BOM if original.startswith(_BOM) else ""
        text = original.removeprefix(bom)
        newline = "\r\n" if "\r\n" in text else "\n"
        entry, others = self._split(text)
        if entry is None and part is None:
            return Spliced(content, {})

        wanted = None if part is None else json.loads(part)
        table = "" if wanted is None else self._table(wanted).replace("\n", newline)
        if first := self._tables.search(text) if entry is not None else None:
            head, tail = text[: first.start()], self._tables.sub("", text[first.end() :])
            if part is None:
                head = _without_gap(head, tail, newline, seam.get("newlines", 1))
            text = head + table + tail
        else:
            newlines = 0 if not text else 1 if text.endswith("\n") else 2
            text += newline * newlines + table
            seam = {"made_file": content is None, "newlines": newlines}

        self._require(text, wanted, others)
        if part is not None:
            return Spliced((bom + text).encode(), seam)
        is_left_empty = not text.strip() and seam.get("made_file", True)
        return Spliced(None if is_left_empty else (bom + text).encode(), {})

    def _table(self, entry: dict[str, Any]) -> str:
        import tomlkit

        lines = [f"[{self._parent}.{self._key}]"]
        for key, value in entry.items():
            # An array makes inline tables of its items, and so the entry stays under one header.
            holder = tomlkit.array()
            holder.append(value)
            lines.append(f"{tomlkit.key(key).as_string()} = {holder.as_string()[1:-1]}")
        return "\n".join(lines) + "\n"

    def _split(self, text: str) -> tuple[Any, dict[str, Any]]:
        """Our entry, and all else."""
        refuse_deep_keys(text)
        try:
            document = tomllib.loads(text.removeprefix(_BOM), parse_float=_number)
        except (RecursionError, ValueError) as error:
            place = re.search(r"at line (\d+)", str(error))
            line = int(place[1]) if place else max(1, len(text.splitlines()))
            refuse_slips(text, line)
            raise FormatError(
                f"The file is not valid TOML: {error}.",
                "Correct the file and try again.",
                line=line,
            ) from error
        servers = document.setdefault(self._parent, {})
        if not isinstance(servers, dict):
            raise FormatError(f"`{self._parent}` must be a table.", "Correct the file.")
        return servers.pop(self._key, None), document

    def _require(self, text: str, entry: Any, others: dict[str, Any]) -> None:
        refusal = FormatError(
            f"`{self._parent}` is written in a form that Stillroom cannot edit safely.",
            f"Give each server a table of its own, as in [{self._parent}.name].",
        )
        try:
            found = self._split(text)
        except FormatError as error:
            raise refusal from error
        if found != (entry, others):
            raise refusal


def _number(written: str) -> float | None:
    """A NaN would not equal itself when two readings are compared."""
    return None if "nan" in written else float(written)


def _without_gap(head: str, tail: str, newline: str, added: int) -> str:
    if added == 2 and not tail:
        return head.removesuffix(newline * 2)
    return head.removesuffix(newline) if added and head.endswith("\n" + newline) else head

"""Where things are in JSON that may hold comments and trailing commas.

Both are blanked out in a copy of the same length. The standard parser reads that copy, so its
positions and line numbers hold for the original.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import refuse_slips

# The open ends keep these patterns linear on a file that is cut short.
_STRING = r'"(?:[^"\\\n]|\\.)*"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?\*/|\A\ufeff)|/\*.*", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|[\[{{]\s*+,|(,)(?=\s*+[\]}}])")
_SPACE = re.compile(r"\s*")


@dataclass(frozen=True)
class Member:
    """A value, with its key if it is in an object. `comma` is the place of any comma after it."""

    key: str
    value: Any
    start: int
    value_start: int
    end: int
    comma: int | None


class JsonDocument:
    """A text that holds one object or, apart from comments, nothing."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._uncommented = _COMMENT.sub(_blank_group, text)
        self._strict = _TRAILING_COMMA.sub(_blank_group, self._uncommented)
        self.root = self._skip_space(0)
        self.is_blank = self.root == len(text)
        if not self.is_blank:
            self._validate()

    def members(self, brace: int) -> list[Member]:
        """The members of the object, or the items of the array, that opens at `brace`."""
        decode = json.JSONDecoder().raw_decode
        members = []
        start = self._skip_space(brace + 1)
        while self.text[start] not in "}]":
            key, value_start = "", start
            if self.text[brace] == "{":
                key, key_end = decode(self._strict, start)
                value_start = self._skip_space(self._skip_space(key_end) + 1)
            value, end = decode(self._strict, value_start)
            following = self._skip_space(end)
            comma = following if self.text[following] == "," else None
            members.append(Member(key, value, start, value_start, end, comma))
            start = following if comma is None else self._skip_space(comma + 1)
        return members

    def member(self, brace: int, key: str) -> Member | None:
        found = [member for member in self.members(brace) if member.key == key]
        if len(found) > 1:
            raise self.error(f'The key "{key}" appears twice.', found[1].start)
        return found[0] if found else None

    def margin(self, position: int) -> str:
        """The indentation of the line that holds `position`."""
        line = self.text[self.text.rfind("\n", 0, position) + 1 : position]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def error(self, cause: str, position: int) -> FormatError:
        line = self.text.count("\n", 0, position) + 1
        return FormatError(cause, "Correct the file and try again.", line=line)

    def _validate(self) -> None:
        try:
            value = json.loads(self._strict)
        except json.JSONDecodeError as error:
            refuse_slips(self.text, error.lineno)
            raise self.error(f"The file is not valid JSON: {error.msg}.", error.pos) from error
        except (RecursionError, ValueError) as error:
            raise self.error("A value is too deep or too long.", self.root) from error
        if not isinstance(value, dict):
            raise self.error("The file must hold a JSON object.", self.root)

    def _skip_space(self, position: int) -> int:
        space = _SPACE.match(self._uncommented, position)
        return space.end() if space else position


def _blank_group(match: re.Match[str]) -> str:
    return " " * len(match[0]) if match[1] else match[0]

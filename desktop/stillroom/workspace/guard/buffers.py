"""A file as an editor holds it, saved or not. Places in it are offsets into its text."""

import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from stillroom.core.project import project_around
from stillroom.guard.report import Finding, Fix

BOM = "\ufeff"


class Span(NamedTuple):
    start: int
    end: int


class Replacement(NamedTuple):
    span: Span
    text: str


@dataclass(frozen=True)
class Buffer:
    """`path` is project-relative. Lines count from 1 and end at `\\n`, as they do for Guard."""

    path: str
    text: str

    @cached_property
    def content(self) -> bytes:
        # Half a surrogate pair becomes one `?`, so that no place moves.
        return self.text.encode(errors="replace")

    @property
    def newline(self) -> str:
        return "\r\n" if "\r\n" in self.text else "\n"

    def line_span(self, line: int) -> Span:
        """Without its ending, or a BOM. A line past the last is empty, at the end of the text."""
        if line > len(self._line_starts):
            return Span(len(self.text), len(self.text))
        start = self._line_starts[max(line, 1) - 1]
        ending = self.text.find("\n", start)
        text = self.text[start : None if ending < 0 else ending].removesuffix("\r")
        return Span(start + text.startswith(BOM), start + len(text))

    def line(self, line: int) -> str:
        return self.text[slice(*self.line_span(line))]

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def span_of(self, finding: Finding) -> Span:
        return Span(
            self._offset(finding.line, finding.column),
            self._offset(finding.end_line, finding.end_column),
        )

    def replacement_for(self, fix: Fix) -> Replacement:
        start, end = (len(self.content[:at].decode(errors="ignore")) for at in (fix.start, fix.end))
        return Replacement(Span(start, end), fix.text)

    def replaced(self, replacement: Replacement) -> "Buffer":
        (start, end), text = replacement
        return Buffer(self.path, self.text[:start] + text + self.text[end:])

    def _offset(self, line: int, column: int) -> int:
        start, end = self.line_span(line)
        return min(start + column - 1, end)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(ending.end() for ending in re.finditer("\n", self.text))]


def project_folder_of(file: Path) -> Path | None:
    """A folder of the project that holds `file`, if one does. Its own need not exist yet."""
    folder = next(filter(os.path.isdir, file.parents), None)
    return project_around(folder) if folder else None

"""A file under Guard's eye, and where in its text a fact stands."""

import codecs
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from stillroom.checks.fix import site_span
from stillroom.source.facts import Fact
from stillroom.source.reading import Reading


class Extent(NamedTuple):
    column: int
    end_line: int
    end_column: int


class File:
    """A reading, with the text behind it, which is fetched only if there is a finding."""

    def __init__(self, reading: Reading, fetch: Callable[[str], bytes]) -> None:
        self.reading = reading
        self._fetch = fetch

    @cached_property
    def content(self) -> bytes:
        # A skipped file may be huge, a link to anywhere, or ignored because it is secret.
        return b"" if self.reading.skipped else self._fetch(self.reading.path)

    def line(self, number: int) -> str:
        text = b"".join(self._lines[number - 1 : number])
        return _decode(text).removesuffix("\r")

    def extent(self, fact: Fact, *, is_definition: bool = False) -> Extent:
        """The fact's span from its line on, or else the line. Of a definition, only that line."""
        line = fact["line"]
        text = self.line(line)
        whole = Extent(len(text) - len(text.lstrip()) + 1, line, len(text.rstrip()) + 1)
        if "span" not in fact or line > len(self._lines):
            return whole if text.strip() else Extent(1, line, len(text) + 1)
        start, end = site_span(fact, self.content)
        line_start = self._lengths_before[line - 1] + line - 1
        column = self._column(start) if start >= line_start else whole.column
        end_line = line + self.content.count(b"\n", line_start, end)
        if is_definition and end_line > line:
            return whole._replace(column=column)
        return Extent(column, end_line, self._column(end))

    def _column(self, offset: int) -> int:
        before = self.content[self.content.rfind(b"\n", 0, offset) + 1 : offset]
        return len(_decode(before).removesuffix("\r")) + 1

    @cached_property
    def _lines(self) -> list[bytes]:
        return self.content.split(b"\n")

    @cached_property
    def _lengths_before(self) -> list[int]:
        return list(accumulate(map(len, self._lines), initial=0))


def _decode(text: bytes) -> str:
    return text.removeprefix(codecs.BOM_UTF8).decode(errors="replace")

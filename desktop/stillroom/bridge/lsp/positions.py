"""Between offsets into a text and the protocol's positions."""

import re
from bisect import bisect_right
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

from stillroom.workspace.guard.buffers import Span

# pygls's own documents also end a line at a form feed or U+2028, which no editor does.
_LINE_ENDING = re.compile(r"\r\n?|\n")


class Positions:
    def __init__(self, text: str, codec: PositionCodec) -> None:
        self._text = text
        self._units = codec.client_num_units
        endings = list(_LINE_ENDING.finditer(text))
        self._starts = [0, *(ending.end() for ending in endings)]
        self._ends = [*(ending.start() for ending in endings), len(text)]

    def range_of(self, span: Span) -> types.Range:
        return types.Range(self._position(span.start), self._position(span.end))

    def span_of(self, extent: types.Range) -> Span:
        return Span(*sorted((self._offset(extent.start), self._offset(extent.end))))

    def _position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._units(self._text[self._starts[line] : offset]))

    def _offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, stands for that end."""
        if position.line >= len(self._starts):
            return len(self._text)
        start, end = self._starts[position.line], self._ends[position.line]
        widths = list(accumulate(map(self._units, self._text[start:end])))
        return start + bisect_right(widths, position.character)

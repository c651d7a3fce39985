"""Highlighted code and diffs, in panels that name their file."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QTextEdit, QWidget

from stillroom.core.diffs import FileDiff
from stillroom.ui.theme.colours import colours
from stillroom.ui.theme.metrics import MEDIUM, SMALL, code_font
from stillroom.ui.widgets.documents import Document
from stillroom.ui.widgets.highlighting import coloured, language_at
from stillroom.ui.widgets.labels import ElidedLabel
from stillroom.ui.widgets.layouts import column, frame, row

_MOST_LINES = 600
_LONGEST_LINE = 20_000
_LONGEST_HIGHLIGHTED_LINE = 500
_LEADING = 3


@dataclass(frozen=True)
class Line:
    """`ground` and `ink` name colours of the palette. With no ink, the line is highlighted."""

    text: str
    gutter: str = ""
    ground: str = ""
    ink: str = ""


class CodeView(Document):
    def __init__(self, name: str, lines: Sequence[Line], language: str = "") -> None:
        super().__init__(name)
        self._lines: list[Line] = []
        self._language = language
        self.setProperty("role", "code")
        self.setFont(code_font())
        self.setLineWrapMode(QTextEdit.LineWrapMode.WidgetWidth)
        self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
        self.set_lines(lines)

    def set_lines(self, lines: Sequence[Line]) -> None:
        self._lines = list(lines[:_MOST_LINES])
        if (left_out := len(lines) - _MOST_LINES) > 0:
            self._lines.append(Line(self.tr("… and %n more line(s)", "", left_out), ink="muted"))
        self.compose()

    def compose(self) -> None:
        self.clear()
        language = self.colourable(self._language)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for number, line in enumerate(self._lines):
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(self._block_format(line))
            cursor.insertText(line.gutter, _inked(colours().muted))
            # Each line alone: an excerpt that starts inside a string would be coloured inside out.
            text = line.text if len(line.text) <= _LONGEST_LINE else line.text[:_LONGEST_LINE] + "…"
            if line.ink or len(text) > _LONGEST_HIGHLIGHTED_LINE:
                cursor.insertText(text, _inked(getattr(colours(), line.ink or "text")))
            else:
                for piece, colour in coloured(text, language):
                    cursor.insertText(piece, _inked(colour))
        cursor.endEditBlock()

    def paintEvent(self, event: QPaintEvent) -> None:
        # A block's own background would leave stripes between the lines.
        layout = self.document().documentLayout()
        with QPainter(self.viewport()) as painter:
            for number, line in enumerate(self._lines):
                if line.ground:
                    block = layout.blockBoundingRect(self.document().findBlockByNumber(number))
                    top, height = block.top() - 1, block.height() + _LEADING
                    ground = QColor(getattr(colours(), line.ground))
                    painter.fillRect(QRectF(0, top, self.width(), height), ground)
        super().paintEvent(event)

    def _block_format(self, line: Line) -> QTextBlockFormat:
        block = QTextBlockFormat()
        # A wrapped line hangs clear of the gutter.
        hang = self.fontMetrics().horizontalAdvance(line.gutter or "  ")
        block.setLeftMargin(hang)
        block.setTextIndent(-hang)
        block.setLineHeight(_LEADING, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
        return block


def code_panel(path: str, lines: Sequence[Line], *extras: QWidget) -> QFrame:
    """`extras` stand at the right of the file's name."""
    name = ElidedLabel(path, "path")
    header = frame(row(name, *extras, margins=(MEDIUM, SMALL), grow=name), "header")
    body = column(CodeView(path, lines, language_at(path)), margins=(MEDIUM, SMALL))
    return frame(column(header, body, gap=0), "panel")


def numbered(lines: Sequence[str], first: int, marked: int, ground: str) -> list[Line]:
    width = len(str(first + len(lines)))
    return [
        Line(text, f"{number:>{width}}  ", ground if number == marked else "")
        for number, text in enumerate(lines, first)
    ]


def diff_lines(diff: FileDiff) -> list[Line]:
    grounds = {"+": "good_ground", "-": "danger_ground"}
    lines = [
        Line(text, ink="muted")
        if text.startswith("@@")
        else Line(text[1:], f"{text[:1]} ", grounds.get(text[:1], ""), "text")
        for text in diff.text.splitlines()
    ]
    # The one hunk of a whole file needs no heading.
    return lines if diff.status == "changed" else lines[1:]


def _inked(colour: str) -> QTextCharFormat:
    character = QTextCharFormat()
    character.setForeground(QColor(colour))
    return character

"""An editor for the text of a Recipe or skill."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QKeyEvent, QSyntaxHighlighter, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from stillroom.ui.theme.colours import colours

_KEY = re.compile(r"^[\s-]*[\w-]+:(?=\s|$)")
_MARGIN = re.compile(r" *(?:- +)?")
_FENCE = "---"
# Translucent, so that it suits both palettes.
FAULT_TINT = QColor(255, 60, 70, 30)
_IN_FRONT_MATTER, _IN_BODY = 1, 2


class FrontMatterHighlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        was_inside = self.previousBlockState() == _IN_FRONT_MATTER
        is_first = self.currentBlock().blockNumber() == 0
        if text.rstrip() == _FENCE and (is_first or was_inside):
            self.setFormat(0, len(text), colours().of("muted"))
            self.setCurrentBlockState(_IN_FRONT_MATTER if is_first else _IN_BODY)
            return
        self.setCurrentBlockState(_IN_FRONT_MATTER if was_inside else _IN_BODY)
        if was_inside and (key := _KEY.match(text)):
            self.setFormat(0, key.end(), colours().of("accent"))


class YamlHighlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        if text.lstrip().startswith("#"):
            self.setFormat(0, len(text), colours().of("muted"))
        elif key := _KEY.match(text):
            self.setFormat(0, key.end(), colours().of("accent"))


class TextBox(QPlainTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)

    def text(self) -> str:
        # `toPlainText` would turn no-break spaces into plain ones, in lines that nobody touched.
        return self.document().toRawText().replace("\u2029", "\n")

    def setText(self, text: str) -> None:
        self.setPlainText(text)


class SourceEdit(TextBox):
    highlighter: type[QSyntaxHighlighter] = FrontMatterHighlighter

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setProperty("role", "code")
        self._highlighter = self.highlighter(self.document())
        self.document().contentsChange.connect(self._unmark)

    def mark_line(self, line: int) -> None:
        """Puts the cursor on a line at fault, and tints it."""
        self.setTextCursor(self.tint_line(line))
        self.setFocus()

    def tint_line(self, line: int) -> QTextCursor:
        """Until the next edit. Gives the start of the line."""
        block = self.document().findBlockByNumber(min(line, self.blockCount()) - 1)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = QTextCursor(block)
        mark.format.setBackground(FAULT_TINT)
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections([mark])
        return QTextCursor(block)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and not self.document().isEmpty():
            self._highlighter.rehighlight()

    def _unmark(self) -> None:
        self.setExtraSelections([])


class YamlEdit(SourceEdit):
    highlighter = YamlHighlighter

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A new line starts under the key of the line before."""
        cursor = self.textCursor()
        margin = _MARGIN.match(cursor.block().text()[: cursor.positionInBlock()])
        if margin and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + " " * margin.end())
        else:
            super().keyPressEvent(event)

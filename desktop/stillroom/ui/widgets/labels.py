"""Labels that show text as text. Left to itself, Qt would take `<b>` in a title for markup."""

import re
from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from stillroom.ui.theme.colours import Tone, colours
from stillroom.ui.theme.icons import icon
from stillroom.ui.theme.metrics import ICON_SIZE, code_font

_CODE_SPAN = re.compile(r"`([^`\n]+)`")
# Qt wraps a label only between words, so a long path gets places where it may break.
_LONG_RUN = re.compile(r"(\S{48})(?=\S)")
_ZERO_WIDTH_SPACE = "\u200b"


def tooltip(text: str) -> str:
    """A tooltip has no plain-text mode."""
    return f"<qt>{escape(text)}</qt>".replace("\n", "<br>")


def without_mnemonics(text: str) -> str:
    """For a button or a menu, which would swallow `&`."""
    return text.replace("&", "&&")


def without_backticks(text: str) -> str:
    return _CODE_SPAN.sub(r"\1", text)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def restyle(widget: QWidget, role: str) -> None:
    """The style sheet does not notice a new property by itself."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


class Label(QLabel):
    """`role` picks the look in the style sheet."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)


class Badge(Label):
    def __init__(self, text: str, tone: Tone = "muted") -> None:
        super().__init__(text, "badge")
        self.setProperty("tone", tone)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setIndent(0)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class ElidedLabel(Label):
    """One line that gives way in the middle, as suits a path."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideMiddle, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Prose(Label):
    """Wrapped, selectable text, with `code` set in the code font. All else is escaped."""

    def __init__(self, text: str, role: str = "") -> None:
        super().__init__("", role, wrap=True)
        self._source = text
        self._colours = colours()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(without_backticks(text))
        self._compose()

    def changeEvent(self, event: QEvent) -> None:
        # The style also changes, with no new colours, each time that a parent is given a parent.
        if event.type() == QEvent.Type.StyleChange and colours() is not self._colours:
            self._compose()
        super().changeEvent(event)

    def _compose(self) -> None:
        self._colours = colours()
        style = f"font-family:'{code_font().family()}';color:{self._colours.accent}"
        breakable = _LONG_RUN.sub(rf"\1{_ZERO_WIDTH_SPACE}", self._source)
        html = _CODE_SPAN.sub(rf'<span style="{style}">\1</span>', escape(breakable))
        self.setText(html.replace("\n", "<br>"))


class Glyph(Label):
    """An icon that follows the palette."""

    def __init__(self, name: str, tone: Tone = "muted", size: int = ICON_SIZE) -> None:
        super().__init__()
        self.setFixedSize(QSize(size, size))
        self.change(name, tone)

    def change(self, name: str, tone: Tone) -> None:
        self._name, self._tone = name, tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icon(self._name, self._tone).paint(painter, self.rect())

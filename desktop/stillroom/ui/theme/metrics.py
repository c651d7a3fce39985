"""The one spacing scale, and the fonts, which follow the size of the system's."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

TINY, SMALL, MEDIUM, LARGE, HUGE = 4, 8, 12, 16, 24

ICON_SIZE = 18
RADIUS = 6

_LEAST_POINTS = 9.5


@cache
def _system_font(kind: QFontDatabase.SystemFont) -> QFont:
    return QFontDatabase.systemFont(kind)


def text_font(scale: float = 1.0) -> QFont:
    font = QFont(_system_font(QFontDatabase.SystemFont.GeneralFont))
    font.setPointSizeF(max(font.pointSizeF(), _LEAST_POINTS) * scale)
    return font


def small_font() -> QFont:
    return text_font(0.9)


def code_font() -> QFont:
    font = QFont(_system_font(QFontDatabase.SystemFont.FixedFont))
    font.setPointSizeF(text_font(0.94).pointSizeF())
    return font

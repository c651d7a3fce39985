"""Phosphor icons in the palette's inks, and the app's own icon."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

from stillroom.core.bundled import bundled
from stillroom.ui.theme.colours import Tone, colours

_GLYPH_SHARE = 0.875
_DISABLED_OPACITY = 0.55


def icon(name: str, tone: Tone = "muted") -> QIcon:
    return _tinted(name, colours().of(tone).name())


def app_icon() -> QIcon:
    return QIcon(str(bundled("resources/icons/stillroom.svg")))


class _GlyphEngine(QIconEngine):
    def __init__(self, family: str, character: str, colour: str) -> None:
        super().__init__()
        self._family, self._character, self._colour = family, character, colour

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        font = QFont(self._family)
        font.setPixelSize(max(1, round(_GLYPH_SHARE * rect.height())))
        ink = QColor(self._colour)
        if mode is QIcon.Mode.Disabled:
            ink.setAlphaF(_DISABLED_OPACITY)
        painter.save()
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._character)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        picture = QPixmap(size)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            self.paint(painter, picture.rect(), mode, state)
        return picture

    def clone(self) -> QIconEngine:
        return _GlyphEngine(self._family, self._character, self._colour)


@cache
def _tinted(name: str, colour: str) -> QIcon:
    family, codes = _phosphor()
    return QIcon(_GlyphEngine(family, chr(int(codes[name], 16)), colour))


@cache
def _phosphor() -> tuple[str, dict[str, str]]:
    """QtAwesome ships the font. Importing it would load all of Qt and eleven more fonts: 30 MB."""
    package = find_spec("qtawesome")
    assert package
    assert package.submodule_search_locations
    folder = Path(package.submodule_search_locations[0], "fonts")
    [font], [codes] = folder.glob("phosphor-*.ttf"), folder.glob("phosphor-charmap-*.json")
    [family] = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(font)))
    return family, json.loads(codes.read_bytes())

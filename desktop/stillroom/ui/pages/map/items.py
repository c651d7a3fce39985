"""What the picture is made of. Each item paints itself in the palette in use."""

from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from stillroom.core.text import one_line
from stillroom.ui.pages.map.layout import NAME_PIXELS, Band, Curve
from stillroom.ui.pages.map.routes import Box
from stillroom.ui.theme.colours import FAINTEST_LINE, Tone, colours
from stillroom.ui.theme.icons import icon
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY, text_font

# A glyph, and its ink.
Mark = tuple[str, Tone]
Emphasis = Literal["plain", "faded", "linked", "selected"]

HAS_RECIPES: Mark = ("book-open-fill", "name")
IS_GAP: Mark = ("circle-dashed", "warning")
IN_CYCLE: Mark = ("arrows-clockwise-bold", "danger")
IN_FOLDER_CYCLE: Mark = ("arrows-clockwise", "muted")
OUTGOING: Mark = ("arrow-right-bold", "accent")
INCOMING: Mark = ("arrow-left-bold", "good")

_DETAIL_PIXELS = 11
_MARK_SIZE = 13
# Below this zoom a module shows only its name, set larger.
_DISTANT = 0.62
_FADED = 0.38
_ARROW = 6.0
_BANDS, _LINKS, _LIT_LINKS, _MODULES = range(4)


class ModuleItem(QGraphicsItem):
    def __init__(self, box: Box, detail: str, marks: list[Mark]) -> None:
        super().__init__()
        self.module = box.module
        self.marks = marks
        self.emphasis: Emphasis = "plain"
        self._detail = detail
        self._area = QRectF(box.left, box.y - box.height / 2, box.width, box.height)
        self.setZValue(_MODULES)
        self.setAcceptHoverEvents(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def emphasise(self, emphasis: Emphasis) -> None:
        self.emphasis = emphasis
        self.update()

    def boundingRect(self) -> QRectF:
        return self._area.adjusted(-2, -2, 2, 2)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        palette, is_selected = colours(), self.emphasis == "selected"
        is_lit = is_selected or self.isUnderMouse()
        if self.emphasis == "faded" and not is_lit:
            painter.setOpacity(_FADED)
        border = palette.muted if self.emphasis == "linked" else palette.outline
        painter.setPen(QPen(QColor(palette.accent if is_lit else border), 2 if is_selected else 1))
        painter.setBrush(QColor(palette.selected if is_selected else palette.raised))
        painter.drawRoundedRect(self._area, SMALL, SMALL)

        inner = self._area.adjusted(MEDIUM - 2, TINY + 1, -SMALL, -TINY - 1)
        is_distant = painter.worldTransform().m11() < _DISTANT
        name, detail = QRectF(inner), QRectF(inner)
        name.setHeight(inner.height() * 0.58)
        detail.setTop(name.bottom())
        for glyph, tone in reversed(self.marks):
            place = QRectF(detail.right() - _MARK_SIZE, detail.top(), _MARK_SIZE, _MARK_SIZE)
            icon(glyph, tone).paint(painter, place.toRect())
            detail.setRight(place.left() - TINY)
        font = _font(NAME_PIXELS, QFont.Weight.Medium)
        if is_distant:
            font = _enlarged(painter, font, self.module.name, name.width())
        else:
            _write(painter, detail, self._detail, _font(_DETAIL_PIXELS), "muted")
        _write(painter, name, self.module.name, font, "text")


class LinkItem(QGraphicsItem):
    def __init__(self, curve: Curve) -> None:
        super().__init__()
        self.curve = curve
        # The ink of a link of the selected module.
        self.tone: Tone | None = None
        points = [QPointF(*point) for point in curve.points]
        tip, size = points[-1], _ARROW + 2 * curve.strength
        back = QPointF(0, size if points[-2].y() > tip.y() else -size)
        wing = QPointF(0.55 * size, 0)
        self._arrow = QPolygonF([tip, tip + back - wing, tip + back + wing])
        points[-1] = tip + back
        self._path = QPainterPath(points[0])
        for number in range(1, len(points), 3):
            self._path.cubicTo(*points[number : number + 3])
        self._bounds = self._path.controlPointRect().adjusted(-size, -size, size, size)
        self.light(None)

    def light(self, tone: Tone | None) -> None:
        self.tone = tone
        self.setZValue(_LIT_LINKS if tone else _LINKS)
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        strength = self.curve.strength
        ink = colours().of(self.tone or ("danger" if self.curve.closes_cycle else "muted"))
        ink.setAlphaF(FAINTEST_LINE + (1 - FAINTEST_LINE) * strength)
        pen = QPen(ink, 0.9 + 2.4 * strength**2, c=Qt.PenCapStyle.FlatCap)
        if self.curve.link.is_loose:
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.strokePath(self._path, pen)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawPolygon(self._arrow)


class BandItem(QGraphicsItem):
    def __init__(self, band: Band, title: str, left: float, right: float) -> None:
        super().__init__()
        self._title = title
        self._area = QRectF(left, band.top, right - left, band.bottom - band.top)
        self.setZValue(_BANDS)

    def boundingRect(self) -> QRectF:
        return self._area

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().panel))
        painter.drawRoundedRect(self._area, MEDIUM, MEDIUM)
        line = self._area.adjusted(SMALL, 2, -SMALL, 0)
        line.setHeight(_DETAIL_PIXELS + TINY)
        _write(painter, line, self._title, _font(_DETAIL_PIXELS - 1), "muted")


def _font(pixels: int, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    font = text_font()
    font.setPixelSize(pixels)
    font.setWeight(weight)
    # Hinted letters keep their spacing only at the size that they were hinted for.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _enlarged(painter: QPainter, font: QFont, text: str, width: float) -> QFont:
    painter.setFont(font)
    growth = width / (painter.fontMetrics().horizontalAdvance(text) + TINY)
    return _font(int(font.pixelSize() * max(1, min(growth, 1.4))), font.weight())


def _write(painter: QPainter, area: QRectF, text: str, font: QFont, tone: Tone) -> None:
    painter.setFont(font)
    painter.setPen(colours().of(tone))
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(one_line(text), Qt.TextElideMode.ElideMiddle, int(area.width()))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

"""Counts over time, as stacked bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from stillroom.ui.theme.colours import colours
from stillroom.ui.theme.metrics import HUGE, SMALL, TINY, small_font
from stillroom.ui.widgets.labels import tooltip

_HEIGHT = 116
_NARROWEST, _WIDEST = 5, 28
# A count of one beside thousands must still be seen.
_LOWEST = 2.0


@dataclass(frozen=True)
class Bar:
    """`parts` are counts from the bottom up, each with the name of a colour of the palette."""

    label: str
    description: str
    parts: Sequence[tuple[int, str]]

    @property
    def total(self) -> int:
        return sum(count for count, _ in self.parts)


class TrendChart(QWidget):
    """Shows as many of the last bars as fit. A `fixed_span` of time takes the whole width."""

    def __init__(self, name: str, bars: Sequence[Bar], *, fixed_span: bool = False) -> None:
        super().__init__()
        self._has_fixed_span = fixed_span
        self.bars = bars
        self.setFont(small_font())
        self.setFixedHeight(_HEIGHT)
        self.setAccessibleName(name)
        self.setAccessibleDescription("\n".join(bar.description for bar in bars[-3:]))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            for bar, slot in self._slots():
                if slot.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), tooltip(bar.description), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        slots, plot = self._slots(), self._plot()
        top = max(1, *(bar.total for bar, _ in slots))
        with QPainter(self) as painter:
            for value, height in ((0, plot.bottom()), (top, plot.top())):
                painter.fillRect(
                    QRectF(plot.left(), height, plot.width(), 1), QColor(colours().line)
                )
                area = QRectF(0, height - SMALL, plot.left() - SMALL, 2 * SMALL)
                self._write(painter, area, str(value), Qt.AlignmentFlag.AlignRight)
            for bar, slot in slots:
                floor, gap = slot.bottom(), max(1, slot.width() // 5)
                for count, colour in bar.parts:
                    height = max(_LOWEST, slot.height() * count / top) if count else 0
                    floor -= height
                    part = QRectF(slot.left(), floor, slot.width() - gap, height)
                    painter.fillRect(part, QColor(getattr(colours(), colour)))
            first, last = slots[0][0].label, slots[-1][0].label
            area = QRectF(plot.left(), plot.bottom() + TINY, plot.width(), HUGE - TINY)
            if self._has_fixed_span:
                self._write(painter, area, last, Qt.AlignmentFlag.AlignRight)
            span = first if self._has_fixed_span or first == last else f"{first} – {last}"
            self._write(painter, area, span, Qt.AlignmentFlag.AlignLeft)

    def _plot(self) -> QRectF:
        widest = str(max(bar.total for bar in self.bars))
        axis = self.fontMetrics().horizontalAdvance(widest) + SMALL + 1
        return QRectF(self.rect().adjusted(axis, SMALL, 0, -HUGE))

    def _slots(self) -> list[tuple[Bar, QRectF]]:
        plot = self._plot()
        bars = self.bars[-max(1, int(plot.width() // _NARROWEST)) :]
        room = plot.width() // len(bars)
        width = room if self._has_fixed_span else min(_WIDEST, room)
        return [
            (bar, QRectF(plot.left() + number * width, plot.top(), width, plot.height()))
            for number, bar in enumerate(bars)
        ]

    def _write(self, painter: QPainter, area: QRectF, text: str, side: Qt.AlignmentFlag) -> None:
        painter.setPen(colours().of("muted"))
        painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, text)

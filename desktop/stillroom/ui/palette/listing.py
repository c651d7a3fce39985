"""The palette's list: one line for each command, with its key at the end."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from stillroom.core.text import one_line
from stillroom.ui.keys import key_name
from stillroom.ui.palette.command import Command
from stillroom.ui.theme.colours import Tone, colours
from stillroom.ui.theme.icons import icon
from stillroom.ui.theme.metrics import (
    ICON_SIZE,
    LARGE,
    MEDIUM,
    RADIUS,
    SMALL,
    small_font,
    text_font,
)
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.labels import dotted, without_backticks

Index = QModelIndex | QPersistentModelIndex

_MOST_IN_SIGHT = 11


class CommandList(QListWidget):
    """The focus stays in the field above it, so a screen reader is told of each move."""

    def __init__(self) -> None:
        super().__init__()
        self.commands: Sequence[Command] = ()
        self.setAccessibleName(self.tr("Results"))
        self.setProperty("role", "palette")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_LinePainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def current(self) -> Command | None:
        return self.commands[self.currentRow()] if self.commands else None

    def show_commands(self, commands: Sequence[Command], *, select: int = 0) -> None:
        self.clear()
        self.commands = commands
        for command in commands:
            item = QListWidgetItem(one_line(without_backticks(command.title)), self)
            description = dotted(command.note, key_name(command.keys))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, description)
        self.setVisible(bool(commands))
        self.setFixedHeight(min(len(commands), _MOST_IN_SIGHT) * max(self.sizeHintForRow(0), 0))
        self._select(min(select, len(commands) - 1))

    def step(self, lines: int) -> None:
        """One line past either end comes round to the other."""
        if count := len(self.commands):
            line = self.currentRow() + lines
            self._select(line % count if abs(lines) == 1 else max(0, min(line, count - 1)))

    def _select(self, line: int) -> None:
        self.setCurrentRow(line)
        if command := self.current:
            announce(self, dotted(command.title, command.note, key_name(command.keys)))


class _LinePainter(QStyledItemDelegate):
    def __init__(self, listing: CommandList) -> None:
        super().__init__(listing)
        self._list = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, max(option.fontMetrics.height(), ICON_SIZE) + LARGE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        command = self._list.commands[index.row()]
        is_selected = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_selected or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().selected if is_selected else colours().hover))
            painter.drawRoundedRect(option.rect, RADIUS, RADIUS)
        if is_selected:
            mark = option.rect.adjusted(0, SMALL, 0, -SMALL)
            mark.setWidth(2)
            painter.fillRect(mark, colours().of("accent"))

        area = option.rect.adjusted(MEDIUM, 0, -MEDIUM, 0)
        glyph = QRect(area.left(), area.center().y() - ICON_SIZE // 2 + 1, ICON_SIZE, ICON_SIZE)
        icon(command.glyph, "accent" if is_selected else "muted").paint(painter, glyph)
        area.setLeft(glyph.right() + MEDIUM)

        painter.setFont(small_font())
        keys = key_name(command.keys)
        painter.setPen(colours().of("muted"))
        painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, keys)
        metrics = painter.fontMetrics()
        area.setRight(area.right() - metrics.horizontalAdvance(keys) - MEDIUM)
        title_area = area.adjusted(0, 0, -metrics.horizontalAdvance(command.note) - MEDIUM, 0)

        painter.setFont(text_font())
        area.setLeft(area.left() + _write(painter, title_area, index.data(), "text") + MEDIUM)
        painter.setFont(small_font())
        painter.setPen(colours().of("muted"))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, command.note)
        painter.restore()


def _write(painter: QPainter, area: QRect, text: str, tone: Tone) -> int:
    """Gives the width that the text took."""
    metrics = painter.fontMetrics()
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.setPen(colours().of(tone))
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shown)
    return metrics.horizontalAdvance(shown)

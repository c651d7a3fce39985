"""The list on every page: a model, a view and a painter that stay quick with thousands of rows."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from stillroom.core.text import one_line
from stillroom.ui.keys import shortcut
from stillroom.ui.theme.colours import Tone, colours
from stillroom.ui.theme.icons import icon
from stillroom.ui.theme.metrics import (
    HUGE,
    ICON_SIZE,
    MEDIUM,
    RADIUS,
    SMALL,
    TINY,
    small_font,
    text_font,
)
from stillroom.ui.widgets.labels import dotted, tooltip, without_backticks

Item = TypeVar("Item")
Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class Row:
    title: str
    subtitle: str
    glyph: str
    tone: Tone = "muted"
    # A word or two at the right-hand end of the second line.
    note: str = ""
    dimmed: bool = False
    nested: bool = False
    # Whether the rows under it show, if it can fold.
    is_open: bool | None = None
    # For a screen reader: what only the glyph says.
    description: str = ""
    # Stands above the first row of a group, in a list that has turned uniform item sizes off.
    heading: str = ""


class RowModel(QStringListModel, Generic[Item]):
    """Only the items on screen are ever turned into rows.

    The strings are blanks, by which Qt counts the rows: it asks for the count at each row that it
    lays out, and must not have to call Python for it.
    """

    def __init__(self, present: Callable[[Item], Row], parent: QObject) -> None:
        super().__init__(parent)
        self.items: Sequence[Item] = ()
        self._present = present

    def replace(self, items: Sequence[Item]) -> None:
        self.items = items
        self.setStringList([""] * len(items))

    def row_at(self, index: Index) -> Row:
        return self._present(self.items[index.row()])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return without_backticks(self.row_at(index).title)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.data(index))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            shown = self.row_at(index)
            return dotted(shown.heading, shown.description, shown.subtitle, shown.note)
        return None


class RowPainter(QStyledItemDelegate):
    def __init__(
        self, model: RowModel[Any], has_heading: Callable[[Any], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._model, self._has_heading = model, has_heading
        self._title_font, self._small_font = text_font(), small_font()
        self._line_height = QFontMetrics(self._title_font).height() + TINY
        self._heading_height = self._line_height + MEDIUM
        self._size = QSize(0, 2 * self._line_height + 2 * SMALL)
        self._size_with_heading = self._size + QSize(0, self._heading_height)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        is_headed = self._has_heading(self._model.items[index.row()])
        return self._size_with_heading if is_headed else self._size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown = self._model.row_at(index)
        painter.save()
        if shown.heading:
            option = self._paint_heading(painter, option, shown.heading)
        self._paint_ground(painter, option)

        indent = HUGE if shown.nested else 0
        area = option.rect.adjusted(SMALL + MEDIUM + indent, SMALL, -SMALL - MEDIUM, -SMALL)
        glyph_area = QRect(area.left(), area.top(), ICON_SIZE, self._line_height)
        icon(shown.glyph, shown.tone).paint(painter, glyph_area)

        line = QRect(area)
        line.setLeft(glyph_area.right() + MEDIUM)
        line.setHeight(self._line_height)
        title = QRect(line)
        if shown.is_open is not None:
            caret = line.adjusted(line.width() - MEDIUM, 0, 0, 0)
            icon("caret-down" if shown.is_open else "caret-right").paint(painter, caret)
            title.setRight(caret.left() - SMALL)
        _write(painter, title, shown.title, self._title_font, "muted" if shown.dimmed else "text")
        line.translate(0, self._line_height)
        if shown.note:
            width = QFontMetrics(self._small_font).horizontalAdvance(shown.note) + 1
            note_area = line.adjusted(line.width() - width, 0, 0, 0)
            _write(painter, note_area, shown.note, self._small_font, shown.tone)
            line.setRight(note_area.left() - SMALL)
        _write(painter, line, shown.subtitle, self._small_font, "muted")
        painter.restore()

    def _paint_heading(
        self, painter: QPainter, option: QStyleOptionViewItem, heading: str
    ) -> QStyleOptionViewItem:
        """Gives the option for the row below it."""
        area = option.rect.adjusted(SMALL + MEDIUM, SMALL, -SMALL - MEDIUM, 0)
        area.setHeight(self._line_height)
        font = QFont(self._small_font)
        font.setWeight(QFont.Weight.DemiBold)
        _write(painter, area, heading, font, "muted")
        below = QStyleOptionViewItem(option)
        below.rect = option.rect.adjusted(0, self._heading_height, 0, 0)
        return below

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        is_selected = QStyle.StateFlag.State_Selected in option.state
        if is_selected or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().selected if is_selected else colours().hover))
            painter.drawRoundedRect(option.rect.adjusted(SMALL, 1, -SMALL, -1), RADIUS, RADIUS)
        if QStyle.StateFlag.State_HasFocus in option.state:
            mark = option.rect.adjusted(SMALL, MEDIUM, 0, -MEDIUM)
            mark.setWidth(2)
            painter.fillRect(mark, colours().of("accent"))


def _write(painter: QPainter, area: QRect, text: str, font: QFont, tone: Tone) -> None:
    painter.setFont(font)
    painter.setPen(colours().of(tone))
    text = one_line(without_backticks(text))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, shown)


class RowList(QListView, Generic[Item]):
    """Keeps its selection, by key, and its scroll position when the items are replaced."""

    # The selection, or what it holds, may have changed.
    picked = Signal()
    # The current row should open (True) or fold (False).
    fold_wanted = Signal(bool)

    def __init__(
        self, name: str, key: Callable[[Item], object], present: Callable[[Item], Row]
    ) -> None:
        super().__init__()
        self._key, self._present = key, present
        self._is_replacing = False
        self._model = RowModel(present, self)
        self.setModel(self._model)
        self.setItemDelegate(RowPainter(self._model, self.has_heading, self))
        self.setAccessibleName(name)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setViewportMargins(0, SMALL, 0, 0)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.selectionModel().selectionChanged.connect(self._announce)
        shortcut(self, "J", lambda: self.step(1), repeat=True)
        shortcut(self, "K", lambda: self.step(-1), repeat=True)

    @property
    def items(self) -> Sequence[Item]:
        return self._model.items

    @property
    def selected(self) -> list[Item]:
        return [self.items[number] for number in self._selected_rows()]

    @property
    def current(self) -> Item | None:
        return next(iter(self.selected), None)

    def has_heading(self, item: Item) -> bool:
        """Asked of every item where sizes differ, so a long list should have a quicker way."""
        return bool(self._present(item).heading)

    def set_items(self, items: Sequence[Item], *, select: Collection[object] = ()) -> None:
        """Selects `select`, else what was selected, else the item that has taken its place."""
        rows = self._selected_rows()
        keys = [self._key(item) for item in self.selected]
        current_keys = [self._key(self.items[self.currentIndex().row()])] if rows else []
        position = self.verticalScrollBar().value()

        self._is_replacing = True
        self._model.replace(items)
        numbers = {self._key(item): number for number, item in enumerate(items)}
        asked = [numbers[key] for key in select if key in numbers]
        kept = [numbers[key] for key in keys if key in numbers]
        if items:
            chosen = asked or kept or [min(rows[0] if rows else 0, len(items) - 1)]
            current = next((numbers[key] for key in current_keys if key in numbers), -1)
            self._select(chosen, current if current in chosen else chosen[0])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)
        if asked or not kept:
            self.scrollTo(self.currentIndex())
        self._is_replacing = False
        self.picked.emit()

    def step(self, rows: int) -> None:
        if self.items:
            number = max(0, min(self.currentIndex().row() + rows, len(self.items) - 1))
            self._select([number], number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.fold_wanted.emit(event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click opens a folded row. To fold one takes a click on its caret, or a second click."""
        index = self.indexAt(event.position().toPoint())
        is_open = self._model.row_at(index).is_open if index.isValid() else None
        is_on_caret = event.position().x() > self.viewport().width() - 2 * HUGE
        folds = is_on_caret or index == self.currentIndex()
        super().mousePressEvent(event)
        if is_open is False or (is_open and folds):
            self.fold_wanted.emit(not is_open)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands here. A stray one must not move the selection."""

    def _selected_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({n for span in spans for n in range(span.top(), span.bottom() + 1)})

    def _select(self, numbers: Sequence[int], current: int) -> None:
        selection = QItemSelection()
        # Qt compares every span with every other, so a run of rows must be one span.
        for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
            rows = [number for _, number in run]
            selection.select(self._model.index(rows[0]), self._model.index(rows[-1]))
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self._model.index(current), flag.NoUpdate)
        self.selectionModel().select(selection, flag.ClearAndSelect)

    def _announce(self) -> None:
        if not self._is_replacing:
            self.picked.emit()

"""The widgets of one slot, in as many columns as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea

from stillroom.forge.widget import COLUMNS, InstalledWidget
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.hosting.frames import InstalledFrame
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.layouts import STRETCH, column, frame

_LEAST_COLUMN_WIDTH = 300


class Board(QScrollArea):
    """Moving or resizing a widget does not restart it."""

    def __init__(self, name: str, actions: WidgetActions, margin: int = 0) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setProperty("role", "board")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._actions = actions
        self._frames: dict[str, InstalledFrame] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(MEDIUM)
        content = frame(column(self._grid, STRETCH, gap=0, margins=(margin, margin)))
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def show_widgets(self, widgets: Sequence[InstalledWidget]) -> None:
        leaving, self._frames = self._frames, {}
        for widget in widgets:
            is_running = widget.id in leaving and leaving[widget.id].runs(widget)
            tile = leaving.pop(widget.id) if is_running else InstalledFrame(widget, self._actions)
            tile.widget = widget
            tile.setFixedHeight(widget.size.height)
            self._frames[widget.id] = tile
        for tile in leaving.values():
            self._grid.removeWidget(tile)
            tile.hide()
            tile.deleteLater()
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        super().resizeEvent(event)

    def _lay_out(self) -> None:
        columns = max(1, min(self.width() // _LEAST_COLUMN_WIDTH, COLUMNS[-1]))
        for number in range(COLUMNS[-1]):
            self._grid.setColumnStretch(number, int(number < columns))
            # Qt leaves no gap beside a column that it takes for empty.
            self._grid.setColumnMinimumWidth(number, int(number < columns))
        line = place = 0
        for tile in self._frames.values():
            span = min(tile.widget.size.columns, columns)
            if place + span > columns:
                line, place = line + 1, 0
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, line, place, 1, span, Qt.AlignmentFlag.AlignTop)
            place += span

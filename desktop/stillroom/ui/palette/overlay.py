"""The palette itself. It lies over the window, since input methods fail in a popup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit
from shiboken6 import isValid

from stillroom.ui.keys import PALETTE_KEYS
from stillroom.ui.palette.command import Command, matching
from stillroom.ui.palette.commands import Commands
from stillroom.ui.palette.listing import CommandList
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.labels import Glyph, Label
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row

if TYPE_CHECKING:
    from stillroom.ui.window import MainWindow
    from stillroom.workspace.search.results import Results

_WIDTH = 620
_MOST_HITS = 20
_STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Tab: 1,
    Qt.Key.Key_PageDown: 10,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Backtab: -1,
    Qt.Key.Key_PageUp: -10,
}


class Palette(QFrame):
    """Made each time that it opens, so it offers what can be done just then."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.setProperty("role", "scrim")
        self._window, self._view = window, window.view
        self._focus_before = window.focusWidget()
        self._commands = Commands(window, self)
        self._on_offer = self._commands.on_offer()
        self._matches: list[Command] = []
        self._hits: list[Command] = []
        self._is_searching = False
        # Enter came before the answer did.
        self._opens_first_hit = False

        self._query = QLineEdit()
        self._query.setProperty("role", "palette")
        self._query.setAccessibleName(self.tr("Search or run a command"))
        self._query.setPlaceholderText(self.tr("Search actions, Recipes and memories"))
        self.list = CommandList()
        self._remark = Label(role="muted", wrap=True)
        self._remark.setContentsMargins(MEDIUM, SMALL, MEDIUM, SMALL)
        top = row(Glyph("magnifying-glass"), self._query, margins=(LARGE + 2, TINY))
        body = column(self.list, self._remark, gap=0, margins=(SMALL - 2, SMALL - 2))
        self._card = frame(column(frame(top, "header"), body, gap=0), "palette")
        self._card.setFixedWidth(_WIDTH)
        layout = column(row(STRETCH, self._card, STRETCH), STRETCH, margins=(0, 3 * HUGE))
        self.setLayout(layout)

        self._query.textChanged.connect(self._search)
        self._query.installEventFilter(self)
        self.list.clicked.connect(self._run_current)
        window.installEventFilter(self)
        self.setGeometry(window.rect())
        self._search("")
        self.show()
        self._query.setFocus()

    def dismiss(self) -> None:
        if self.isHidden():
            return
        self._query.removeEventFilter(self)
        if self._focus_before and isValid(self._focus_before) and self._focus_before.isVisible():
            self._focus_before.setFocus()
        elif self._window.view:
            self._window.view.page.enter()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window:
            if event.type() == QEvent.Type.Resize:
                self.setGeometry(self._window.rect())
            elif event.type() == QEvent.Type.Hide:
                self.dismiss()
        elif event.type() == QEvent.Type.ShortcutOverride:
            # No key reaches the page underneath.
            event.accept()
            return True
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take_key(event)
        elif event.type() == QEvent.Type.FocusOut and self._window.focusWidget() is not watched:
            # A page that has just been drawn takes the focus, and would get the next letter.
            self._focus_before = self._window.focusWidget()
            self._query.setFocus()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def _take_key(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key in _STEPS:
            self.list.step(_STEPS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key == Qt.Key.Key_Escape or QKeySequence(event.keyCombination()) == PALETTE_KEYS:
            if not event.isAutoRepeat():
                self.dismiss()
        else:
            return False
        return True

    def _enter(self) -> None:
        if self._is_searching and not self._matches and self.list.currentRow() <= 0:
            self._opens_first_hit = True
        else:
            self._run_current()

    def _run_current(self) -> None:
        if command := self.list.current:
            self.dismiss()
            if self._view is self._window.view:
                command.run()

    def _search(self, query: str) -> None:
        """The last hits stay until the next arrive, so that the list does not flicker."""
        view = self._view if self._view is self._window.view else None
        self._matches = matching(self._on_offer, query)
        self._is_searching = bool(view and query.strip())
        self._opens_first_hit = False
        if view and self._is_searching:
            view.session.look_up(
                lambda each: each.searching.search(query, limit=_MOST_HITS, while_typing=True),
                lambda results: self._show_hits(query, results),
            )
        else:
            self._hits = []
        self._draw(select=0)

    def _show_hits(self, query: str, results: Results) -> None:
        if not isValid(self) or self.isHidden() or query != self._query.text() or not self._view:
            return
        self._is_searching = False
        self._hits = [self._commands.opening(hit, self._view) for hit in results.hits]
        self._draw(select=max(self.list.currentRow(), 0))
        if self._opens_first_hit:
            self._run_current()

    def _draw(self, *, select: int) -> None:
        self.list.show_commands([*self._matches, *self._hits], select=select)
        self._remark.setVisible(not self.list.commands)
        self._remark.setText(
            self.tr("Searching…") if self._is_searching else self.tr("Nothing matches")
        )

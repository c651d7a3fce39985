"""The sidebar: the project switcher, the way to the palette, the pages, Ask and appearance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from stillroom.ui.appearance_switch import AppearanceSwitch
from stillroom.ui.keys import PALETTE_KEYS, key_name
from stillroom.ui.tabs import ASK_KEYS, INBOX, Tab
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.labels import ElidedLabel, Glyph, dotted, tooltip, without_mnemonics
from stillroom.ui.widgets.layouts import column, frame, row

if TYPE_CHECKING:
    from stillroom.ui.hosting.board import Board
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.snapshot import Snapshot
    from stillroom.ui.switches import Switches

_WIDTH, _RAIL_WIDTH = 200, 52
# In a narrower window, the sidebar shrinks to its icons while the Ask panel is open.
_ROOMY_WIDTH = 1240
_NAME_WIDTH = 125
_MOST_RECENT = 10


class Sidebar(QFrame):
    # The Path of a recent project.
    project_chosen = Signal(object)
    palette_wanted = Signal()

    def __init__(self, switches: Switches) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self._entries: dict[str, Button] = {}
        self._view: ProjectView | None = None
        self._board: Board | None = None
        self.switches = switches
        self.open_folder = QAction(self.tr("Open folder…"), self)
        self.recent_projects: list[QAction] = []

        self._switcher = MenuButton("", role="switcher")
        self._projects = self._switcher.choices
        self._projects.aboutToShow.connect(switches.refresh)
        self._switcher.setIcon(app_icon())
        self._switcher.set_hint("▾")
        self._name_project(self.tr("Stillroom"))
        self._navigation = column(gap=TINY // 2)
        self._branch = ElidedLabel(role="small")
        self._checkout = frame(
            row(Glyph("git-branch"), self._branch, margins=(SMALL + 1, TINY), grow=self._branch)
        )
        self._checkout.hide()
        find = self.palette_wanted.emit
        self._find = _keyed(self.tr("Search"), find, "magnifying-glass", PALETTE_KEYS)
        self._find.setAccessibleName(self.tr("Search everything"))
        self._ask = _keyed(self.tr("Ask"), self._toggle_ask, "sparkle", ASK_KEYS)
        self._ask.setCheckable(True)
        self._ask.hide()
        self._appearance = AppearanceSwitch(switches)
        bottom = column(self._checkout, self._ask, self._appearance, gap=TINY)
        self._slot = column()
        self._room = frame(self._slot)
        middle = frame(column(self._room))
        parts = (column(self._switcher, self._find, gap=TINY), self._navigation, middle, bottom)
        self.setLayout(column(*parts, gap=MEDIUM, margins=(SMALL, SMALL + 2), grow=middle))
        self.list_projects([])
        self.fit()

    def list_projects(self, roots: Sequence[Path]) -> None:
        self._projects.clear()
        self.recent_projects = []
        for root in roots[:_MOST_RECENT]:
            action = self._projects.addAction(without_mnemonics(root.name))
            self.recent_projects.append(action)
            action.setToolTip(tooltip(str(root)))
            action.triggered.connect(
                lambda checked=False, root=root: self.project_chosen.emit(root)
            )
        self._projects.addSeparator()
        self._projects.addAction(self.open_folder)
        self._projects.addSeparator()
        self._projects.addActions(self.switches.actions)

    def clear(self) -> None:
        """Lets go of the view, so that it can be freed."""
        if self._view:
            self._view.turned.disconnect(self._mark)
            self._view.renewed.disconnect(self._list_again)
            self._view.session.refreshed.disconnect(self._draw)
            self._view.dock.toggled.disconnect(self.fit)
        for entry in self._entries.values():
            entry.hide()
            entry.deleteLater()
        if self._board:
            self._board.hide()
            self._board.deleteLater()
        self._entries, self._view, self._board = {}, None, None
        self._ask.hide()

    def show_project(self, view: ProjectView) -> None:
        self.clear()
        self._view = view
        for tab in view.tabs:
            title = self.fontMetrics().elidedText(
                tab.title, Qt.TextElideMode.ElideRight, _NAME_WIDTH
            )
            entry = Button(title, partial(view.turn_to, tab.name), role="nav", glyph=tab.glyph)
            entry.setCheckable(True)
            entry.setToolTip(tooltip(dotted(tab.title, key_name(tab.keys))))
            self._navigation.addWidget(entry)
            self._entries[tab.name] = entry
        self._name_project(view.session.project.name)
        self._switcher.setToolTip(tooltip(str(view.session.project.root)))
        view.turned.connect(self._mark)
        view.renewed.connect(self._list_again)
        view.session.refreshed.connect(self._draw)
        view.dock.toggled.connect(self.fit)
        self._ask.show()
        self.fit()
        if view.session.snapshot:
            self._draw(view.session.snapshot)

    def fit(self) -> None:
        """The window has a new width, or the Ask panel has opened or closed."""
        is_asking = self._view is not None and self._view.dock.is_open
        is_rail = is_asking and self.window().width() < _ROOMY_WIDTH
        self._ask.setChecked(is_asking)
        self.setFixedWidth(_RAIL_WIDTH if is_rail else _WIDTH)
        fixed = (self._switcher, self._find, self._ask, self._appearance)
        for button in (*fixed, *self._entries.values()):
            button.set_terse(is_rail)
        self._room.setVisible(not is_rail)
        self._checkout.setVisible(bool(self._branch.text()) and not is_rail)

    def _toggle_ask(self) -> None:
        if self._view:
            self._view.dock.toggle()

    def _list_again(self) -> None:
        if self._view:
            self.show_project(self._view)

    def _name_project(self, name: str) -> None:
        self._switcher.ensurePolished()
        metrics = self._switcher.fontMetrics()
        shown = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH)
        self._switcher.set_label(f" {shown}")
        self._switcher.setAccessibleName(self.tr("Switch project"))

    def _mark(self, current: Tab) -> None:
        for name, entry in self._entries.items():
            entry.setChecked(name == current.name)

    def _draw(self, snapshot: Snapshot) -> None:
        self._entries[INBOX].set_hint(str(len(snapshot.cards) or ""))
        widgets = snapshot.widgets_in("sidebar")
        if widgets and self._view and not self._board:
            from stillroom.ui.hosting.board import Board

            self._board = Board(self.tr("Sidebar widgets"), self._view.widget_actions)
            self._slot.addWidget(self._board)
        if self._board:
            self._board.show_widgets(widgets)
            self._board.setVisible(bool(widgets))
        self._branch.setText(snapshot.branch)
        self.fit()


def _keyed(title: str, act: Callable[[], None], glyph: str, keys: str) -> Button:
    """Shows keys that are bound elsewhere."""
    button = Button(title, act, role="nav", glyph=glyph)
    button.set_hint(key_name(keys))
    button.setToolTip(tooltip(dotted(title, key_name(keys))))
    return button

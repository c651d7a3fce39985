"""The sidebar: the project switcher, the pages, and the appearance switch."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFrame

from stillroom.ui.hosting.board import Board
from stillroom.ui.pages.page import Page
from stillroom.ui.project_view import ProjectView
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.switches import Switches
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.theme.theme import Appearance, Theme
from stillroom.ui.widgets.buttons import Button, MenuButton, key_name
from stillroom.ui.widgets.labels import ElidedLabel, Glyph, tooltip, without_mnemonics
from stillroom.ui.widgets.layouts import column, frame, row

_WIDTH = 200
_NAME_WIDTH = 125
_MOST_RECENT = 10
_PAGES_WITH_KEYS = 9


class Sidebar(QFrame):
    # The Path of a recent project.
    project_chosen = Signal(object)
    folder_wanted = Signal()

    def __init__(self, theme: Theme, switches: Switches) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setFixedWidth(_WIDTH)
        self._entries: dict[Page, Button] = {}
        self._view: ProjectView | None = None
        self._board: Board | None = None
        self._switches = switches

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
        bottom = column(self._checkout, self._appearance_switch(theme), gap=TINY)
        self._slot = column()
        room = frame(self._slot)
        parts = (self._switcher, self._navigation, room, bottom)
        self.setLayout(column(*parts, gap=MEDIUM, margins=(SMALL, SMALL + 2), grow=room))
        self.list_projects([])

    def list_projects(self, roots: Sequence[Path]) -> None:
        self._projects.clear()
        for root in roots[:_MOST_RECENT]:
            action = self._projects.addAction(without_mnemonics(root.name))
            action.setToolTip(tooltip(str(root)))
            action.triggered.connect(
                lambda checked=False, root=root: self.project_chosen.emit(root)
            )
        self._projects.addSeparator()
        self._projects.addAction(self.tr("Open folder…")).triggered.connect(self.folder_wanted)
        self._projects.addSeparator()
        self._projects.addActions(self._switches.actions)

    def clear(self) -> None:
        """Lets go of the view, so that it can be freed."""
        if self._view:
            self._view.turned.disconnect(self._mark)
            self._view.renewed.disconnect(self._list_again)
            self._view.session.refreshed.disconnect(self._draw)
        for entry in self._entries.values():
            entry.hide()
            entry.deleteLater()
        if self._board:
            self._board.hide()
            self._board.deleteLater()
        self._entries, self._view, self._board = {}, None, None

    def show_project(self, view: ProjectView) -> None:
        self.clear()
        self._view = view
        for number, page in enumerate(view.pages, 1):
            title = self.fontMetrics().elidedText(
                page.title, Qt.TextElideMode.ElideRight, _NAME_WIDTH
            )
            entry = Button(title, partial(view.turn_to, page), role="nav", glyph=page.glyph)
            entry.setCheckable(True)
            has_keys = number <= _PAGES_WITH_KEYS
            entry.setToolTip(tooltip(key_name(f"Ctrl+{number}") if has_keys else page.title))
            self._navigation.addWidget(entry)
            self._entries[page] = entry
        self._board = Board(self.tr("Sidebar widgets"), view.widget_actions)
        self._slot.addWidget(self._board)
        self._board.hide()
        self._name_project(view.session.project.name)
        self._switcher.setToolTip(tooltip(str(view.session.project.root)))
        view.turned.connect(self._mark)
        view.renewed.connect(self._list_again)
        view.session.refreshed.connect(self._draw)
        if view.session.snapshot:
            self._draw(view.session.snapshot)

    def _list_again(self) -> None:
        if self._view:
            self.show_project(self._view)

    def _name_project(self, name: str) -> None:
        self._switcher.ensurePolished()
        metrics = self._switcher.fontMetrics()
        shown = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH)
        self._switcher.set_label(f" {shown}")
        self._switcher.setAccessibleName(self.tr("Switch project"))

    def _mark(self, current: Page) -> None:
        for page, entry in self._entries.items():
            entry.setChecked(page is current)

    def _draw(self, snapshot: Snapshot) -> None:
        if self._view:
            self._entries[self._view.inbox].set_hint(str(len(snapshot.cards) or ""))
        if self._board:
            self._board.show_widgets(widgets := snapshot.widgets_in("sidebar"))
            self._board.setVisible(bool(widgets))
        self._branch.setText(snapshot.branch)
        self._checkout.setVisible(bool(snapshot.branch))

    def _appearance_switch(self, theme: Theme) -> MenuButton:
        switch = MenuButton(self.tr("Appearance"), role="quiet", glyph="circle-half")
        menu = switch.choices
        group = QActionGroup(menu)
        for appearance, label in (
            (Appearance.SYSTEM, self.tr("Follow the system")),
            (Appearance.LIGHT, self.tr("Light")),
            (Appearance.DARK, self.tr("Dark")),
        ):
            action = menu.addAction(label)
            action.setActionGroup(group)
            action.setCheckable(True)
            action.setChecked(appearance is theme.appearance)
            action.triggered.connect(lambda checked=False, choice=appearance: theme.choose(choice))
        return switch

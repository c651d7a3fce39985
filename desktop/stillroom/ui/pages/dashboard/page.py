"""The Widgets page: the dashboard, and the list in which every widget is managed."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from stillroom.forge.widget import InstalledWidget
from stillroom.forge.widget_data import LoggedCall
from stillroom.ui import tabs
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.hosting.board import Board
from stillroom.ui.pages.dashboard.files import WidgetFiles
from stillroom.ui.pages.dashboard.view import WidgetDetails
from stillroom.ui.pages.page import Body, Page, footer
from stillroom.ui.pages.wording import Wording
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.labels import dotted, tooltip
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import EmptyState, Notice
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.ui.widgets.segments import Segments
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.forge.widget_offers import Starter, starters

# A widget's id, with the widget or with why it will not run.
Listed = tuple[str, InstalledWidget | str]


class WidgetsPage(Page):
    tab_name = tabs.WIDGETS

    def __init__(self, actions: WidgetActions, toast: Toast) -> None:
        super().__init__(actions.session)
        self._actions = actions
        self._wording = Wording(self)
        self._files = WidgetFiles(self, self.session, toast)
        self._listed: list[Listed] | None = None

        modes = {"dashboard": self.tr("Dashboard"), "manage": self.tr("Manage")}
        self._mode = Segments(self.tr("View"), modes)
        self._starters = MenuButton(self.tr("Add a starter"), role="plain", glyph="plus")
        importer = Button(self.tr("Import"), self._files.ask_what_to_import, keys="Ctrl+I")
        self._board = Board(self.tr("Dashboard widgets"), actions, LARGE)
        self._dashboard = Body(self._board, self._empty_state(), self._board)
        self._list: RowList[Listed] = RowList(
            self.tr("Installed widgets"), lambda listed: listed[0], self._row
        )
        self._details = WidgetDetails(actions)
        self._switch = Button(self.tr("Disable"), self._toggle, keys="D")
        self._export = Button(self.tr("Export"), self._ask_to_export, keys="Ctrl+E")
        buttons = footer(self._switch, self._export, Button(self.tr("Remove"), self._remove))
        manager = split(self._list, frame(column(self._details, buttons, gap=0)))
        self._manager = Body(manager, self._empty_state(), self._list)
        self._views = QStackedWidget()
        self._views.addWidget(self._dashboard)
        self._views.addWidget(self._manager)
        safety = Notice("shield", "warning")
        self.set_content(self.header(self._mode, self._starters, importer), safety, self._views)
        if self.session.is_safe:
            safety.say(self.tr("Safe mode: no widget runs until you start Stillroom again."))

        self._mode.chosen.connect(self.enter)
        self._list.picked.connect(self._show_selection)

    def enter(self) -> None:
        body = self._manager if self._mode.value == "manage" else self._dashboard
        self._views.setCurrentWidget(body)
        body.setFocus()
        self._show_selection()
        if self._starters.choices.isEmpty():
            self.session.read(lambda workspace: starters(), self._offer)

    def draw(self, snapshot: Snapshot) -> None:
        listed: list[Listed] = [*snapshot.damaged_widgets.items()]
        listed += [(widget.id, widget) for widget in snapshot.widgets]
        if listed == self._listed:
            return
        self._listed = listed
        self.subtitle.setText(self.tr("%n widget(s)", "", len(listed)) if listed else "")
        self._board.show_widgets(shown := snapshot.widgets_in("dashboard"))
        self._dashboard.set_empty(not shown)
        self._list.set_items(listed)
        self._manager.set_empty(not listed)
        self._show_selection()

    def _empty_state(self) -> EmptyState:
        start = Button(self.tr("Choose a starter"), self._starters.click, role="primary")
        state = EmptyState(self.glyph, start)
        state.say(
            self.tr("No widgets here yet"),
            self.tr(
                "Ask your IDE’s agent for one, such as “show me which rules my agents break "
                "most”. It arrives in the Inbox, running, for you to accept."
            ),
        )
        return state

    def _offer(self, offered: list[Starter]) -> None:
        self._starters.choices.clear()
        for starter in offered:
            install = partial(self._files.offer, starter.folder)
            action = self._starters.choices.addAction(starter.title, install)
            action.setToolTip(tooltip(starter.description))

    def reveal(self, widget_id: str) -> None:
        self._mode.set_value("manage")
        self._list.set_items(self._listed or [], select=[widget_id])

    def _show_selection(self) -> None:
        if not (self._list.current and self._manager.isVisible()):
            return
        widget_id, widget = self._list.current
        for button in (self._switch, self._export):
            button.setEnabled(isinstance(widget, InstalledWidget))
        if isinstance(widget, str):
            self._details.show_damage(widget_id, widget)
            return

        def show(calls: list[LoggedCall]) -> None:
            if self._list.current == (widget_id, widget):
                self._details.show_widget(widget, calls)

        self._switch.set_label(self.tr("Disable") if widget.enabled else self.tr("Enable"))
        self.session.read(lambda workspace: workspace.widgets.calls_of(widget_id), show)

    def _toggle(self) -> None:
        if self._list.current and isinstance(widget := self._list.current[1], InstalledWidget):
            self._actions.set_enabled(widget.id, not widget.enabled)

    def _ask_to_export(self) -> None:
        if self._list.current:
            self._files.ask_where_to_export(self._list.current[0])

    def _remove(self) -> None:
        if self._list.current:
            self._actions.remove(self._list.current[0])

    def _row(self, listed: Listed) -> Row:
        widget_id, widget = listed
        if isinstance(widget, str):
            return Row(widget_id, self.tr("Will not run"), "warning", "danger")
        manifest = widget.bundle.manifest
        granted = self.tr("%n permission(s)", "", len(widget.granted))
        return Row(
            widget.title,
            dotted(self._wording.slot(manifest.slot), granted),
            tabs.WIDGET_GLYPH,
            "muted",
            note="" if widget.enabled else self.tr("Disabled"),
            dimmed=not widget.enabled,
        )

"""The pages of one open project, with the toast, strips and Ask panel that they share."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from stillroom.core.actors import Door
from stillroom.ui import tabs
from stillroom.ui.announcer import REDO_KEYS, UNDO_KEYS, Announcer
from stillroom.ui.asking.dock import Dock
from stillroom.ui.asking.holder import AskHolder
from stillroom.ui.asking.places import Places
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.keys import DEEP_SCAN_KEYS, shortcut
from stillroom.ui.notices.rules import RulesNotice
from stillroom.ui.page_builders import builder_of, import_pages_later
from stillroom.ui.pages.page import Page
from stillroom.ui.session import Session
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.toast import Toast

if TYPE_CHECKING:
    from stillroom.agent.citing import Citation
    from stillroom.core.audit import AuditEntry
    from stillroom.forge.widget import InstalledWidget
    from stillroom.ui.asking.deep_scan import DeepScanStrip
    from stillroom.ui.pages.dashboard.own_page import OwnPage
    from stillroom.ui.pages.knowledge.page import KnowledgePage
    from stillroom.ui.pages.settings.page import SettingsPage
    from stillroom.ui.snapshot import Snapshot
    from stillroom.workspace.workspace import Workspace


class ProjectView(QWidget):
    """A page is built at its first visit, and drawn only while it is in front."""

    # The Tab whose page is now in front.
    turned = Signal(object)
    # `tabs` has changed.
    renewed = Signal()

    def __init__(self, workspace: Workspace, *, is_safe: bool) -> None:
        """Scans if the project is new to Stillroom."""
        super().__init__()
        session = self.session = Session(workspace, self, is_safe=is_safe)
        session.refresh()
        main = QWidget()
        toast = self.toast = Toast(main)
        self.widget_actions = WidgetActions(session)
        self.places = Places(self._open_citation, self.open_card, self._open_remedy)
        self.tabs = tabs.Tabs(self).in_order()
        # The name of the page in front.
        self.front = tabs.INBOX
        self._pages: dict[str, Page] = {}
        self._page_widgets: dict[str, InstalledWidget] = {}
        self._scans_if_new = True
        self._drawn: Snapshot | None = None
        self._deep_scan: DeepScanStrip | None = None

        self._stack = QStackedWidget()
        self._strips = column(RulesNotice(session, toast), gap=0)
        main.setLayout(column(self._strips, self._stack, gap=0, grow=self._stack))
        self._ask = AskHolder(session, self.places)
        self.dock = Dock(main, self._stack, self._ask)
        self.setLayout(column(self.dock))
        # It reports a scan, wherever the person is by then.
        self.page_named(tabs.INBOX)

        self._ask.wanted.connect(self.dock.set_open)
        self.dock.left.connect(lambda: self.page.enter())
        for tab in self.tabs:
            shortcut(self, tab.keys, partial(self.turn_to, tab.name))
        shortcut(self, tabs.ASK_KEYS, self.dock.visit)
        shortcut(self, DEEP_SCAN_KEYS, session.agent.deep_scan_wanted.emit)
        shortcut(self, UNDO_KEYS, session.undo)
        shortcut(self, REDO_KEYS, session.redo)
        session.agent.deep_scan_wanted.connect(self._start_deep_scan)
        session.refreshed.connect(self._draw)
        session.card_wanted.connect(self.open_card)
        session.memory_wanted.connect(self.open_memory)
        session.recipe_wanted.connect(self.open_recipe)
        session.settings_wanted.connect(self._open_remedy)
        self.widget_actions.details_wanted.connect(partial(self._reveal, tabs.WIDGETS))
        Announcer(session, toast)
        import_pages_later(self)

    @property
    def page(self) -> Page:
        return self._pages[self.front]

    @property
    def page_with_typing(self) -> str | None:
        return next((name for name, page in self._pages.items() if page.has_unsaved_typing), None)

    @property
    def holds_work(self) -> bool:
        """Whether closing the view would lose something."""
        jobs = (self.session.scan, self.session.wiki)
        has_typing = self._ask.has_typing or self.page_with_typing is not None
        return has_typing or any(job.is_running for job in jobs)

    def page_named(self, name: str) -> Page:
        if name not in self._pages:
            page = self._pages[name] = self._build(name)
            page.wanted.connect(partial(self.turn_to, name))
            self._stack.addWidget(page)
        return self._pages[name]

    def scan(self) -> None:
        self._scans_if_new = False
        self.session.scan.start()

    def turn_to(self, name: str) -> None:
        """To the Inbox if there is no such page, as when a widget's has gone."""
        tab = next((tab for tab in self.tabs if tab.name == name), self.tabs[0])
        page = self._drawn_page(tab.name)
        self.front = tab.name
        self._stack.setCurrentWidget(page)
        page.enter()
        self.turned.emit(tab)

    def open_recipe(self, path: str) -> None:
        """Or a skill."""
        self._reveal(tabs.KNOWLEDGE, path)

    def open_memory(self, memory_id: str) -> None:
        self._reveal(tabs.MEMORY, memory_id)

    def open_card(self, card_id: str) -> None:
        if self._drawn and any(card.id == card_id for card in self._drawn.all_cards):
            self._reveal(tabs.INBOX, card_id)
        else:
            self.toast.say(self.tr("That card is no longer waiting."), "muted")

    def write_new(self, name: str) -> None:
        self.turn_to(name)
        self.page.write_new()

    def write_about(self, module_id: str) -> None:
        self.turn_to(tabs.KNOWLEDGE)
        cast("KnowledgePage", self.page).write_about(module_id)

    def _start_deep_scan(self) -> None:
        from stillroom.ui.asking.deep_scan import DeepScanStrip

        if self._deep_scan is None:
            self._deep_scan = DeepScanStrip(self.session, self.places)
            self._strips.addWidget(self._deep_scan)
        self._deep_scan.start()

    def _build(self, name: str) -> Page:
        if widget := self._page_widgets.get(name):
            from stillroom.ui.pages.dashboard.own_page import OwnPage

            return OwnPage(widget, self.widget_actions)
        return builder_of(name, self)()

    def _drawn_page(self, name: str) -> Page:
        page = self.page_named(name)
        if self._drawn:
            page.catch_up(self._drawn)
        return page

    def _drop(self, name: str) -> None:
        if page := self._pages.pop(name, None):
            self._stack.removeWidget(page)
            # After the answers that it may still be waiting for.
            self.session.read(lambda workspace: None, lambda nothing: page.deleteLater())

    def _reveal(self, name: str, key: str) -> None:
        self._drawn_page(name).reveal(key)
        self.turn_to(name)

    def _open_remedy(self, error: Exception | None) -> None:
        cast("SettingsPage", self.page_named(tabs.SETTINGS)).turn_to_remedy(error)

    def _open_citation(self, citation: Citation) -> None:
        if citation.kind == "memory":
            self.open_memory(citation.id)
            return
        entries = self._drawn.shelf.entries if self._drawn else ()
        if path := next((entry.path for entry in entries if entry.id == citation.id), None):
            self.open_recipe(path)
        else:
            self.toast.say(self.tr("That is no longer in the project."), "muted")

    def _let_go_of_the_past(self, purge: AuditEntry) -> None:
        """History, Activity and answers keep what they have shown, which may be what was erased."""
        from stillroom.ui.hosting.stage import Stage

        if purge.door != Door.WINDOW:
            self.toast.hide()
        self._ask.end_conversation()
        for page in self._pages.values():
            page.let_go_of_the_past()
        for name in (tabs.HISTORY, tabs.ACTIVITY):
            self._drop(name)
        self.turn_to(self.front)
        for stage in self.window().findChildren(Stage):
            stage.reload()

    def _give_pages_to(self, widgets: list[InstalledWidget]) -> None:
        old, new = self._page_widgets, {f"widget:{widget.id}": widget for widget in widgets}
        if list(new.items()) == list(old.items()):
            return
        self._page_widgets = new
        own_tabs = [tabs.Tab(name, each.title, tabs.WIDGET_GLYPH) for name, each in new.items()]
        self.tabs = tabs.Tabs(self).in_order(own_tabs)
        for name in old.keys() & self._pages.keys():
            if name not in new or not cast("OwnPage", self._pages[name]).tile.runs(new[name]):
                self._drop(name)
        self.renewed.emit()
        if self.front in self._pages:
            self.turned.emit(next(tab for tab in self.tabs if tab.name == self.front))
        else:
            self.turn_to(self.front if self.front in new else tabs.WIDGETS)

    def _draw(self, snapshot: Snapshot) -> None:
        if self._scans_if_new:
            self._scans_if_new = False
            operations = snapshot.timeline.operations
            is_untouched = all(card.proposal.origin == "evolution" for card in snapshot.cards)
            if is_untouched and all(op.action.is_observation for op in operations):
                self.session.scan.start()
        before, self._drawn = self._drawn, snapshot
        if before and snapshot.purge and snapshot.purge != before.purge:
            self._let_go_of_the_past(snapshot.purge)
        self._give_pages_to(snapshot.widgets_in("page"))
        self.page.catch_up(snapshot)

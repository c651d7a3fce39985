"""The pages of one open project, with the toast, strips and Ask panel that they share."""

from functools import partial
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from stillroom.agent.citing import Citation
from stillroom.core.actors import Door
from stillroom.core.audit import AuditEntry
from stillroom.forge.widget import InstalledWidget
from stillroom.ui.announcer import REDO_KEYS, UNDO_KEYS, Announcer
from stillroom.ui.asking.deep_scan import DEEP_SCAN_KEYS, DeepScanStrip
from stillroom.ui.asking.dock import Dock
from stillroom.ui.asking.panel import ASK_KEYS, AskPanel
from stillroom.ui.asking.places import Places
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.hosting.stage import Stage
from stillroom.ui.pages.activity import ActivityPage
from stillroom.ui.pages.connections.page import ConnectionsPage
from stillroom.ui.pages.dashboard.own_page import OwnPage
from stillroom.ui.pages.dashboard.page import WidgetsPage
from stillroom.ui.pages.guard.page import GuardPage
from stillroom.ui.pages.history import HistoryPage
from stillroom.ui.pages.inbox.page import InboxPage
from stillroom.ui.pages.knowledge.page import KnowledgePage
from stillroom.ui.pages.map.page import MapPage
from stillroom.ui.pages.memory.page import MemoryPage
from stillroom.ui.pages.page import Page
from stillroom.ui.pages.persona.page import PersonaPage
from stillroom.ui.pages.settings.page import SETTINGS_KEYS, SettingsPage
from stillroom.ui.rules_notice import RulesNotice
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import shortcut
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.workspace import Workspace

PAGE_KEYS = tuple(f"Ctrl+{digit}" for digit in "1234567890")


class ProjectView(QWidget):
    # The Page that is now in front.
    turned = Signal(object)
    # `pages` holds other objects than it did.
    renewed = Signal()

    def __init__(self, workspace: Workspace, *, is_safe: bool) -> None:
        """Scans if the project is new to Stillroom."""
        super().__init__()
        session = self.session = Session(workspace, self, is_safe=is_safe)
        main = QWidget()
        toast = self.toast = Toast(main)
        self._scans_if_new = True
        self._drawn: Snapshot | None = None

        self.inbox = InboxPage(session, toast, lambda: self.turn_to(self._connections))
        self.knowledge = KnowledgePage(session, toast, self._open_inbox)
        self._memory = MemoryPage(session, toast, self._open_recipe)
        self._connections = ConnectionsPage(session)
        self.settings = SettingsPage(session)
        self.widget_actions = WidgetActions(session)
        places = Places(self._open_citation, self._open_card, self.settings.turn_to_remedy)
        self._persona = PersonaPage(session, places)
        self.pages: list[Page] = [
            self.inbox,
            self.knowledge,
            self._memory,
            self._persona,
            GuardPage(session, toast, self._open_recipe),
            MapPage(session, self._open_recipe, self._write_about),
            self._new_history(),
            self._connections,
            self._new_activity(),
            WidgetsPage(self.widget_actions, toast),
            self.settings,
        ]
        self._stack = QStackedWidget()
        for page in self.pages:
            self._stack.addWidget(page)
            page.wanted.connect(partial(self.turn_to, page))
        for number, keys in enumerate(PAGE_KEYS):
            shortcut(self, keys, partial(self._turn_to_number, number))
        strips = (RulesNotice(session, toast), DeepScanStrip(session, places))
        main.setLayout(column(*strips, self._stack, gap=0, grow=self._stack))
        self._ask = AskPanel(session, places)
        self.dock = Dock(main, self._stack, self._ask)
        self.setLayout(column(self.dock))

        self._ask.wanted.connect(self.dock.set_open)
        self.dock.left.connect(lambda: self.page.enter())
        shortcut(self, ASK_KEYS, self.dock.visit)
        shortcut(self, DEEP_SCAN_KEYS, session.agent.deep_scan_wanted.emit)
        shortcut(self, SETTINGS_KEYS, partial(self.turn_to, self.settings))
        shortcut(self, UNDO_KEYS, session.undo)
        shortcut(self, REDO_KEYS, session.redo)
        session.refreshed.connect(self._draw)
        session.memory_wanted.connect(self._open_memory)
        session.settings_wanted.connect(self.settings.turn_to_remedy)
        Announcer(session, toast)
        session.refresh()

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    @property
    def page_with_typing(self) -> Page | None:
        return next((page for page in self.pages if page.has_unsaved_typing), None)

    @property
    def holds_work(self) -> bool:
        """Whether closing the view would lose something."""
        jobs = (self.session.scan, self.session.wiki)
        has_typing = self._ask.composer.has_typing or self.page_with_typing is not None
        return has_typing or any(job.is_running for job in jobs)

    def page_of(self, kind: type[Page]) -> Page:
        """The Inbox if there is none, as when a widget's page has gone."""
        return next((page for page in self.pages if isinstance(page, kind)), self.inbox)

    def scan(self) -> None:
        self._scans_if_new = False
        self.session.scan.start()

    def turn_to(self, page: Page) -> None:
        self._stack.setCurrentWidget(page)
        page.enter()
        self.turned.emit(page)

    def _turn_to_number(self, number: int) -> None:
        self.turn_to(self.pages[number])

    def _new_history(self) -> Page:
        return HistoryPage(self.session, self._open_inbox)

    def _new_activity(self) -> Page:
        return ActivityPage(self.session, lambda: self.turn_to(self._connections))

    def _let_go_of_the_past(self, purge: AuditEntry) -> None:
        """History, Activity and answers keep what they have shown, which may be what was erased."""
        if purge.door != Door.WINDOW:
            self.toast.hide()
        self._ask.conversation.end()
        self._persona.let_go_of_the_past()
        front = type(self.page)
        for page in (self._new_history(), self._new_activity()):
            self._renew(page)
        self.renewed.emit()
        self.turn_to(self.page_of(front))
        for stage in self.window().findChildren(Stage):
            stage.reload()

    def _give_pages_to(self, widgets: list[InstalledWidget]) -> None:
        old = [page for page in self.pages if isinstance(page, OwnPage)]
        new = [
            next((page for page in old if page.tile.runs(widget)), None)
            or OwnPage(widget, self.widget_actions)
            for widget in widgets
        ]
        if new == old:
            return
        front = self.page
        if isinstance(front, OwnPage):
            successors = (page for page in new if page.tile.widget.id == front.tile.widget.id)
            front = next(successors, self.page_of(WidgetsPage))
        fixed = [page for page in self.pages if page not in (*old, self.settings)]
        self.pages = [*fixed, *new, self.settings]
        for page in set(new) - set(old):
            self._stack.addWidget(page)
        if front is not self.page:
            self.turn_to(front)
        for page in set(old) - set(new):
            self._stack.removeWidget(page)
            page.deleteLater()
        self.renewed.emit()
        self.turned.emit(front)

    def _renew(self, page: Page) -> None:
        old = self.page_of(type(page))
        number = self.pages.index(old)
        self.pages[number] = page
        self._stack.insertWidget(number, page)
        self._stack.removeWidget(old)
        # After the answers that it may still be waiting for.
        self.session.read(lambda workspace: None, lambda nothing: old.deleteLater())

    def _open_inbox(self) -> None:
        self.turn_to(self.inbox)

    def _open_recipe(self, path: str) -> None:
        self.knowledge.reveal(path)
        self.turn_to(self.knowledge)

    def _open_memory(self, memory_id: str) -> None:
        self._memory.reveal(memory_id)
        self.turn_to(self._memory)

    def _open_citation(self, citation: Citation) -> None:
        if citation.kind == "memory":
            self._open_memory(citation.id)
            return
        entries = self._drawn.shelf.entries if self._drawn else ()
        if path := next((entry.path for entry in entries if entry.id == citation.id), None):
            self._open_recipe(path)
        else:
            self.toast.say(self.tr("That is no longer in the project."), "muted")

    def _open_card(self, card_id: str) -> None:
        if self._drawn and any(card.id == card_id for card in self._drawn.cards):
            self.inbox.reveal(card_id)
        else:
            self.toast.say(self.tr("That card is no longer waiting."), "muted")

    def _write_about(self, module_id: str) -> None:
        self.turn_to(self.knowledge)
        self.knowledge.write_about(module_id)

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
        for page in self.pages:
            page.draw(snapshot)

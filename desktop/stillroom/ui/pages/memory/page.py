"""Memory: what the person and their agents have said, to search, trace and put right."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from stillroom.core.errors import NotFoundError
from stillroom.memory.memory import Memory
from stillroom.ui import tabs
from stillroom.ui.pages.editing.page import EditingPage
from stillroom.ui.pages.memory.actions import MemoryActions
from stillroom.ui.pages.memory.editor import MemoryEditor
from stillroom.ui.pages.memory.erasing import MemoryErasing
from stillroom.ui.pages.memory.files import MemoryFiles
from stillroom.ui.pages.memory.filters import EVERY_STATE, MemoryFilters
from stillroom.ui.pages.memory.listing import MemoryList
from stillroom.ui.pages.memory.past_chats import PastChatsView
from stillroom.ui.pages.memory.view import MemoryView
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.pages.page import Body
from stillroom.ui.pages.search_views import MeaningNotice, WhyStrip
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.memory.browsing import Detail, Filter
from stillroom.workspace.workspace import Workspace


class MemoryPage(EditingPage):
    tab_name = tabs.MEMORY

    def __init__(self, session: Session, toast: Toast, open_recipe: Callable[[str], None]) -> None:
        super().__init__(session, toast)
        self._wording = MemoryWording(self)
        self._selections = 0

        self._filters = MemoryFilters()
        self.list = MemoryList(session)
        self._view = MemoryView(self._reveal, open_recipe)
        self._why = WhyStrip()
        self._meaning = MeaningNotice(session)
        self._actions = MemoryActions(session)
        self._erasing = MemoryErasing(self, session, toast)
        self._first_steps = (
            Button(self.tr("Look through past chats"), self._bring_history, role="primary"),
            Button(self.tr("Write one"), self.write_new),
        )
        self._show_all = Button(
            self.tr("Show everything"), lambda: self._filters.reset(EVERY_STATE)
        )
        self._empty = EmptyState(self.glyph, *self._first_steps, self._show_all)
        detail = frame(column(self._why, self._view, self._actions, gap=0))
        self._body = Body(split(self.list, detail, 0.57), self._empty, self.list)

        files = MemoryFiles(self, session, toast)
        top = self.header(
            Button(self.tr("Import"), files.ask_what_to_import, role="quiet").bind("Ctrl+I"),
            Button(self.tr("Export"), files.ask_where_to_export, role="quiet").bind("Ctrl+E"),
            Button(self.tr("Bring your history"), self._bring_history).bind("Ctrl+B"),
            Button(self.tr("New memory"), self.write_new, glyph="plus", keys="Ctrl+N"),
        )
        self.set_content(top, self._filters, self._meaning, self._body)

        self._filters.changed.connect(lambda: self.list.show_only(self._filters.wanted))
        self.list.picked.connect(self._show_selection)
        self.list.loaded.connect(self._show_state)
        self._actions.edit_wanted.connect(self._edit_current)
        self._actions.erase_wanted.connect(lambda: self._erasing.ask(self.list.selected))
        self._erasing.started.connect(self._take_off_screen)
        self._actions.losing.connect(self._drop_if_filtered_out)
        session.asked.connect(self._reload)
        session.model_download.running_changed.connect(self._reload)

    def draw(self, snapshot: Snapshot) -> None:
        self._reload()

    def enter(self) -> None:
        super().enter()
        self.list.reload()

    def reveal(self, memory_id: str) -> None:
        if all(listed.id != memory_id for listed in self.list.items):
            self._filters.reset(EVERY_STATE)
        self.list.seek(memory_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the search box has no use for."""
        key = None if self.is_editing else event.key()
        if key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.list.step(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._body.setFocus()
        elif key == Qt.Key.Key_Escape:
            self._filters.query.clear()
            self._body.setFocus()
        else:
            super().keyPressEvent(event)

    def _reload(self) -> None:
        if self.isVisible():
            self.list.reload()

    def _reveal(self, memory: Memory) -> None:
        if all(listed.id != memory.id for listed in self.list.items):
            self._filters.reset("active" if memory.is_active else EVERY_STATE)
        self.list.seek(memory.id)

    def _show_new(self, memory_id: str) -> None:
        self._filters.reset()
        self.list.seek(memory_id)

    def _drop_if_filtered_out(self, memories: Sequence[Memory], lost: str) -> None:
        wanted = self._filters.wanted
        if lost == wanted.state or lost in wanted.marks:
            self.list.drop(memories)

    def _show_state(self) -> None:
        stretch = self.list.stretch
        assert stretch
        self.subtitle.setText(self._wording.count(stretch.passing) if stretch.passing else "")
        self._meaning.show_status(stretch.status)
        for button in self._first_steps:
            button.setVisible(not stretch.has_any)
        self._show_all.setVisible(stretch.has_any)
        if not stretch.has_any:
            title = self.tr("Nothing is remembered yet")
            text = self.tr(
                "Facts, preferences and decisions arrive here as your agents note them. "
                "You can start with what you have already told Claude Code and Codex."
            )
        elif self._filters.wanted == Filter():
            title = self.tr("No memory is active")
            text = self.tr("Those that were forgotten or superseded can be brought back.")
        else:
            title, text = self.tr("Nothing matches"), self.tr("Try other words, or no filter.")
        self._empty.say(title, text)
        self._body.set_empty(not stretch.memories)

    def _show_selection(self) -> None:
        memories, stretch = self.list.selected, self.list.stretch
        self._selections += 1
        self._actions.offer_for(memories)
        is_one = len(memories) == 1
        self._why.explain(stretch.hits.get(memories[0].id) if stretch and is_one else None)
        if is_one:
            self._read_detail(memories[0].id)
        elif memories:
            self._view.show_several(memories)
        else:
            self._view.clear()

    def _read_detail(self, memory_id: str) -> None:
        number = self._selections

        def read(workspace: Workspace) -> Detail | None:
            is_wanted = number == self._selections
            return workspace.memories.browsing.detail(memory_id) if is_wanted else None

        def show(detail: Detail | None) -> None:
            if detail and number == self._selections:
                self._view.show_detail(detail)

        def fail(error: Exception) -> None:
            self._view.clear()
            # One that another door has just removed leaves the list with the next reload.
            if not isinstance(error, NotFoundError):
                self.session.failed.emit(error)

        self.session.read(read, show, fail)

    def write_new(self) -> None:
        editor = MemoryEditor(self.session)
        editor.added.connect(self._show_new)
        self._adopt(editor)

    def _edit_current(self) -> None:
        self._adopt(MemoryEditor(self.session, self.list.current))

    def _bring_history(self) -> None:
        view = PastChatsView(self.session)
        view.saved.connect(self._filters.reset)
        self._adopt(view)

    def _take_off_screen(self, memories: Sequence[Memory]) -> None:
        self._view.clear()
        self.list.drop(memories)
        # The search may have been for the very words.
        self._filters.query.setText("")

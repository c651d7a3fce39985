"""Knowledge: the Recipes and skills, to search and read, with the health of each Recipe."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from stillroom.evolution.states import State
from stillroom.memory.memory import Memory
from stillroom.recipes.recipe import Recipe
from stillroom.ui import tabs
from stillroom.ui.pages.editing.page import EditingPage
from stillroom.ui.pages.knowledge.actions import KnowledgeActions
from stillroom.ui.pages.knowledge.entry_view import EntryView
from stillroom.ui.pages.knowledge.filters import KnowledgeFilters
from stillroom.ui.pages.knowledge.health_readings import HealthReadings
from stillroom.ui.pages.knowledge.listing import Item, KnowledgeList
from stillroom.ui.pages.page import Body
from stillroom.ui.pages.search_views import MeaningNotice, WhyStrip
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.knowledge.drafts import Draft
from stillroom.workspace.knowledge.module_drafts import draft_about
from stillroom.workspace.knowledge.shelf import Entry, Shelf
from stillroom.workspace.search.results import Hit, Results
from stillroom.workspace.workspace import Workspace


class KnowledgePage(EditingPage):
    tab_name = tabs.KNOWLEDGE

    def __init__(self, session: Session, toast: Toast, open_inbox: Callable[[], None]) -> None:
        super().__init__(session, toast)
        self._shelf: Shelf | None = None
        self._searches = 0
        self._hits: dict[str, Hit] = {}
        # The path to select once it is listed.
        self._wanted_path = ""
        self._awaits_new_file = False

        self._health = HealthReadings(session, self)
        self._filters = KnowledgeFilters()
        self._query = self._filters.query
        self.list = KnowledgeList(self.title, self._health)
        self._actions = KnowledgeActions(self, self.list)
        self._view = EntryView(session)
        self._why = WhyStrip()
        self._meaning = MeaningNotice(session)
        self._to_inbox = Button(self.tr("Go to the Inbox"), open_inbox, role="primary")
        self._show_all = Button(self.tr("Show everything"), self.reveal)
        self._empty = EmptyState(self.glyph, self._to_inbox, self._show_all)

        detail = frame(column(self._why, self._view, self._actions.footer, gap=0))
        self._body = Body(split(self.list, detail), self._empty, self.list)
        top = self.header(*self._actions.for_header)
        self.set_content(top, self._filters, self._meaning, self._body)

        self.list.picked.connect(self._show_selection)
        self._filters.changed.connect(lambda: self._search(from_the_top=True))
        self._actions.created.connect(self._await_new_file)
        self._health.standings_changed.connect(self._show_health)
        self._health.detail_changed.connect(self._show_selection)
        session.model_download.running_changed.connect(lambda: self._search())

    def draw(self, snapshot: Snapshot) -> None:
        before, self._shelf = self._shelf, snapshot.shelf
        if self.isVisible():
            self._health.renew()
        self._count()
        if snapshot.shelf is before:
            # Its cards may have come or gone.
            self.list.picked.emit()
        elif before and self._awaits_new_file:
            self._awaits_new_file = False
            known = {entry.path for entry in _listed(before)}
            self.reveal(next((e.path for e in _listed(snapshot.shelf) if e.path not in known), ""))
        else:
            self._search()

    def enter(self) -> None:
        super().enter()
        self._health.renew()
        self._show_selection()

    def reveal(self, path: str = "") -> None:
        self._wanted_path = path
        self._filters.reset()
        self._search()

    def write_new(self) -> None:
        self._actions.write(Draft("recipe"))

    def write_about(self, module_id: str) -> None:
        self._actions.write(draft_about(module_id))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the search box has no use for."""
        key = event.key()
        if self.is_editing:
            super().keyPressEvent(event)
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.list.step(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._body.setFocus()
        elif key == Qt.Key.Key_Escape:
            self._query.clear()
            self._body.setFocus()
        else:
            super().keyPressEvent(event)

    def _await_new_file(self) -> None:
        self._awaits_new_file = True

    def _count(self) -> None:
        if not (shelf := self._shelf):
            return
        decaying = sum(each.state is State.DECAYING for each in self._health.standings.values())
        counts = (
            self.tr("%n Recipe(s)", "", len(shelf.active_recipes)) if shelf.recipes else "",
            self.tr("%n decaying", "", decaying) if decaying else "",
            self.tr("%n skill(s)", "", len(shelf.skills)) if shelf.skills else "",
            self.tr("%n broken file(s)", "", len(shelf.problems)) if shelf.problems else "",
        )
        self.subtitle.setText(dotted(*counts))

    def _show_health(self) -> None:
        self._count()
        self._show_selection()
        self.list.viewport().update()
        if self._filters.narrows:
            self._search()

    def _search(self, *, from_the_top: bool = False) -> None:
        self._searches += 1
        number, query, shelf = self._searches, self._query.text(), self._shelf
        problems = shelf.problems if shelf and not self._filters.narrows else ()
        passes = self._filters.sieve(self._health.standings)

        def look(workspace: Workspace) -> tuple[Results | None, list[Item]]:
            # A search that a later key press has overtaken is skipped.
            if number != self._searches or shelf is None:
                return None, []
            results = workspace.searching.browse(query, "recipes") if query.strip() else None
            if results is None:
                entries = sorted(_listed(shelf), key=lambda entry: entry.title.casefold())
            else:
                entries = [hit.entry for hit in results.hits if not isinstance(hit.entry, Memory)]
            broken = [p for p in problems if query.strip().casefold() in p.path.casefold()]
            return results, [*broken, *filter(passes, entries)]

        def show(found: tuple[Results | None, list[Item]]) -> None:
            if number != self._searches or shelf is None:
                return
            results, items = found
            self._hits = {hit.id: hit for hit in results.hits} if results else {}
            wanted = items[0].path if from_the_top and items else self._wanted_path
            self._wanted_path = ""
            # First, since the pane reads only while it is in sight.
            self._show_state(is_empty=not items)
            self.list.set_items(items, select=[wanted])
            self._meaning.show_status(results.status if results else None)

        self.session.read(look, show)

    def _show_state(self, *, is_empty: bool) -> None:
        is_filtered = bool(self._query.text().strip()) or self._filters.narrows
        self._to_inbox.setVisible(not is_filtered)
        self._show_all.setVisible(is_filtered)
        if is_filtered:
            self._empty.say(self.tr("Nothing matches"), self.tr("Try other words, or no filter."))
        else:
            self._empty.say(
                self.tr("No Recipes yet"),
                self.tr(
                    "A Recipe is one thing that your agents should know. "
                    "Accept a card, or write your own."
                ),
            )
        self._body.set_empty(is_empty)

    def _show_selection(self) -> None:
        item = self.list.current
        recipe_id = item.id if isinstance(item, Recipe) else ""
        self._health.follow(recipe_id if self.isVisible() else "")
        self._why.explain(self._hits.get(item.id) if isinstance(item, Entry) else None)
        if item:
            self._view.show_item(item, self._health.standings.get(recipe_id), self._health.detail)


def _listed(shelf: Shelf) -> list[Entry]:
    return [*shelf.entries, *shelf.shadowed]

"""Knowledge: the Recipes and skills, to search, read, write and retire."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from stillroom.core.actors import Door
from stillroom.memory.memory import Memory
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.editing_page import EditingPage
from stillroom.ui.pages.editor import Task
from stillroom.ui.pages.entry_view import EntryView
from stillroom.ui.pages.page import Body, footer
from stillroom.ui.pages.search_views import MeaningNotice, WhyStrip
from stillroom.ui.pages.wording import ENTRY_GLYPHS, Wording, kind_of
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button, Segments, shortcut
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import column, frame, row, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.drafts import Draft
from stillroom.workspace.module_drafts import draft_about
from stillroom.workspace.results import Hit, Results
from stillroom.workspace.shelf import Entry, Problem, Shelf
from stillroom.workspace.workspace import Workspace

Item = Entry | Problem


class KnowledgePage(EditingPage):
    glyph = "book-open"

    def __init__(self, session: Session, toast: Toast, open_inbox: Callable[[], None]) -> None:
        super().__init__(session, toast)
        self._wording = Wording(self)
        self._shelf: Shelf | None = None
        self._shown: Item | None = None
        self._searches = 0
        self._hits: dict[str, Hit] = {}
        # The path to select once it is listed.
        self._wanted_path = ""
        self._awaits_new_file = False

        self._query = QLineEdit(placeholderText=self.tr("Search Recipes and skills"))
        self._query.setAccessibleName(self.tr("Search"))
        self._filter = Segments(
            self.tr("Show"),
            {
                "all": self.tr("All"),
                "rule": self.tr("Rules"),
                "pattern": self.tr("Patterns"),
                "fact": self.tr("Facts"),
                "skill": self.tr("Skills"),
                "retired": self.tr("Retired"),
            },
        )
        self.list: RowList[Item] = RowList(self.title, lambda item: item.path, self._row)
        self._view = EntryView()
        self._why = WhyStrip()
        self._meaning = MeaningNotice(session)
        self._edit = Button(self.tr("Edit"), self._edit_current, keys="E")
        self._checks = Button(self.tr("Checks"), self._edit_its_checks, glyph="shield-check")
        self._retire = Button(self.tr("Retire"), self._retire_current, glyph="archive")
        self._reinstate = Button(self.tr("Reinstate"), self._reinstate_current)
        self._to_inbox = Button(self.tr("Go to the Inbox"), open_inbox, role="primary")
        self._show_all = Button(self.tr("Show everything"), self._clear_filters)
        self._empty = EmptyState(self.glyph, self._to_inbox, self._show_all)

        actions = footer(self._edit, self._checks, self._retire, self._reinstate)
        content = split(self.list, frame(column(self._why, self._view, actions, gap=0)))
        self._body = Body(content, self._empty, self.list)
        tools = row(self._query, self._filter, gap=MEDIUM, margins=(LARGE, SMALL))
        top = self.header(
            Button(self.tr("New skill"), self._write_skill),
            Button(self.tr("New Recipe"), self._write_recipe, glyph="plus", keys="Ctrl+N"),
        )
        self.set_content(top, frame(tools, "header"), self._meaning, self._body)

        self.list.picked.connect(self._show_selection)
        self._query.textChanged.connect(lambda: self._search(from_the_top=True))
        self._filter.chosen.connect(lambda: self._search(from_the_top=True))
        session.model_download.running_changed.connect(lambda: self._search())
        for keys in ("/", "Ctrl+F"):
            shortcut(self._query, keys, self._start_search)

    @property
    def title(self) -> str:
        return self.tr("Knowledge")

    def draw(self, snapshot: Snapshot) -> None:
        before, shelf = self._shelf, snapshot.shelf
        if shelf == before:
            return
        self._shelf = shelf
        counts = (
            self.tr("%n Recipe(s)", "", len(shelf.active_recipes)) if shelf.recipes else "",
            self.tr("%n skill(s)", "", len(shelf.skills)) if shelf.skills else "",
            self.tr("%n broken file(s)", "", len(shelf.problems)) if shelf.problems else "",
        )
        self.subtitle.setText(dotted(*counts))
        if before and self._awaits_new_file:
            self._awaits_new_file = False
            known = {entry.path for entry in before.entries}
            self.reveal(next((e.path for e in shelf.entries if e.path not in known), ""))
        else:
            self._search()

    def reveal(self, path: str) -> None:
        self._wanted_path = path
        self._clear_filters()

    def write_about(self, module_id: str) -> None:
        self._write(self.tr("New Recipe"), draft_about(module_id))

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

    def _start_search(self) -> None:
        self._query.setFocus()
        self._query.selectAll()

    def _clear_filters(self) -> None:
        self._filter.set_value("all")
        self._query.clear()
        self._search()

    def _search(self, *, from_the_top: bool = False) -> None:
        self._searches += 1
        number, query, chosen = self._searches, self._query.text(), self._filter.value
        problems = self._shelf.problems if self._shelf and chosen == "all" else ()

        def show(results: Results | None) -> None:
            if number != self._searches:
                return
            hits = results.hits if results else []
            self._hits = {hit.id: hit for hit in hits}
            entries = [hit.entry for hit in hits if not isinstance(hit.entry, Memory)]
            if results is None and self._shelf:
                entries = sorted(self._shelf.entries, key=lambda entry: entry.title.casefold())
            broken = [p for p in problems if query.strip().casefold() in p.path.casefold()]
            items: list[Item] = [*broken, *(e for e in entries if _passes(e, chosen))]
            wanted = items[0].path if from_the_top and items else self._wanted_path
            self._wanted_path = ""
            self.list.set_items(items, select=[wanted])
            self._meaning.show_status(results.status if results else None)
            self._explain()
            self._show_state()

        def look(workspace: Workspace) -> Results | None:
            # A search that a later key press has overtaken is skipped.
            is_wanted = query.strip() and number == self._searches
            return workspace.searching.browse(query, "recipes") if is_wanted else None

        self.session.read(look, show)

    def _explain(self) -> None:
        item = self.list.current
        self._why.explain(self._hits.get(item.id) if isinstance(item, Entry) else None)

    def _show_state(self) -> None:
        is_filtered = bool(self._query.text().strip()) or self._filter.value != "all"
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
        self._body.set_empty(not self.list.items)

    def _row(self, item: Item) -> Row:
        if isinstance(item, Problem):
            note = self.tr("line {line}").format(line=item.line)
            return Row(item.path.rsplit("/", 1)[-1], item.message, "warning-circle", "danger", note)
        kind = kind_of(item)
        summary = (item.when or item.do) if isinstance(item, Recipe) else item.description
        if isinstance(item, Recipe) and item.is_active and item.doubts:
            return Row(item.title, item.doubts[0][1], "warning", "warning")
        return Row(
            item.title,
            dotted(self._wording.entry_kind(kind), summary),
            ENTRY_GLYPHS[kind],
            note=self.tr("Retired") if _is_retired(item) else "",
            dimmed=_is_retired(item),
        )

    def _show_selection(self) -> None:
        item = self.list.current
        if item and item != self._shown:
            self._shown = item
            self._view.show_item(item)
        self._explain()
        self._edit.set_label(self.tr("Mend") if isinstance(item, Problem) else self.tr("Edit"))
        self._checks.setVisible(isinstance(item, Recipe))
        self._retire.setVisible(isinstance(item, Recipe) and item.is_active)
        self._reinstate.setVisible(isinstance(item, Recipe) and not item.is_active)

    def _write_recipe(self) -> None:
        self._write(self.tr("New Recipe"), Draft("recipe"))

    def _write_skill(self) -> None:
        self._write(self.tr("New skill"), Draft("skill"))

    def _write(self, title: str, blank: Draft) -> None:
        def await_new_file() -> None:
            self._awaits_new_file = True

        self.edit(replace(self._task(title), done=await_new_file), lambda workspace: blank)

    def _edit_current(self) -> None:
        if item := self.list.current:
            self.edit(
                self._task(self.tr("Edit")),
                lambda workspace: workspace.knowledge.draft(item.path),
                item if isinstance(item, Problem) else None,
            )

    def _edit_its_checks(self) -> None:
        if item := self.list.current:
            self.edit_checks(item.path)

    def _task(self, title: str) -> Task:
        return Task(
            title,
            self.tr("Save"),
            save=lambda workspace, draft: workspace.knowledge.save(Door.WINDOW, draft),
            overwrite=lambda workspace, draft: workspace.knowledge.overwrite(Door.WINDOW, draft),
        )

    def _retire_current(self) -> None:
        if isinstance(recipe := self.list.current, Recipe):
            self.session.perform(
                lambda workspace: workspace.knowledge.retire(Door.WINDOW, recipe.id),
                self.tr("Retired “{title}”").format(title=recipe.title),
            )

    def _reinstate_current(self) -> None:
        if isinstance(recipe := self.list.current, Recipe):
            self.session.perform(
                lambda workspace: workspace.knowledge.reinstate(Door.WINDOW, recipe.id),
                self.tr("Reinstated “{title}”").format(title=recipe.title),
            )


def _is_retired(entry: Entry) -> bool:
    return isinstance(entry, Recipe) and not entry.is_active


def _passes(entry: Entry, chosen: str) -> bool:
    if chosen == "all":
        return True
    return chosen == ("retired" if _is_retired(entry) else kind_of(entry))

"""The Map: the project's modules by layer, and the way from each to its Recipes."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QLineEdit

from stillroom.panorama.project_map import Module
from stillroom.recipes.recipe import Recipe
from stillroom.ui import tabs
from stillroom.ui.keys import shortcut
from stillroom.ui.pages.map.canvas import Canvas
from stillroom.ui.pages.map.layout import Atlas, Layout, around
from stillroom.ui.pages.map.legend import Legend
from stillroom.ui.pages.map.module_view import ModuleView
from stillroom.ui.pages.page import Body, Page, footer
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import dotted, tooltip
from stillroom.ui.widgets.layouts import column, frame, row, split
from stillroom.ui.widgets.notices import EmptyState, JobStrip, Notice
from stillroom.ui.widgets.segments import Segments

_STRIP_DELAY_MILLISECONDS = 400
_PANEL_SHARE = 0.28


class MapPage(Page):
    tab_name = tabs.MAP

    def __init__(
        self,
        session: Session,
        open_recipe: Callable[[str], None],
        write_about: Callable[[str], None],
    ) -> None:
        super().__init__(session)
        self._atlas: Atlas | None = None
        # The module that is shown alone with its neighbours, if one is.
        self._isolated = ""
        self._recipes: dict[str, Recipe] = {}
        self._branch = ""
        # A count of the changes that touch the map: now, when the last run began, and as drawn.
        self._changes = self._changes_at_start = 0
        self._changes_drawn = -1

        self.canvas = Canvas()
        self._view = ModuleView(self._go_to, open_recipe, write_about)
        self._query = QLineEdit(placeholderText=self.tr("Filter modules"))
        self._query.setAccessibleName(self.tr("Filter"))
        self._scopes = {
            "principal": self.tr("Principal"),
            "product": self.tr("Product"),
            "everything": self.tr("With tests and examples"),
        }
        self._scope = Segments(self.tr("Show"), self._scopes)
        self._links = Segments(
            self.tr("Links"), {"main": self.tr("Main links"), "all": self.tr("All links")}
        )
        tools = row(self._query, self._scope, self._links, gap=MEDIUM, margins=(LARGE, SMALL))
        self._tools = frame(tools, "header")
        self._redraw = Button(self.tr("Redraw"), self._run, glyph="arrow-clockwise", keys="Ctrl+R")
        self._wiki = Button(self.tr("Write the wiki"), session.wiki.start, glyph="article")
        self._wiki.setToolTip(tooltip(self.tr("Markdown pages for people, in .stillroom/wiki")))
        self._first_run = Button(self.tr("Draw the map"), self._run, role="primary")
        self._empty = EmptyState(self.glyph, self._first_run)

        self._isolate = Button(
            self.tr("Isolate"), self._isolate_selected, glyph="crosshair", keys="I"
        )
        self._isolate.setToolTip(tooltip(self.tr("Shows only this module and its neighbours")))
        self._isolation = Notice(
            "crosshair", "muted", Button(self.tr("Show all"), self._show_all, role="quiet")
        )
        panel = frame(
            column(
                self._view, footer(self._zoom_buttons(), end=self._isolate), gap=0, grow=self._view
            )
        )

        picture = frame(
            column(self._isolation, self.canvas, footer(Legend()), gap=0, grow=self.canvas)
        )
        self._body = Body(split(picture, panel, _PANEL_SHARE), self._empty, self.canvas)
        self.set_content(
            self.header(self._wiki, self._redraw),
            self._tools,
            JobStrip(session.map, self.tr("Mapping"), _STRIP_DELAY_MILLISECONDS),
            JobStrip(session.wiki, self.tr("Writing the wiki"), _STRIP_DELAY_MILLISECONDS),
            self._body,
        )

        self.canvas.picked.connect(self._show_selection)
        self._query.textChanged.connect(self._filter)
        self._scope.chosen.connect(self._show_picture)
        self._links.chosen.connect(lambda value: self.canvas.show_all_links(value == "all"))
        for keys in ("/", "Ctrl+F"):
            shortcut(self._query, keys, self._start_filtering)
        session.map.running_changed.connect(self._show_state)
        session.map.finished.connect(self._take_atlas)
        session.wiki.running_changed.connect(self._show_state)
        session.scan.finished.connect(self._outdate)

    def draw(self, snapshot: Snapshot) -> None:
        recipes = {recipe.id: recipe for recipe in snapshot.shelf.active_recipes}
        if (recipes, snapshot.branch) != (self._recipes, self._branch):
            self._recipes, self._branch = recipes, snapshot.branch
            self._outdate()

    def enter(self) -> None:
        super().enter()
        self._catch_up()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the filter box and the picture have no use for."""
        if event.key() == Qt.Key.Key_Escape:
            if self._query.text():
                self._query.clear()
            elif self._isolated:
                self._show_all()
            self._body.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            if self._query.hasFocus() and (matches := self._matches()):
                self._go_to(matches[0].id)
        else:
            super().keyPressEvent(event)

    def _zoom_buttons(self) -> QLayout:
        return row(
            IconButton(self.tr("Zoom out"), "minus", self.canvas.zoom_out),
            IconButton(self.tr("Zoom in"), "plus", self.canvas.zoom_in),
            IconButton(self.tr("Fit"), "corners-out", self.canvas.fit),
            gap=0,
        )

    def _outdate(self) -> None:
        self._changes += 1
        self._catch_up()

    def _catch_up(self) -> None:
        if self._changes_drawn != self._changes and self.isVisible():
            self._run()

    def _run(self) -> None:
        if not self.session.map.is_running:
            self._changes_at_start = self._changes
            self.session.map.start()

    def _take_atlas(self, atlas: Atlas) -> None:
        self._atlas, self._changes_drawn = atlas, self._changes_at_start
        self._scope.offer({scope: self._scopes[scope] for scope in atlas.layouts})
        if self._scope.value not in atlas.layouts:
            self._scope.set_value("product")
        self._show_state()
        self._show_picture()
        self._catch_up()

    def _show_picture(self) -> None:
        if self._atlas is None:
            return
        atlas, isolated = self._atlas, self._isolated
        whole = atlas.layouts[self._scope.value]
        if isolated not in whole.boxes:
            self._isolated = ""
            self._show_layout(whole, atlas)
            return

        if self._scope.value == "principal":
            whole = atlas.layouts["product"]

        def show(layout: Layout) -> None:
            if self._isolated == isolated:
                self._show_layout(layout, atlas)

        self.session.read(lambda workspace: around(isolated, whole, atlas.map), show)

    def _show_layout(self, layout: Layout, atlas: Atlas) -> None:
        name = layout.boxes[self._isolated].module.name if self._isolated else ""
        self._isolation.say(name and self.tr("Only {name} and its neighbours").format(name=name))
        self.canvas.show_layout(layout, atlas.map)
        self._mark_matches()
        shown = len(layout.boxes)
        hidden = len(atlas.map.modules) - shown
        self.subtitle.setText(
            dotted(
                self.tr("%n module(s)", "", shown) if shown else "",
                self.tr("%n hidden", "", hidden) if hidden else "",
            )
        )

    def _isolate_selected(self) -> None:
        self._isolated = self.canvas.selected
        self._query.clear()
        self.canvas.select(self._isolated, reveal=False)
        self._show_picture()

    def _show_all(self) -> None:
        self._isolated = ""
        self._show_picture()

    def _show_state(self) -> None:
        is_running = self.session.map.is_running
        has_modules = bool(self._atlas and self._atlas.map.modules)
        self._redraw.setEnabled(not is_running)
        self._wiki.setEnabled(has_modules and not self.session.wiki.is_running)
        self._first_run.setVisible(not is_running)
        self._tools.setVisible(has_modules)
        if self._atlas and not is_running:
            self._empty.say(
                self.tr("No code to map"),
                self.tr(
                    "There is no code here in a language that Stillroom reads. "
                    "Add some and draw the map again, or open another folder."
                ),
            )
        else:
            self._empty.say(
                self.tr("Drawing the map") if is_running else self.tr("Not drawn yet"),
                self.tr("It shows which modules use which, and where knowledge is missing."),
            )
        self._body.set_empty(not has_modules)

    def _show_selection(self) -> None:
        if self._atlas is None:
            return
        modules = self.canvas.modules
        self._isolate.setEnabled(self.canvas.selected not in ("", self._isolated))
        if selected := self.canvas.selected:
            self._view.show_module(modules[selected].module, self._atlas.map, self._recipes)
        elif (matches := self._matches()) is not None:
            self._view.show_matches(matches)
        else:
            self._view.show_project(self._atlas.map, [item.module for item in modules.values()])

    def _go_to(self, module_id: str) -> None:
        if self._atlas and module_id not in self.canvas.modules:
            layouts = self._atlas.layouts
            if module_id not in layouts[self._scope.value].boxes:
                self._scope.set_value(next(s for s in layouts if module_id in layouts[s].boxes))
            self._show_all()
        self.canvas.select(module_id)
        self.canvas.setFocus()

    def _start_filtering(self) -> None:
        self._query.setFocus()
        self._query.selectAll()

    def _filter(self) -> None:
        # What is looked for may well be a minor module.
        if self._scope.value == "principal" and self._query.text():
            self._scope.set_value("product")
            self._show_picture()
        self._mark_matches()
        self.canvas.select("")
        self.canvas.fit()

    def _mark_matches(self) -> None:
        matches = self._matches()
        self.canvas.show_matches(None if matches is None else [each.id for each in matches])

    def _matches(self) -> list[Module] | None:
        """The modules whose path or name has every word of the filter, the closest first."""
        words = self._query.text().casefold().split()
        if not words:
            return None
        modules = (item.module for item in self.canvas.modules.values())
        found = [m for m in modules if all(word in f"{m.id} {m.name}".casefold() for word in words)]
        return sorted(found, key=lambda module: len(module.name))

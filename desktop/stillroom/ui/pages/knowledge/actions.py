"""What the person can do to Recipes and skills: write, edit, move, retire and reinstate."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from stillroom.core.actors import Door
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill
from stillroom.ui.pages.editing.editor import Task
from stillroom.ui.pages.editing.page import EditingPage
from stillroom.ui.pages.knowledge.listing import KnowledgeList
from stillroom.ui.pages.page import footer
from stillroom.ui.widgets.buttons import Button
from stillroom.workspace.knowledge.drafts import Draft
from stillroom.workspace.knowledge.shelf import Problem


class KnowledgeActions(QObject):
    # A new Recipe or skill has been saved, or one has moved.
    created = Signal()

    def __init__(self, page: EditingPage, listing: KnowledgeList) -> None:
        super().__init__(page)
        self._page, self._list, self._session = page, listing, page.session
        self._edit = Button(self.tr("Edit"), self._edit_current, keys="E")
        self._checks = Button(self.tr("Checks"), self._edit_its_checks, glyph="shield-check")
        self._retire = Button(self.tr("Retire"), self._retire_current, glyph="archive")
        self._reinstate = Button(self.tr("Reinstate"), self._reinstate_current)
        self._to_card = Button(self.tr("Card"), self._open_its_card, glyph="tray", keys="C")
        self._move = Button("", self._move_current, glyph="globe", keys="G")
        for_recipes = (self._checks, self._retire, self._reinstate, self._to_card)
        self.footer = footer(self._edit, self._move, *for_recipes)
        self.for_header = (
            Button(self.tr("New skill"), lambda: self.write(Draft("skill"))),
            Button(
                self.tr("New Recipe"),
                lambda: self.write(Draft("recipe")),
                glyph="plus",
                keys="Ctrl+N",
            ),
        )
        listing.picked.connect(self._offer)

    def write(self, blank: Draft) -> None:
        title = self.tr("New skill") if blank.resource == "skill" else self.tr("New Recipe")
        self._page.edit(replace(self._task(title), done=self.created.emit), lambda _: blank)

    def _offer(self) -> None:
        item = self._list.current
        self._edit.set_label(self.tr("Mend") if isinstance(item, Problem) else self.tr("Edit"))
        self._checks.setVisible(isinstance(item, Recipe))
        self._retire.setVisible(isinstance(item, Recipe) and item.is_active)
        self._reinstate.setVisible(isinstance(item, Recipe) and not item.is_active)
        self._move.setVisible(isinstance(item, Skill) and not item.is_shadowed)
        is_global = isinstance(item, Skill) and item.is_global
        self._move.set_label(
            self.tr("Move to the project") if is_global else self.tr("Make it global")
        )
        self._to_card.setVisible(bool(self._first_card()))

    def _first_card(self) -> str:
        recipe, snapshot = self._list.current, self._session.snapshot
        cards = snapshot.cards_about(recipe.id) if snapshot and isinstance(recipe, Recipe) else []
        return cards[0].id if cards else ""

    def _open_its_card(self) -> None:
        self._session.card_wanted.emit(self._first_card())

    def _edit_current(self) -> None:
        if item := self._list.current:
            self._page.edit(
                self._task(self.tr("Edit")),
                lambda workspace: workspace.knowledge.draft(item.path),
                item if isinstance(item, Problem) else None,
            )

    def _edit_its_checks(self) -> None:
        if item := self._list.current:
            self._page.edit_checks(item.path)

    def _task(self, title: str) -> Task:
        return Task(
            title,
            self.tr("Save"),
            save=lambda workspace, draft: workspace.knowledge.save(Door.WINDOW, draft),
            overwrite=lambda workspace, draft: workspace.knowledge.overwrite(Door.WINDOW, draft),
        )

    def _move_current(self) -> None:
        if isinstance(skill := self._list.current, Skill):
            self._session.perform(
                lambda workspace: workspace.skills.move(
                    Door.WINDOW, skill.id, to_global=not skill.is_global
                ),
                done=self.created.emit,
            )

    def _retire_current(self) -> None:
        if isinstance(recipe := self._list.current, Recipe):
            self._session.perform(
                lambda workspace: workspace.knowledge.retire(Door.WINDOW, recipe.id),
                self.tr("Retired “{title}”").format(title=recipe.title),
            )

    def _reinstate_current(self) -> None:
        if isinstance(recipe := self._list.current, Recipe):
            self._session.perform(
                lambda workspace: workspace.knowledge.reinstate(Door.WINDOW, recipe.id),
                self.tr("Reinstated “{title}”").format(title=recipe.title),
            )

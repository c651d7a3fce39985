"""A Recipe or skill to read, or what is wrong with a broken file."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from stillroom.evolution.health import Standing
from stillroom.evolution.states import State
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.agent_row import agent_row
from stillroom.ui.pages.health_sections import HealthSections
from stillroom.ui.pages.health_wording import STATE_TONES, HealthWording
from stillroom.ui.pages.sections import Sections, callout, heading, section
from stillroom.ui.pages.wording import Wording, kind_of
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, tooltip
from stillroom.ui.widgets.layouts import Item, Pane, column, row
from stillroom.workspace.health import Detail
from stillroom.workspace.shelf import Entry, Problem


class EntryView(Pane):
    """A Recipe is on show at once. Its past takes git to read, and joins it at the end."""

    def __init__(self, session: Session) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Recipe or skill"))
        self._session = session
        self._wording = Wording(self)
        self._health_wording = HealthWording(self)
        self._sections = Sections(self)
        self._health = HealthSections(self, session)
        self._shown: object = None

    def show_item(
        self, item: Entry | Problem, standing: Standing | None, detail: Detail | None
    ) -> None:
        snapshot = self._session.snapshot
        cards = snapshot.cards_about(item.id) if snapshot and isinstance(item, Recipe) else []
        if (item, standing, detail, cards) == self._shown:
            return
        self._shown = item, standing, detail, cards
        if isinstance(item, Problem):
            parts = self._problem(item)
        elif isinstance(item, Recipe):
            parts = [*self._recipe(item, standing, cards), *self._past(detail)]
        else:
            parts = [self._heading(item), self._sections.guidance(item), MarkdownView(item.body)]
        self.present(*parts, subject=item.path)

    def _heading(self, entry: Entry, *badges: Badge) -> Item:
        kind = Badge(self._wording.entry_kind(kind_of(entry)), "accent")
        path = ElidedLabel(entry.path, "path")
        below = row(path, grow=path)
        if isinstance(entry, Recipe):
            below.addWidget(agent_row(self._session, entry.id, entry))
        return column(heading(entry.title, kind, *badges), below, gap=TINY)

    def _recipe(
        self, recipe: Recipe, standing: Standing | None, cards: Sequence[OpenCard]
    ) -> Iterator[Item]:
        state = standing.state if standing and recipe.is_active else State(recipe.state)
        yield self._heading(recipe, *self._badges(recipe, state))
        if recipe.doubts:
            line = self.tr("Line {line}: {message}")
            doubts = (Prose(line.format(line=n, message=text)) for n, text in recipe.doubts)
            yield callout("warning", "warning", *doubts)
        if cards:
            yield self._cards(state, cards)
        if (guidance := self._sections.guidance(recipe)).count():
            yield guidance
        if standing and recipe.is_active:
            yield self._health.health(standing)
        if recipe.body:
            yield MarkdownView(recipe.body)
        if recipe.sources:
            places = [
                ElidedLabel(f"{source.path}:{source.line}" if source.line else source.path, "path")
                for source in recipe.sources
            ]
            yield section(self.tr("Sources"), column(*places, gap=TINY))

    def _badges(self, recipe: Recipe, state: State) -> Iterator[Badge]:
        meaning = self._health_wording.meaning(state)
        words = self._health_wording.state(state) if recipe.is_active else meaning
        badge = Badge(words, STATE_TONES[state])
        badge.setToolTip(tooltip(meaning))
        badge.setAccessibleDescription(meaning)
        yield badge
        if recipe.is_active and recipe.checks:
            yield Badge(self.tr("Checked by Guard"), "good")

    def _cards(self, state: State, cards: Sequence[OpenCard]) -> QFrame:
        links = [
            LinkButton(
                card.proposal.title,
                partial(self._session.card_wanted.emit, card.id),
                self.tr("On trial") if card.is_on_trial else self.tr("Open"),
            )
            for card in cards
        ]
        words = Label(self.tr("%n open card(s) would change it", "", len(cards)), "strong")
        return callout(
            "tray", "warning" if state is State.DECAYING else "muted", words, column(*links, gap=0)
        )

    def _past(self, detail: Detail | None) -> Iterator[Item]:
        if detail is None:
            return
        if detail.relations:
            yield self._health.relations(detail.relations)
        yield self._health.use(detail.use)
        if detail.history:
            yield self._health.history(detail.history)

    def _problem(self, problem: Problem) -> list[Item]:
        top = heading(self.tr("This file cannot be used"), Badge(self.tr("Broken"), "danger"))
        return [
            column(top, ElidedLabel(f"{problem.path}:{problem.line}", "path")),
            Prose(problem.message),
            Label(self.tr("No agent receives it until it is mended."), "muted", wrap=True),
        ]

"""A Recipe or skill to read, or what is wrong with a broken file."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from stillroom.evolution.health import Standing
from stillroom.evolution.states import State
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import SKILL_FILE, Skill, split_path
from stillroom.ui.pages.agent_row import agent_row
from stillroom.ui.pages.knowledge.health_sections import HealthSections
from stillroom.ui.pages.knowledge.health_wording import STATE_TONES, HealthWording
from stillroom.ui.pages.knowledge.skill_sections import (
    SkillDetail,
    SkillSections,
    read_skill_detail,
)
from stillroom.ui.pages.sections import Sections, callout, heading, section
from stillroom.ui.pages.wording import Wording, kind_of, title_of
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, tooltip
from stillroom.ui.widgets.layouts import Item, Pane, column, row
from stillroom.workspace.health.health import Detail
from stillroom.workspace.knowledge.shelf import Entry, Problem
from stillroom.workspace.workspace import Workspace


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
        self._skills = SkillSections(self, session)
        self._shown: object = None
        # The skill on show, which may be a broken one.
        self._skill: Skill | Problem | None = None
        self._skill_detail: SkillDetail | None = None

    def show_item(
        self, item: Entry | Problem, standing: Standing | None, detail: Detail | None
    ) -> None:
        if not isinstance(item, Recipe) and split_path(item.path)[1] == SKILL_FILE:
            self._follow_skill(item)
            return
        self._skill = None
        snapshot = self._session.snapshot
        cards = snapshot.cards_about(item.id) if snapshot and isinstance(item, Recipe) else []
        if (item, standing, detail, cards) == self._shown:
            return
        self._shown = item, standing, detail, cards
        if isinstance(item, Recipe):
            parts = [*self._recipe(item, standing, cards), *self._past(detail)]
            self.present(*parts, subject=item.path)
        elif isinstance(item, Problem):
            self.present(*self._problem(item), subject=item.path)

    def _follow_skill(self, skill: Skill | Problem) -> None:
        """Its files and versions can change while its text does not, so they are read anew."""
        self._skill = skill

        def read(workspace: Workspace) -> SkillDetail | None:
            return read_skill_detail(workspace, skill.path) if self._skill is skill else None

        def show(detail: SkillDetail | None) -> None:
            if self._skill is skill:
                self._show_skill(skill, detail)

        known = self._skill_detail
        self._show_skill(skill, known if known and known.path == skill.path else None)
        if self.isVisible():
            self._session.examine(read, show)

    def _show_skill(self, skill: Skill | Problem, detail: SkillDetail | None) -> None:
        if (skill, detail) == self._shown:
            return
        self._shown, self._skill_detail = (skill, detail), detail
        parts = self._problem(skill) if isinstance(skill, Problem) else self._whole(skill, detail)
        self.present(*parts, *(self._skills.below(detail) if detail else ()), subject=skill.path)

    def _whole(self, skill: Skill, detail: SkillDetail | None) -> Iterable[Item]:
        badges = [Badge(self.tr("Global"))] if skill.is_global else []
        if detail and not any(finding.is_error for finding in detail.findings):
            badges.append(Badge(self.tr("Valid"), "good"))
        yield self._heading(skill, *badges)
        if skill.is_shadowed:
            why = self.tr("Shadowed: agents here get the project’s own skill of this name.")
            yield callout("eye-slash", "muted", Label(why, wrap=True))
        if detail and detail.findings:
            yield self._skills.findings(detail.findings)
        yield self._sections.guidance(skill)
        yield MarkdownView(skill.body)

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
                title_of(card.proposal),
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
            Prose(retold(problem.message)),
            Label(self.tr("No agent receives it until it is mended."), "muted", wrap=True),
        ]

"""The body of a card that changes what is there: the change first, then its evidence."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame

from stillroom.core.proposals import Evidence, Step
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.sections import Sections, section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.labels import ElidedLabel, Prose, dotted
from stillroom.ui.widgets.layouts import Item, column, frame


class CardChanges(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._sections = Sections(self)
        self._wording = Wording(self)

    def body(self, card: OpenCard) -> Iterator[Item]:
        proposal = card.proposal
        yield section(self.tr("The change"), self._sections.diffs(card.preview.diffs))
        if proposal.evidence:
            yield section(self.tr("Evidence"), self._sections.places(proposal.evidence))
        yield from self.recipes(card)
        # A retirement's diff is one line, which does not say what would be lost.
        entry = card.preview.entry
        is_retired = isinstance(entry, Recipe) and not entry.is_active
        if entry and is_retired and (guidance := self._sections.guidance(entry)).count():
            yield section(self.tr("What agents would no longer be told"), guidance)

    def of_skill(self, card: OpenCard) -> Iterator[Item]:
        proposal = card.proposal
        if proposal.reason and not card.corrections_as:
            yield section(self.tr("The agent’s reason"), Prose(proposal.reason))
        if not card.corrections_as:
            yield from self.body(card)
            return
        yield section(self.tr("The change"), self._sections.diffs(card.preview.diffs))
        corrections = map(self._correction, proposal.evidence, proposal.trail)
        yield section(self.tr("Evidence"), column(*corrections))

    def recipes(self, card: OpenCard) -> Iterator[Item]:
        """The way to each accepted Recipe that the card concerns."""
        note = self.tr("Open")
        links = [
            LinkButton(recipe.title, partial(self._session.recipe_wanted.emit, recipe.path), note)
            for recipe in card.about
        ]
        if links:
            panel = frame(column(*links, gap=TINY, margins=(SMALL, SMALL)), "panel")
            yield section(self.tr("Concerns %n Recipe(s)", "", len(links)), panel)

    def _correction(self, place: Evidence, said: Step) -> QFrame:
        quote = Prose(self.tr("“{quote}”").format(quote=place.code))
        when = dotted(self._wording.moment(said.at, in_full=True), said.source, said.conversation)
        lines = quote, ElidedLabel(when, "small"), ElidedLabel(f"{place.path}:{place.line}", "path")
        return frame(column(*lines, gap=TINY, margins=(MEDIUM, SMALL)), "panel")

"""A card in full, or the titles of several."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QLayout

from stillroom.core.diffs import FileDiff
from stillroom.core.proposals import Proposal
from stillroom.core.text import one_line
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import SKILL_FILE, Skill
from stillroom.ui.pages.agent_row import agent_row
from stillroom.ui.pages.inbox.card_changes import CardChanges
from stillroom.ui.pages.inbox.card_grounds import CardGrounds
from stillroom.ui.pages.sections import Sections, section
from stillroom.ui.pages.wording import Wording, language_of, title_of
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import LARGE, MEDIUM, TINY
from stillroom.ui.widgets.buttons import Tick
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, row
from stillroom.workspace.persona.kind import is_persona_card

if TYPE_CHECKING:
    from stillroom.ui.pages.inbox.forged_sections import ForgedSections
    from stillroom.ui.pages.persona.card_body import PersonaCardBody

_MOST_TITLES = 50
# So few exceptions are shown unasked.
_FEW = 3


class CardView(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Card"))
        self._wording = Wording(self)
        self._sections = Sections(self)
        self._grounds = CardGrounds(self)
        self._changes = CardChanges(self, session)
        self._session = session
        self._card_ids: list[str] = []
        # Whether accepting should baseline the exceptions of the cards on show.
        self.baselines = True

    @cached_property
    def _persona(self) -> "PersonaCardBody":
        from stillroom.ui.pages.persona.card_body import PersonaCardBody

        return PersonaCardBody(self, self._session)

    @cached_property
    def _forged(self) -> "ForgedSections":
        from stillroom.ui.pages.inbox.forged_sections import ForgedSections

        return ForgedSections(self, self._session)

    def show_cards(self, cards: Sequence[OpenCard], unlisted: int) -> None:
        """`unlisted` counts the open cards that the list leaves out."""
        if (card_ids := [card.id for card in cards]) != self._card_ids:
            self._card_ids, self.baselines = card_ids, True
        if len(cards) == 1:
            self.present(*self._one(cards[0]), subject=cards[0].id)
        elif cards:
            self.present(*self._several(cards, unlisted))
        else:
            self.present(Label(self.tr("Select a card to read it."), "muted"))

    def _one(self, card: OpenCard) -> list[Item]:
        proposal = card.proposal
        title = Prose(title_of(proposal), "title")
        top = column(self._byline(card), title, *self._grounds.at_the_top(card), gap=MEDIUM)
        self._offer_baseline(top, [card])
        if card.cautions:
            top.insertWidget(0, self._grounds.cautions(card.cautions))

        if is_persona_card(proposal):
            return [top, *self._persona.parts(card)]
        if proposal.kind == "skill.update":
            return [top, *self._changes.of_skill(card)]
        if card.forged is None:
            is_upkeep = proposal.origin == "evolution" and bool(proposal.about)
            body = self._changes.body(card) if is_upkeep else self._knowledge(card)
            return [top, *body]
        if isinstance(card.forged, str):
            return [top, Prose(retold(card.forged))]
        if proposal.reason:
            # Blank lines could push the permissions out of sight.
            top.addWidget(Prose(one_line(proposal.reason)))
        return [top, *self._forged.card(card.forged)]

    def _byline(self, card: OpenCard) -> QLayout:
        proposal, entry = card.proposal, card.preview.entry
        origin = ElidedLabel(dotted(language_of(proposal), self._wording.origin(proposal)), "small")
        layout = row(Badge(self._wording.card_kind(proposal, entry), "accent"), origin, grow=origin)
        if card.postponed:
            layout.insertWidget(1, Badge(self.tr("Postponed")))
        if isinstance(entry, Recipe):
            layout.addWidget(agent_row(self._session, card.id, entry))
        return layout

    def _knowledge(self, card: OpenCard) -> list[Item]:
        proposal, entry = card.proposal, card.preview.entry
        items = list(self._grounds.below(card))
        if entry is None:
            return [*items, self._sections.diffs(card.preview.diffs)]
        if (guidance := self._sections.guidance(entry)).count():
            items.append(guidance)
        # The body of a counted convention only repeats the places below.
        is_counted = proposal.origin == "mined" and proposal.support
        if entry.body.strip() not in proposal.reason and not is_counted:
            items.append(MarkdownView(entry.body, spell_out_links=True))
        if card.quality:
            items.append(self._grounds.judgement(proposal.score, card.quality))
        if isinstance(entry, Skill) and len(card.preview.diffs) > 1:
            items.append(self._skill_files(entry, card.preview.diffs))
        if proposal.evidence:
            items.append(
                section(self._evidence_title(proposal), self._sections.places(proposal.evidence))
            )
        return [*items, self._consequences(card), *self._changes.recipes(card)]

    def _evidence_title(self, proposal: Proposal) -> str:
        if proposal.origin == "imported":
            return self.tr("Written in")
        if proposal.origin == "mined":
            return self.tr("Follows it") if proposal.support else self.tr("Seen in")
        return self.tr("Cites")

    def _skill_files(self, skill: Skill, diffs: Sequence[FileDiff]) -> QLayout:
        """An agent may run them, so each is there to be read."""
        folder = skill.path.removesuffix(SKILL_FILE)
        others = [diff for diff in diffs if diff.path != skill.path]
        files = [
            Disclosure(diff.path.removeprefix(folder), partial(self._sections.diffs, [diff]))
            for diff in others[:_MOST_TITLES]
        ]
        listing = column(*files, gap=TINY)
        if (left_out := len(others) - _MOST_TITLES) > 0:
            listing.addWidget(Label(self.tr("… and %n more file(s)", "", left_out), "small"))
        return section(self.tr("Comes with %n more file(s)", "", len(others)), listing)

    def _offer_baseline(self, layout: QBoxLayout, cards: Sequence[OpenCard]) -> None:
        supports = [card.proposal.support for card in cards]
        count = sum(len(support.exceptions) for support in supports if support)
        if count:
            tick = Tick(self.tr("Baseline the exceptions"), keys="B")
            tick.setChecked(self.baselines)
            tick.toggled.connect(self._choose_baseline)
            words = self.tr(
                "Baseline the %n exception(s), so that only new ones fail Guard", "", count
            )
            layout.addLayout(tick.beside(row(Label(words, wrap=True))))

    def _choose_baseline(self, baselines: bool) -> None:
        self.baselines = baselines

    def _consequences(self, card: OpenCard) -> QLayout:
        layout = column(gap=LARGE)
        support, diffs = card.proposal.support, card.preview.diffs
        if support and support.exceptions:
            count = support.sites - support.follows
            layout.addWidget(
                Disclosure(
                    self.tr("Would flag %n place(s) today", "", count),
                    lambda: self._sections.places(support.exceptions),
                    is_open=count <= _FEW,
                )
            )
        elif support and support.sites:
            layout.addWidget(Label(self.tr("Would flag nothing today"), "section"))
        is_change = any(diff.status != "added" for diff in diffs)
        writes = Disclosure(
            self.tr("Writes %n file(s)", "", len(diffs)),
            lambda: self._sections.diffs(diffs),
            note=listed(diff.path for diff in diffs),
            is_open=is_change,
        )
        layout.addWidget(writes)
        return layout

    def _several(self, cards: Sequence[OpenCard], unlisted: int) -> list[Item]:
        listing = column(gap=MEDIUM)
        for number, card in enumerate(cards):
            # Nothing is granted unseen.
            if card.forged and not isinstance(card.forged, str):
                listing.addWidget(Prose(title_of(card.proposal)))
                listing.addLayout(self._forged.permissions(card.forged))
            elif card.cautions:
                listing.addWidget(Prose(title_of(card.proposal)))
                listing.addWidget(self._grounds.cautions(card.cautions))
            elif number < _MOST_TITLES:
                listing.addWidget(Prose(title_of(card.proposal)))
        if left_out := sum(not (card.forged or card.cautions) for card in cards[_MOST_TITLES:]):
            listing.addWidget(Label(self.tr("… and %n more card(s)", "", left_out), "small"))
        top = column(
            Label(self.tr("%n card(s) selected", "", len(cards)), "title"),
            Label(self.tr("One decision covers them all, and one Undo takes it back."), "muted"),
        )
        if unlisted:
            rest = self.tr(
                "It leaves out the %n card(s) that the list does not show.", "", unlisted
            )
            top.addWidget(Label(rest, "muted", wrap=True))
        self._offer_baseline(top, cards)
        return [top, listing]

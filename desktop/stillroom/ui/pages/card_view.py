"""A card in full, or the titles of several."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QLayout, QProgressBar

from stillroom.core.proposals import Support
from stillroom.ui.pages.sections import Sections, heading, section
from stillroom.ui.pages.wording import Wording, language_of
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Disclosure, Tick
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, row

_MOST_TITLES = 50
# So few exceptions are shown unasked.
_FEW = 3


class CardView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Card"))
        self._wording = Wording(self)
        self._sections = Sections(self)
        self._card_ids: list[str] = []
        # Whether accepting should baseline the exceptions of the cards on show.
        self.baselines = True

    def show_cards(self, cards: Sequence[OpenCard]) -> None:
        if (card_ids := [card.id for card in cards]) != self._card_ids:
            self._card_ids, self.baselines = card_ids, True
        if len(cards) == 1:
            self.present(*self._one(cards[0]), subject=cards[0].id)
        elif cards:
            self.present(*self._several(cards))
        else:
            self.present(Label(self.tr("Select a card to read it."), "muted"))

    def _one(self, card: OpenCard) -> list[Item]:
        proposal, entry = card.proposal, card.preview.entry
        origin = dotted(language_of(proposal), self._wording.origin(proposal))
        badges = [Badge(self._wording.card_kind(proposal), "accent"), Label(origin, "small")]
        if card.postponed:
            badges.append(Badge(self.tr("Postponed")))
        top = column(heading(proposal.title, *badges), gap=MEDIUM)
        if proposal.support:
            top.addLayout(self._support(proposal.support))
        self._offer_baseline(top, [card])

        items: list[Item] = [top]
        # A mined card's reason is its support, in words.
        is_mined = proposal.origin == "mined"
        if proposal.reason and not is_mined:
            items.append(section(self.tr("The agent’s reason"), Prose(proposal.reason)))
        items.append(self._sections.guidance(entry))
        if entry.body and not is_mined:
            items.append(MarkdownView(entry.body, spell_out_links=True))
        if proposal.evidence:
            title = self.tr("Follows it") if is_mined else self.tr("Cites")
            items.append(section(title, self._sections.places(proposal.evidence)))
        return [*items, self._consequences(card)]

    def _support(self, support: Support) -> QLayout:
        if not support.sites:
            return row(Label(self.tr("Its check applies nowhere in the code today."), "muted"))
        counts = self.tr("{follows} of {sites} {noun}").format(
            follows=support.follows, sites=support.sites, noun=support.noun
        )
        if support.files:
            counts = self.tr("{counts}, in %n file(s)", "", support.files).format(counts=counts)
        bar = QProgressBar(textVisible=False, maximum=support.sites)
        bar.setValue(support.follows)
        bar.setFixedWidth(140)
        bar.setAccessibleName(counts)
        words = Label(counts, wrap=True)
        return row(bar, words, gap=MEDIUM, grow=words)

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
        elif support:
            layout.addWidget(Label(self.tr("Would flag nothing today"), "section"))
        is_change = any(diff.status != "added" for diff in diffs)
        writes = Disclosure(
            self.tr("Writes %n file(s)", "", len(diffs)),
            lambda: self._sections.diffs(diffs),
            note=", ".join(diff.path for diff in diffs),
            is_open=is_change,
        )
        layout.addWidget(writes)
        return layout

    def _several(self, cards: Sequence[OpenCard]) -> list[Item]:
        titles = [Prose(card.proposal.title) for card in cards[:_MOST_TITLES]]
        listing = column(*titles, gap=MEDIUM)
        if (left_out := len(cards) - _MOST_TITLES) > 0:
            listing.addWidget(Label(self.tr("… and %n more card(s)", "", left_out), "small"))
        top = column(
            Label(self.tr("%n card(s) selected", "", len(cards)), "title"),
            Label(self.tr("One decision covers them all, and one Undo takes it back."), "muted"),
        )
        self._offer_baseline(top, cards)
        return [top, listing]

"""The Inbox's list: the best cards first, a filter by origin, and the cards on trial apart."""

from collections import Counter
from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListView, QWidget

from stillroom.ui.keys import shortcut
from stillroom.ui.pages.page import footer
from stillroom.ui.pages.wording import (
    ENTRY_GLYPHS,
    Wording,
    is_mostly_broken,
    kind_of,
    language_of,
    source_of,
    title_of,
)
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import LARGE, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.persona.kind import is_persona_card

_BEST = 25
_ALL = "all"
_ON_TRIAL = "on_trial"
_ORIGIN_GLYPHS = {
    "imported": "file-arrow-down",
    "agent": "robot",
    "memory": "brain",
    "widget": "puzzle-piece",
}
_UPKEEP_GLYPHS = {
    "recipe.add": "magnifying-glass",
    "recipe.merge": "git-merge",
    "recipe.narrow": "funnel",
    "recipe.retire": "archive",
    "recipe.supersede": "swap",
}


class CardQueue(QWidget):
    filtered = Signal()

    def __init__(self) -> None:
        super().__init__()
        # Every open card, listed or not.
        self.cards: Sequence[OpenCard] = []
        self._wording = Wording(self)
        self._is_unfolded = False
        self._origins = {
            _ALL: self.tr("All"),
            "mined": self.tr("Found in the code"),
            "evolution": self.tr("Upkeep"),
            "imported": self.tr("Imported"),
            "agent": self.tr("From agents"),
            "memory": self.tr("From memory"),
            "widget": self.tr("From widgets"),
            _ON_TRIAL: self.tr("On trial"),
        }

        self.list: RowList[OpenCard] = RowList(self.tr("Cards"), lambda card: card.id, self._row)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self._filter = Segments(self.tr("Origin"), self._origins)
        self.filter_bar = frame(row(self._filter, STRETCH, margins=(LARGE, SMALL)), "header")
        self._more = Button("", self._unfold, glyph="caret-down", keys="M")
        self._foot = footer(self._more)
        self.setLayout(column(self.list, self._foot, gap=0, grow=self.list))
        self.filter_bar.hide()
        self._foot.hide()
        self._filter.chosen.connect(self._start_from_the_top)
        shortcut(self.filter_bar, "T", self._turn_to_or_from_trials)

    @property
    def waiting(self) -> list[OpenCard]:
        return [card for card in self.cards if not card.is_on_trial]

    @property
    def unlisted(self) -> int:
        """How many cards a decision on all that are listed would leave."""
        is_on_trial = self._filter.value == _ON_TRIAL
        return sum(card.is_on_trial == is_on_trial for card in self.cards) - len(self.list.items)

    def set_cards(self, cards: Sequence[OpenCard], *, select: Collection[str] = ()) -> None:
        """The cards to `select` are listed, whatever the filter and the limit were."""
        self.cards = cards
        counts = Counter(map(_segment_of, cards))
        # One origin alone would only repeat "All".
        if len(counts.keys() - {_ON_TRIAL}) < 2:
            counts = Counter({_ON_TRIAL: counts[_ON_TRIAL]})
        wanted = {_segment_of(card) for card in cards if card.id in select}
        if wanted == {_ON_TRIAL}:
            self._filter.set_value(_ON_TRIAL)
        elif not counts[self._filter.value] or wanted - {self._filter.value}:
            self._filter.set_value(_ALL)
        self.filter_bar.setVisible(counts.total() > 0)
        counts[_ALL] = len(self.waiting)
        self._filter.offer(
            {
                segment: dotted(label, str(counts[segment] or ""))
                for segment, label in self._origins.items()
                if counts[segment] or segment == _ALL
            }
        )
        if not cards:
            self._is_unfolded = False
        # Better cards that arrive do not push out the one that is being read.
        self._list(select, keep={*select, *(card.id for card in self.list.selected)})

    def _passing(self) -> list[OpenCard]:
        if self._filter.value == _ALL:
            return self.waiting
        return [card for card in self.cards if _segment_of(card) == self._filter.value]

    def _list(self, select: Collection[str], keep: Collection[str] = ()) -> None:
        passing = self._passing()
        listed = [
            card
            for rank, card in enumerate(passing)
            if self._is_unfolded or rank < _BEST or card.id in keep
        ]
        self._more.set_label(self.tr("Show %n more", "", len(passing) - len(listed)))
        self._foot.setVisible(len(listed) < len(passing))
        self.list.set_items(listed, select=select)

    def _unfold(self) -> None:
        self._is_unfolded = True
        first_new = [card.id for card in self._passing()[_BEST : _BEST + 1]]
        # A selection of several may be about to grow, or to be decided.
        self._list(first_new if len(self.list.selected) <= 1 else ())

    def _start_from_the_top(self) -> None:
        self._list([card.id for card in self._passing()[:1]])
        self.filtered.emit()

    def _turn_to_or_from_trials(self) -> None:
        if any(card.is_on_trial for card in self.cards):
            self._filter.set_value(_ALL if self._filter.value == _ON_TRIAL else _ON_TRIAL)
            self._start_from_the_top()

    def _row(self, card: OpenCard) -> Row:
        proposal, support, entry = card.proposal, card.proposal.support, card.preview.entry
        is_mined = proposal.origin == "mined"
        detail = language_of(proposal) if is_mined else self._wording.origin(proposal)
        note = f"{support.follows}/{support.sites}" if support and support.sites else ""
        if proposal.trial and not card.is_on_trial:
            detail = self.tr("its trial is over")
        if card.cautions:
            note = self.tr("Caution")
        is_doubtful = (card.cautions or is_mostly_broken(proposal)) and not card.postponed
        return Row(
            title_of(proposal),
            dotted(self._wording.card_kind(proposal, entry), source_of(proposal) or detail),
            _glyph_of(card),
            "warning" if is_doubtful else "muted",
            note=self.tr("Postponed") if card.postponed else note,
            dimmed=card.postponed,
        )


def _segment_of(card: OpenCard) -> str:
    return _ON_TRIAL if card.is_on_trial else card.proposal.origin


def _glyph_of(card: OpenCard) -> str:
    proposal, entry = card.proposal, card.preview.entry
    if card.postponed:
        return "clock"
    if card.is_on_trial:
        return "flask"
    if is_persona_card(proposal):
        return "user-circle"
    if proposal.origin == "evolution":
        return _UPKEEP_GLYPHS.get(proposal.kind, "wrench")
    return _ORIGIN_GLYPHS.get(proposal.origin, ENTRY_GLYPHS[kind_of(entry) if entry else "fact"])

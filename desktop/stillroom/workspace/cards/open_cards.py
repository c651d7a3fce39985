"""Which cards are open in this work tree, in what state, and in what order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.change import FileEdit
from stillroom.core.clock import Clock
from stillroom.core.errors import NotFoundError
from stillroom.core.proposals import Proposal, Proposals, Trial
from stillroom.core.records import Records
from stillroom.evolution.states import State, can_move
from stillroom.evolution.trial_results import state_of
from stillroom.forge.packing import forged_edit
from stillroom.workspace.cards.decisions import Decisions
from stillroom.workspace.cards.naming import OPEN_CARDS_LISTED, full_id
from stillroom.workspace.cards.twins import passed_over
from stillroom.workspace.knowledge.files import file_at, parse_file
from stillroom.workspace.knowledge.shelf import Entry, Shelf
from stillroom.workspace.persona.kind import is_persona_card

if TYPE_CHECKING:
    from stillroom.memory.store import MemoryStore


@dataclass(frozen=True)
class Card:
    """An open proposal: `PENDING`, or `STAGING` while its trial runs."""

    proposal: Proposal
    postponed: bool
    state: State = State.PENDING
    # Why a card that the person once rejected is open again.
    back_because: str = ""

    @property
    def trial(self) -> Trial | None:
        """Running or over. `evolution.trial_results.progress` puts a running one in words."""
        return self.proposal.trial

    @property
    def is_on_trial(self) -> bool:
        return self.state is State.STAGING


class OpenCards:
    def __init__(
        self, root: Path, proposals: Proposals, records: Records, decisions: Decisions, clock: Clock
    ) -> None:
        self._root = root
        self._proposals = proposals
        self._records = records
        self._decisions = decisions
        self._clock = clock

    def all(self, shelf: Shelf) -> list[Card]:
        decided, lapses = self._decisions.standing(shelf), self._decisions.lapses()
        postponed, now = self._decisions.postponed_at(), self._clock()
        frozen = _frozen_paths(shelf)
        filed = self._proposals.all()
        closed = decided.keys() | passed_over(filed, decided)
        cards = [
            Card(each, each.id in postponed, state_of(each, now), lapses.get(each.id, ""))
            for each in filed
            if each.id not in closed
            and self._has_its_files(each)
            and self._has_its_memories(each)
            and not _is_overtaken(each, frozen)
            and (each.id not in lapses or self._has_its_evidence(each))
        ]

        def rank(card: Card) -> tuple[bool, str, float, str]:
            proposal = card.proposal
            return card.is_on_trial, postponed.get(proposal.id, ""), -proposal.score, proposal.title

        return sorted(cards, key=rank)

    def named(self, names: Sequence[str], shelf: Shelf) -> list[Proposal]:
        """Raises `NotFoundError`, with the reason, for one that cannot be decided."""
        filed = {proposal.id: proposal for proposal in self._proposals.all()}
        decided = self._decisions.standing(shelf)
        outdone = passed_over(list(filed.values()), decided)
        known = filed.keys() | decided.keys()
        card_ids = dict.fromkeys(full_id(name, known) for name in names)
        for card_id in card_ids:
            if card_id in decided:
                raise _decided_already(card_id, decided[card_id])
            if card_id in outdone:
                cause = f"Another version of the card {card_id} has been accepted."
            elif card_id in filed:
                cause = self._why_stale(filed[card_id], shelf)
            else:
                cause = f"There is no card {card_id}."
            if cause:
                raise NotFoundError(cause, OPEN_CARDS_LISTED)
        return [filed[card_id] for card_id in card_ids]

    def card_or_entry(self, name: str, shelf: Shelf) -> Card | Entry:
        """A whole id wins over the start of one. An accepted card stands for what it wrote."""
        cards = {card.proposal.id: card for card in self.all(shelf)}
        if found := cards.get(name) or shelf.find(shelf.id_for(name)):
            return found
        filed = {proposal.id: proposal for proposal in self._proposals.all()}
        decided = self._decisions.standing(shelf)
        card_id = full_id(name, filed.keys() | decided.keys())
        if card_id in cards:
            return cards[card_id]
        if card_id not in decided:
            raise NotFoundError(
                f"There is no open card, Recipe or skill with the id {name}.",
                "`stillroom proposals`, `stillroom recipes` and `stillroom skills` list them.",
            )
        if decided[card_id] == "accepted" and (entry := _written(card_id, filed, shelf)):
            return entry
        raise _decided_already(card_id, decided[card_id])

    @cached_property
    def memories(self) -> "MemoryStore":
        from stillroom.memory.store import MemoryStore

        return MemoryStore(self._records)

    def _why_stale(self, card: Proposal, shelf: Shelf) -> str:
        """Empty if the card can still be decided."""
        if not self._has_its_memories(card):
            return f"The memory behind the card {card.id} has changed since."
        if forged_edit(card.change.edits) and not self._has_its_files(card):
            return f"What the card {card.id} would replace has changed since."
        if is_persona_card(card) and not self._has_its_files(card):
            return f"The card {card.id} has nothing left to change."
        if _is_overtaken(card, _frozen_paths(shelf)):
            return f"A Recipe on the card {card.id} has been retired since."
        return ""

    def _has_its_files(self, proposal: Proposal) -> bool:
        """A card to change a Recipe means nothing on a branch without it, or after a rename."""
        if forged := forged_edit(proposal.change.edits):
            return self._records.get(forged.collection, forged.key) == forged.before
        if is_persona_card(proposal):
            from stillroom.workspace.persona.diffs import would_change

            return would_change(proposal.change.edits)
        edits = [edit for edit in proposal.change.edits if isinstance(edit, FileEdit)]
        return all(edit.before is None or file_at(self._root, edit.path).exists() for edit in edits)

    def _has_its_memories(self, proposal: Proposal) -> bool:
        return all(self.memories.still_says(*ground) for ground in proposal.rests_on)

    def _has_its_evidence(self, proposal: Proposal) -> bool:
        """A rejected Recipe does not come back for code that is long gone."""
        paths = [self._root / place.path for place in proposal.evidence]
        return proposal.kind != "recipe.add" or not paths or any(map(Path.exists, paths))


def _decided_already(card_id: str, decision: str) -> NotFoundError:
    return NotFoundError(
        f"The card {card_id} has been {decision} already.",
        "To decide again, undo that in History, or with `stillroom history` and `stillroom undo`.",
    )


def _written(card_id: str, filed: Mapping[str, Proposal], shelf: Shelf) -> Entry | None:
    """The Recipe that an accepted card added, or else the Recipe or skill that it wrote to."""
    paths = filed[card_id].change.paths if card_id in filed else ()
    entries: list[Entry] = [recipe for recipe in shelf.recipes if recipe.card == card_id]
    entries += [entry for path in paths for entry in shelf.entries if entry.path == path]
    return next(iter(entries), None)


def _frozen_paths(shelf: Shelf) -> set[str]:
    """Of the Recipes whose state lets no card change them."""
    return {r.path for r in shelf.recipes if not can_move(State(r.state), State.EVOLVING)}


def _is_overtaken(proposal: Proposal, frozen_paths: Collection[str]) -> bool:
    """Whether it was written for a Recipe in force, which has been retired since."""
    return any(
        edit.path in frozen_paths and parse_file(edit.path, edit.before).is_active
        for edit in proposal.change.edits
        if isinstance(edit, FileEdit) and edit.before is not None
    )

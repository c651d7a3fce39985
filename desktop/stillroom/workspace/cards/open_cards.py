"""Which cards are open in this work tree, in what state, and in what order."""

from collections.abc import Collection, Sequence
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
from stillroom.workspace.cards.twins import passed_over
from stillroom.workspace.knowledge.files import file_at, parse_file
from stillroom.workspace.knowledge.shelf import Shelf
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

    def named(self, card_ids: Sequence[str], shelf: Shelf) -> list[Proposal]:
        """Raises `NotFoundError`, with the reason, for one that cannot be decided."""
        filed = self._proposals.among(card_ids)
        decided = self._decisions.standing(shelf)
        outdone = passed_over(self._proposals.all(), decided)
        for card_id in card_ids:
            if card_id in decided:
                raise NotFoundError(
                    f"The card {card_id} has been {decided[card_id]} already.",
                    "Undo that in History to decide again.",
                )
            if card_id in outdone:
                raise NotFoundError(f"Another version of the card {card_id} has been accepted.")
            if card_id not in filed:
                raise NotFoundError(
                    f"There is no card {card_id}.", "The inbox lists the open ones."
                )
            if not self._has_its_memories(filed[card_id]):
                raise NotFoundError(f"The memory behind the card {card_id} has changed since.")
            if forged_edit(filed[card_id].change.edits) and not self._has_its_files(filed[card_id]):
                raise NotFoundError(f"What the card {card_id} would replace has changed since.")
            if is_persona_card(filed[card_id]) and not self._has_its_files(filed[card_id]):
                raise NotFoundError(f"The card {card_id} has nothing left to change.")
            if _is_overtaken(filed[card_id], _frozen_paths(shelf)):
                raise NotFoundError(f"A Recipe on the card {card_id} has been retired since.")
        return [filed[card_id] for card_id in dict.fromkeys(card_ids)]

    @cached_property
    def memories(self) -> "MemoryStore":
        from stillroom.memory.store import MemoryStore

        return MemoryStore(self._records)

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

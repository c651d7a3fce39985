"""Cards: which are open, in what order, and the person's decisions on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, Edit, FileEdit, Record, RecordEdit, subject_of
from stillroom.core.clock import Clock, timestamp
from stillroom.core.diffs import FileDiff, file_diffs
from stillroom.core.errors import ConflictError, NotFoundError, RefusedError, StillroomError
from stillroom.core.known_files import digest_of
from stillroom.core.layout import resource_at
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.records import ACCEPTED, POSTPONED, REJECTED, Records
from stillroom.core.text import decode
from stillroom.forge.packing import forged_diffs, forged_edit
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.card_edits import at_free_path, decision_change, file_of, side_files
from stillroom.workspace.excusing import Excusing
from stillroom.workspace.knowledge import Knowledge
from stillroom.workspace.knowledge_files import is_side_file, parse_file
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.shelf import Entry, Shelf

if TYPE_CHECKING:
    from stillroom.memory.store import MemoryStore
    from stillroom.workspace.drafts import Draft


@dataclass(frozen=True)
class Card:
    """An open proposal."""

    proposal: Proposal
    postponed: bool


@dataclass(frozen=True)
class Preview:
    """What accepting a card would write. One that only changes memory has no `entry`."""

    entry: Entry | None
    diffs: tuple[FileDiff, ...]


class Inbox:
    def __init__(
        self,
        root: Path,
        proposals: Proposals,
        records: Records,
        knowledge: Knowledge,
        excusing: Excusing,
        operator: Operator,
        clock: Clock,
    ) -> None:
        self._root = root
        self._proposals = proposals
        self._records = records
        self._knowledge = knowledge
        self._excusing = excusing
        self._operator = operator
        self._clock = clock

    def cards(self) -> list[Card]:
        """The open cards, best first. Postponed ones come last, the latest at the very end."""
        decided = self.decisions()
        postponed = {card: later["at"] for card, later in self._records.all(POSTPONED).items()}
        proposals = [
            proposal
            for proposal in self._proposals.all()
            if proposal.id not in decided
            and self._has_its_files(proposal)
            and self._has_its_memories(proposal)
        ]
        proposals.sort(key=lambda p: (postponed.get(p.id, ""), -p.score, p.title))
        return [Card(proposal, proposal.id in postponed) for proposal in proposals]

    def decisions(self) -> dict[str, str]:
        """`accepted` or `rejected` by card id. A card is accepted only while its work is here."""
        accepted = [recipe.card for recipe in self._knowledge.shelf().recipes if recipe.card]
        accepted += [
            card
            for card, record in self._records.all(ACCEPTED).items()
            if all(self._differs(path, digest) for path, digest in record["before"].items())
        ]
        rejected = self._records.all(REJECTED)
        return dict.fromkeys(rejected, "rejected") | dict.fromkeys(accepted, "accepted")

    def ever_accepted(self) -> set[str]:
        """The cards accepted on any branch or in any work tree, which an undo there reopens."""
        return set(self._records.all(ACCEPTED))

    def preview(self, proposal: Proposal) -> Preview:
        if forged := forged_edit(proposal.change.edits):
            return Preview(None, tuple(forged_diffs(forged)))
        if not proposal.change.paths:
            from stillroom.memory.descriptions import memory_diffs

            return Preview(None, tuple(memory_diffs(proposal.change.edits, self._memories)))
        edit, content = file_of(proposal.change.edits)
        return Preview(parse_file(edit.path, content), tuple(file_diffs(proposal.change.edits)))

    def accept(self, door: Door, card_ids: Sequence[str], *, baseline: bool = True) -> Outcome:
        """With `baseline`, the exceptions that the cards show will not fail Guard."""
        notices: list[str] = []

        def build(shelf: Shelf) -> Change:
            edits_for = partial(self._acceptance, taken_ids=shelf.taken_ids(), baseline=baseline)
            proposals = self._open(card_ids)
            notices.extend(line for each in proposals for line in self._grant_notices(each))
            return decision_change("Accept", proposals, edits_for)

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*notices)

    def accept_all(
        self, door: Door, origin: str | None = None, *, baseline: bool = True
    ) -> Outcome:
        """Accepts every open card that still fits. One that does not stays, with a warning."""
        warnings: list[str] = []

        def build(shelf: Shelf) -> Change:
            taken_ids = shelf.taken_ids()
            chosen: dict[str, list[Edit]] = {}
            by_path: dict[str, list[Edit]] = {}
            proposals = [card.proposal for card in self.cards()]
            for proposal in (p for p in proposals if origin in (None, p.origin)):
                edits = self._acceptance(proposal, taken_ids, baseline=baseline)
                earlier = [edit for each in edits for edit in by_path.get(subject_of(each), ())]
                try:
                    self._operator.require_fit(Change("", (*earlier, *edits)))
                    warnings.extend(self._grant_notices(proposal))
                except (ConflictError, RefusedError) as conflict:
                    warnings.append(f'Left "{proposal.title}" waiting: {conflict.cause}')
                    continue
                chosen[proposal.id] = edits
                for edit in edits:
                    by_path.setdefault(subject_of(edit), []).append(edit)
            fitting = [proposal for proposal in proposals if proposal.id in chosen]
            return decision_change("Accept", fitting, lambda proposal: chosen[proposal.id])

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*warnings)

    def acceptance(self, proposal: Proposal, shelf: Shelf) -> list[Edit]:
        """The edits that accept a card, for an operation that does not wait for it to be filed."""
        return self._acceptance(proposal, shelf.taken_ids(), baseline=True)

    def draft(self, proposal: Proposal) -> "Draft":
        """Starts editing what a card would write, for `accept_edited`."""
        from stillroom.workspace.drafts import Draft

        if forged_edit(proposal.change.edits):
            raise RefusedError("A widget or tool is accepted as it was tried, with no edits.")
        if not proposal.change.paths:
            raise RefusedError("This card has no text to edit.", "Accept it, then edit the memory.")
        edit, content = file_of(proposal.change.edits)
        # A new file is named after the title that it ends up with.
        path = "" if edit.before is None else edit.path
        return Draft(resource_at(edit.path) or "recipe", decode(content), path, edit.before)

    def accept_edited(
        self, door: Door, card_id: str, draft: "Draft", *, baseline: bool = True
    ) -> Outcome:
        def build(shelf: Shelf) -> Change:
            [proposal] = self._open([card_id])
            edit, entry = self._knowledge.edit_for(draft, shelf)
            edits: list[Edit] = [
                edit,
                *side_files(proposal, edit),
                self._accepted(card_id, [edit]),
            ]
            if baseline and isinstance(entry, Recipe):
                edits += self._excusing.edits_for_accepting(entry, shown=None)
            return Change(f'Accept "{entry.title}"', tuple(edits))

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*draft.warnings())

    def reject(self, door: Door, card_ids: Sequence[str]) -> Outcome:
        """Holds for every work tree of the project, and for every later scan."""
        return self._decide(door, Action.REJECT, "Reject", card_ids, self._mark_as(REJECTED))

    def later(self, door: Door, card_ids: Sequence[str]) -> Outcome:
        """Moves cards to the end of the inbox."""
        return self._decide(door, Action.LATER, "Postpone", card_ids, self._mark_as(POSTPONED))

    def _decide(
        self,
        door: Door,
        action: Action,
        verb: str,
        card_ids: Sequence[str],
        edits_for: Callable[[Proposal], list[Edit]],
    ) -> Outcome:
        return self._operator.submit(
            door, action, lambda shelf: decision_change(verb, self._open(card_ids), edits_for)
        )

    def _open(self, card_ids: Sequence[str]) -> list[Proposal]:
        filed = {proposal.id: proposal for proposal in self._proposals.all()}
        decided = self.decisions()
        for card_id in card_ids:
            if card_id in decided:
                raise NotFoundError(
                    f"The card {card_id} has been {decided[card_id]} already.",
                    "Undo that in History to decide again.",
                )
            if card_id not in filed:
                raise NotFoundError(
                    f"There is no card {card_id}.", "The inbox lists the open ones."
                )
            if not self._has_its_memories(filed[card_id]):
                raise NotFoundError(f"The memory behind the card {card_id} has changed since.")
            if forged_edit(filed[card_id].change.edits) and not self._has_its_files(filed[card_id]):
                raise NotFoundError(f"What the card {card_id} would replace has changed since.")
        return [filed[card_id] for card_id in dict.fromkeys(card_ids)]

    def _grant_notices(self, proposal: Proposal) -> list[str]:
        if not (forged := forged_edit(proposal.change.edits)):
            return []
        from stillroom.forge.grants import grant_notices

        return grant_notices(forged, self._records)

    def _has_its_files(self, proposal: Proposal) -> bool:
        """A card to change a Recipe means nothing on a branch without it, or after a rename."""
        if forged := forged_edit(proposal.change.edits):
            return self._records.get(forged.collection, forged.key) == forged.before
        edits = [edit for edit in proposal.change.edits if isinstance(edit, FileEdit)]
        return all(edit.before is None or (self._root / edit.path).exists() for edit in edits)

    def _has_its_memories(self, proposal: Proposal) -> bool:
        return all(self._memories.still_says(*ground) for ground in proposal.rests_on)

    @cached_property
    def _memories(self) -> "MemoryStore":
        from stillroom.memory.store import MemoryStore

        return MemoryStore(self._records)

    def _differs(self, path: str, digest_before: str | None) -> bool:
        """Whether a file is here, and is not as it was before a card was accepted."""
        if digest_before is None:
            return (self._root / path).exists()
        try:
            return digest_of(self._knowledge.content_of(path)) != digest_before
        except StillroomError:
            return False

    def _acceptance(self, proposal: Proposal, taken_ids: set[str], *, baseline: bool) -> list[Edit]:
        edits = [at_free_path(edit, proposal.title, taken_ids) for edit in proposal.change.edits]
        edits.append(self._accepted(proposal.id, edits))
        if baseline and proposal.support and proposal.support.exceptions:
            edit, content = file_of(edits)
            recipe = parse_file(edit.path, content)
            assert isinstance(recipe, Recipe)
            edits += self._excusing.edits_for_accepting(recipe, proposal.support.exceptions)
        return edits

    def _accepted(self, card_id: str, edits: Sequence[Edit]) -> RecordEdit:
        files = [e for e in edits if isinstance(e, FileEdit) and not is_side_file(e.path)]
        before = {edit.path: digest_of(edit.before) if edit.before else None for edit in files}
        return self._record(ACCEPTED, card_id, {"before": before})

    def _mark_as(self, collection: str) -> Callable[[Proposal], list[Edit]]:
        mark = {"at": timestamp(self._clock)}
        return lambda proposal: [self._record(collection, proposal.id, mark)]

    def _record(self, collection: str, card_id: str, value: Record) -> RecordEdit:
        return RecordEdit(collection, card_id, self._records.get(collection, card_id), value)

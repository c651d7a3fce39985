"""The open cards, and the person's decisions on them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, Edit, subject_of
from stillroom.core.clock import Clock, timestamp
from stillroom.core.diffs import FileDiff, file_diffs
from stillroom.core.errors import ConflictError, RefusedError
from stillroom.core.layout import resource_at
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.records import Records
from stillroom.core.text import decode
from stillroom.forge.packing import forged_diffs, forged_edit
from stillroom.workspace.cards.decisions import Decisions
from stillroom.workspace.cards.edits import decision_change, entry_of, file_of, require_compatible
from stillroom.workspace.cards.open_cards import Card as Card
from stillroom.workspace.cards.open_cards import OpenCards
from stillroom.workspace.cards.twins import require_no_twin
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Entry, Shelf
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.persona.kind import is_persona_card

if TYPE_CHECKING:
    from stillroom.workspace.cards.acceptances import Acceptances
    from stillroom.workspace.guard.excusing import Excusing
    from stillroom.workspace.knowledge.drafts import Draft


@dataclass(frozen=True)
class Preview:
    """What accepting a card would write. Only one about a Recipe or skill has an `entry`."""

    entry: Entry | None
    diffs: tuple[FileDiff, ...]


class Inbox:
    def __init__(
        self,
        root: Path,
        proposals: Proposals,
        records: Records,
        knowledge: Knowledge,
        excusing: Callable[[], "Excusing"],
        operator: Operator,
        clock: Clock,
    ) -> None:
        self._root = root
        self._excusing = excusing
        self._records = records
        self._knowledge = knowledge
        self._operator = operator
        self._clock = clock
        self._decisions = Decisions(root, proposals, records, knowledge, clock)
        self._open = OpenCards(root, proposals, records, self._decisions, clock)

    @cached_property
    def _acceptances(self) -> "Acceptances":
        """It brings Guard with it, which listing the cards does not need."""
        from stillroom.workspace.cards.acceptances import Acceptances

        return Acceptances(self._root, self._decisions, self._excusing())

    def cards(self) -> list[Card]:
        """The open cards, best first. Then come the postponed ones, and last those on trial."""
        return self._open.all(self._knowledge.shelf())

    def card_or_entry(self, name: str) -> Card | Entry:
        """The open card, Recipe or skill that the person means."""
        return self._open.card_or_entry(name, self._knowledge.shelf())

    def decisions(self, fresh: Iterable[Proposal] = ()) -> dict[str, str]:
        """`accepted` or `rejected` by card id, for the decisions that still hold.

        A card is accepted only while its work is here. A rejection is held against the card as it
        is filed or, for one that is about to be filed again, as it is in `fresh`.
        """
        return self._decisions.standing(self._knowledge.shelf(), fresh)

    def rejected_for_good(self) -> set[str]:
        return self._decisions.rejected_for_good()

    def ever_accepted(self) -> set[str]:
        """The cards accepted on any branch or in any work tree, which an undo there reopens."""
        return self._decisions.ever_accepted()

    def preview(self, proposal: Proposal) -> Preview:
        if forged := forged_edit(proposal.change.edits):
            return Preview(None, tuple(forged_diffs(forged)))
        if is_persona_card(proposal):
            from stillroom.workspace.persona.diffs import as_of_today, readable_diffs

            return Preview(None, tuple(readable_diffs(as_of_today(proposal.change.edits))))
        if not proposal.change.paths:
            from stillroom.memory.descriptions import memory_diffs

            return Preview(None, tuple(memory_diffs(proposal.change.edits, self._open.memories)))
        return Preview(entry_of(proposal.change), tuple(file_diffs(proposal.change.edits)))

    def accept(self, door: Door, card_ids: Sequence[str], *, baseline: bool = True) -> Outcome:
        """With `baseline`, the exceptions that the cards show will not fail Guard."""
        notices: list[str] = []

        def build(shelf: Shelf) -> Change:
            taken_ids = shelf.taken_ids()
            edits_for = partial(self._acceptances.as_filed, taken_ids=taken_ids, baseline=baseline)
            proposals = self._open.named(card_ids, shelf)
            earlier: list[Edit] = []
            for proposal in proposals:
                require_no_twin(proposal, proposals)
                require_compatible(proposal, earlier)
                earlier += proposal.change.edits
                notices.extend(self._grant_notices(proposal))
            return decision_change("Accept", proposals, edits_for)

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*notices)

    def accept_all(
        self,
        door: Door,
        origin: str | None = None,
        *,
        baseline: bool = True,
        unseen: Collection[str] = (),
    ) -> Outcome:
        """One that is on trial, is `unseen` or no longer fits, stays with a warning."""
        warnings: list[str] = []

        def build(shelf: Shelf) -> Change:
            taken_ids = shelf.taken_ids()
            chosen: dict[str, list[Edit]] = {}
            by_path: dict[str, list[Edit]] = {}
            fitting: list[Proposal] = []
            cards = [c for c in self._open.all(shelf) if origin in (None, c.proposal.origin)]
            for card in cards:
                proposal = card.proposal
                if card.is_on_trial:
                    warnings.append(f'Left "{proposal.title}" on trial: accept it by its id.')
                    continue
                if proposal.id in unseen:
                    warnings.append(f'Left "{proposal.title}" waiting: it came only just now.')
                    continue
                edits = self._acceptances.as_filed(proposal, taken_ids, baseline=baseline)
                earlier = [edit for each in edits for edit in by_path.get(subject_of(each), ())]
                try:
                    require_no_twin(proposal, fitting)
                    self._operator.require_fit(Change("", (*earlier, *edits)))
                    require_compatible(proposal, earlier)
                    warnings.extend(self._grant_notices(proposal))
                except (ConflictError, RefusedError) as conflict:
                    warnings.append(f'Left "{proposal.title}" waiting: {conflict.cause}')
                    continue
                chosen[proposal.id] = edits
                fitting.append(proposal)
                for edit in edits:
                    by_path.setdefault(subject_of(edit), []).append(edit)
            return decision_change("Accept", fitting, lambda proposal: chosen[proposal.id])

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*warnings)

    def acceptance(self, proposal: Proposal, shelf: Shelf) -> list[Edit]:
        """The edits that accept a card, for an operation that does not wait for it to be filed."""
        return self._acceptances.as_filed(proposal, shelf.taken_ids(), baseline=True)

    def draft(self, proposal: Proposal) -> "Draft":
        """Starts editing the main file that a card would write, for `accept_edited`."""
        from stillroom.workspace.knowledge.drafts import Draft

        if forged_edit(proposal.change.edits):
            raise RefusedError("A widget or tool is accepted as it was tried, with no edits.")
        if is_persona_card(proposal):
            raise RefusedError(
                "The persona's card is accepted as it is, so that each line keeps its evidence.",
                "Afterwards, remove a preference or write your own.",
            )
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
            [proposal] = self._open.named([card_id], shelf)
            if is_persona_card(proposal):
                raise RefusedError("The persona's card is accepted as it is.")
            edit, entry = self._knowledge.edit_for(draft, shelf)
            edits = self._acceptances.as_edited(proposal, edit, entry, baseline=baseline)
            return Change(f'Accept "{entry.title}"', tuple(edits))

        return self._operator.submit(door, Action.ACCEPT, build).with_warnings(*draft.warnings())

    def reject(self, door: Door, card_ids: Sequence[str], never: bool = False) -> Outcome:
        """Holds for every work tree, as long as `evolution.rejections` says."""
        verb = "Reject for good" if never else "Reject"
        mark = partial(self._decisions.rejecting, never=never)
        return self._decide(door, Action.REJECT, verb, card_ids, mark)

    def later(self, door: Door, card_ids: Sequence[str]) -> Outcome:
        """Moves cards to the end of the inbox."""
        mark = partial(self._decisions.postponing, at=timestamp(self._clock))
        return self._decide(door, Action.LATER, "Postpone", card_ids, mark)

    def _decide(
        self,
        door: Door,
        action: Action,
        verb: str,
        card_ids: Sequence[str],
        mark: Callable[[Proposal], Edit],
    ) -> Outcome:
        def build(shelf: Shelf) -> Change:
            proposals = self._open.named(card_ids, shelf)
            return decision_change(verb, proposals, lambda proposal: [mark(proposal)])

        return self._operator.submit(door, action, build)

    def _grant_notices(self, proposal: Proposal) -> list[str]:
        if not (forged := forged_edit(proposal.change.edits)):
            return []
        from stillroom.forge.grants import grant_notices

        return grant_notices(forged, self._records)

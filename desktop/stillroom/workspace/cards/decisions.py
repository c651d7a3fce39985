"""What the person has decided on each card, as far as that still holds."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from stillroom.core.change import Edit, FileEdit, Record, RecordEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import StillroomError
from stillroom.core.known_files import digest_of
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.records import ACCEPTED, POSTPONED, REJECTED, Records
from stillroom.evolution.rejections import rejection, why_lapsed
from stillroom.workspace.knowledge.files import file_at, is_side_file
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Shelf


class Decisions:
    def __init__(
        self, root: Path, proposals: Proposals, records: Records, knowledge: Knowledge, clock: Clock
    ) -> None:
        self._root = root
        self._proposals = proposals
        self._records = records
        self._knowledge = knowledge
        self._clock = clock

    def standing(self, shelf: Shelf, fresh: Iterable[Proposal] = ()) -> dict[str, str]:
        accepted = [recipe.card for recipe in shelf.recipes if recipe.card]
        accepted += [
            card
            for card, record in self._records.all(ACCEPTED).items()
            if all(self._differs(path, digest) for path, digest in record["before"].items())
        ]
        rejected = [card for card, lapse in self.lapses(fresh).items() if not lapse]
        return dict.fromkeys(rejected, "rejected") | dict.fromkeys(accepted, "accepted")

    def lapses(self, fresh: Iterable[Proposal] = ()) -> dict[str, str]:
        """For each rejected card and question, why that no longer holds. Empty if it does."""
        if not (rejected := self._records.all(REJECTED)):
            return {}
        now = self._clock()
        lapses = {card: why_lapsed(record, None, now) for card, record in rejected.items()}
        filed = (*self._proposals.among(rejected).values(), *self._proposals.with_a_question())
        for card in (*filed, *fresh):
            if record := rejected.get(card.question_id):
                lapses[card.id] = lapses[card.question_id] = why_lapsed(record, card, now)
        return lapses

    def rejected_for_good(self) -> set[str]:
        return {card for card, mark in self._records.all(REJECTED).items() if mark.get("never")}

    def ever_accepted(self) -> set[str]:
        return set(self._records.keys(ACCEPTED))

    def postponed_at(self) -> dict[str, str]:
        return {card: later["at"] for card, later in self._records.all(POSTPONED).items()}

    def accepting(self, card_id: str, edits: Sequence[Edit]) -> RecordEdit:
        """The record of an accept, with which to tell later whether its work is here."""
        files = [e for e in edits if isinstance(e, FileEdit) and not is_side_file(e.path)]
        before = {
            edit.path: digest_of(edit.before) if edit.before else None
            for edit in files
            # Restoring an earlier persona is a decision too, and reopens no card.
            if edit.after is not None and edit.path != PREFERENCES_FILE
        }
        return self._record(ACCEPTED, card_id, {"before": before})

    def rejecting(self, proposal: Proposal, *, never: bool) -> RecordEdit:
        mark = rejection(proposal, timestamp(self._clock), never=never)
        return self._record(REJECTED, proposal.question_id, mark)

    def postponing(self, proposal: Proposal, at: str) -> RecordEdit:
        return self._record(POSTPONED, proposal.id, {"at": at})

    def _differs(self, path: str, digest_before: str | None) -> bool:
        """Whether a file is here, and is not as it was before a card was accepted."""
        if digest_before is None:
            return file_at(self._root, path).exists()
        try:
            return digest_of(self._knowledge.content_of(path)) != digest_before
        except StillroomError:
            return False

    def _record(self, collection: str, card_id: str, value: Record) -> RecordEdit:
        return RecordEdit(collection, card_id, self._records.get(collection, card_id), value)

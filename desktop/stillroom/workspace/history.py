"""The journal as the person sees it, and the ways back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from stillroom.core.actors import Door
from stillroom.core.audit import AuditEntry
from stillroom.core.diffs import FileDiff, file_diffs
from stillroom.core.gateway import Gateway
from stillroom.core.journal import Operation
from stillroom.core.reversals import Reversals, find_operation
from stillroom.forge.packing import forged_diffs, forged_edit
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.operator import Operator, Outcome

_MOST_MEMORY_DIFFS = 20


class Mark(NamedTuple):
    """Tells one state of the journal from another, even across a restore or an import."""

    length: int = 0
    latest_at: str = ""


@dataclass(frozen=True)
class Timeline:
    """Operations, the newest first, and those that bare undo and redo would take back."""

    operations: tuple[Operation, ...]
    next_undo: Operation | None
    next_redo: Operation | None

    @property
    def mark(self) -> Mark:
        return self._mark_before(0)

    def since(self, earlier: Mark) -> tuple[Operation, ...] | None:
        """None if this journal has taken the place of that one."""
        added = len(self.operations) - earlier.length
        is_continued = added >= 0 and self._mark_before(added) == earlier
        return self.operations[:added] if is_continued else None

    def _mark_before(self, added: int) -> Mark:
        length = len(self.operations) - added
        return Mark(length, self.operations[added].at) if length else Mark()


class History:
    def __init__(
        self, gateway: Gateway, reversals: Reversals, library: Library, operator: Operator
    ) -> None:
        self._gateway = gateway
        self._reversals = reversals
        self._library = library
        self._operator = operator

    def timeline(self) -> Timeline:
        # Looking at the shelf journals the outside edits made since the last look.
        self._library.shelf()
        operations = self._gateway.journal.operations()
        return Timeline(
            tuple(operations),
            self._reversals.next_undo(operations),
            self._reversals.next_redo(operations),
        )

    def operation(self, operation_id: int) -> Operation:
        return find_operation(self.timeline().operations, operation_id)

    def diffs(self, operation: Operation) -> list[FileDiff]:
        """Of every file, and of the first few memories."""
        from stillroom.memory.descriptions import memory_diffs
        from stillroom.workspace.persona.diffs import readable_diffs

        edits, total = self._gateway.journal.memory_edits(operation, _MOST_MEMORY_DIFFS)
        others = self._gateway.journal.edits_outside_memory(operation)
        diffs = readable_diffs(others) + memory_diffs(edits)
        for forged in filter(None, (forged_edit([edit]) for edit in others)):
            diffs += forged_diffs(forged)
        if rest := total - len(edits):
            diffs.append(FileDiff(f"and {rest:,} more in memory", "changed", ""))
        return diffs

    def audit(self, limit: int) -> list[AuditEntry]:
        return self._gateway.audit.latest(limit)

    def undo(self, door: Door) -> Outcome:
        return self._step(lambda: self._reversals.undo(door))

    def redo(self, door: Door) -> Outcome:
        return self._step(lambda: self._reversals.redo(door))

    def revert(self, door: Door, operation_id: int) -> Outcome:
        """Takes back one operation, and leaves the later ones."""
        return self._step(lambda: self._reversals.revert(door, operation_id))

    def go_back(self, door: Door, operation_id: int) -> Outcome:
        """Takes back everything after an operation; with 0, everything."""
        return self._step(lambda: self._reversals.restore(door, operation_id))

    def _file_diffs(self, operation: Operation) -> list[FileDiff]:
        return file_diffs(self._gateway.journal.edits_outside_memory(operation))

    def _step(self, reverse: Callable[[], Operation]) -> Outcome:
        outcome = self._operator.perform(lambda shelf: reverse())
        assert outcome.operation
        operations = self._gateway.journal.operations()
        targets = [find_operation(operations, each) for each in outcome.operation.reverses[-1:]]
        if all(map(self._gateway.journal.is_empty, (outcome.operation, *targets))):
            return outcome.with_warnings("Nothing changed: there was nothing left to take back.")
        if not outcome.paths and any(map(self._file_diffs, targets)):
            return outcome.with_warnings(
                "No file changed: that had been taken back by other means."
            )
        return outcome

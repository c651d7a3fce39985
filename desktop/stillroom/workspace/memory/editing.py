"""What the person does to a memory. Each is one operation, and can be undone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, RecordEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import RefusedError
from stillroom.core.records import SUPERSESSIONS
from stillroom.memory.intake import cited_paths, kind_named, secret_warnings, worth_keeping
from stillroom.memory.memory import Memory
from stillroom.memory.relations import Relation, relation
from stillroom.memory.store import MemoryStore
from stillroom.memory.storing import is_own_id, new_id, superseding
from stillroom.memory.usage import Usage
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.memory.cards import MemoryCards
from stillroom.workspace.operator import Operator, Outcome

Edits = list[RecordEdit]


class MemoryEditing:
    def __init__(
        self,
        root: Path,
        store: MemoryStore,
        usage: Usage,
        operator: Operator,
        inbox: Inbox,
        cards: MemoryCards,
        clock: Clock,
    ) -> None:
        self._root = root
        self._store = store
        self._usage = usage
        self._operator = operator
        self._inbox = inbox
        self._cards = cards
        self._clock = clock

    def edit(
        self, door: Door, memory_id: str, text: str | None = None, kind: str | None = None
    ) -> Outcome:
        def edits(memory: Memory) -> Edits:
            revised = memory if kind is None else replace(memory, kind=kind_named(kind))
            if text is not None and text != memory.text:
                kept = worth_keeping(text)
                paths = () if memory.is_global else cited_paths(kept, self._root)
                revised = replace(revised, text=kept, paths=paths)
            return [] if revised == memory else self._reviewed(replace(revised, is_summary=False))

        outcome = self._apply(door, "Edit {}", [memory_id], edits)
        outcome = outcome.with_warnings(*secret_warnings(text or ""))
        return self._end_revision([memory_id], outcome) if outcome.operation else outcome

    def confirm(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """The person vouches for it: it is no longer unreviewed, faded or in need of revision."""
        return self._end_revision(
            memory_ids, self._apply(door, "Confirm {}", memory_ids, self._reviewed)
        )

    def pin(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """A pinned memory never fades, and `prime` always brings it."""

        def edits(memory: Memory) -> Edits:
            _require_active(memory)
            return [] if memory.is_pinned else self._reviewed(replace(memory, is_pinned=True))

        return self._apply(door, "Pin {}", memory_ids, edits)

    def unpin(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        def edits(memory: Memory) -> Edits:
            return self._reviewed(replace(memory, is_pinned=False)) if memory.is_pinned else []

        return self._apply(door, "Unpin {}", memory_ids, edits)

    def forget(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """No agent is told it again, or can bring it back. The person still can."""

        def edits(memory: Memory) -> Edits:
            if memory.state == "forgotten":
                return []
            return [self._store.rewriting(replace(memory, state="forgotten"))]

        return self._apply(door, "Forget {}", memory_ids, edits, Action.FORGET)

    def bring_back(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """Makes forgotten or superseded memories active, in place of what contradicted them."""

        def edits(memory: Memory) -> Edits:
            if memory.is_active:
                return []
            rivals = [
                later
                for later in self._store.descendants(memory.id)
                if later.is_active and relation(memory.text, later.text) is Relation.CONTRADICTION
            ]
            return [
                *self._reviewed(replace(memory, state="active")),
                *self._store.removing(SUPERSESSIONS, memory.id),
                *(superseding(rival.id, memory.id) for rival in rivals),
            ]

        return self._apply(door, "Bring back {}", memory_ids, edits)

    def make_global(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """Moves memories to where every project sees them. An imported one gets a new id."""

        def edits(memory: Memory) -> Edits:
            _require_active(memory)
            if memory.is_global:
                return []
            # Another project may have imported something else under the same id.
            keeps_id = is_own_id(memory.id) and not self._store.is_taken_globally(memory.id)
            moved = replace(memory, id=memory.id if keeps_id else new_id(), paths=())
            return self._store.moving(memory, replace(self._stamped(moved), is_global=True))

        return self._apply(door, "Move {} to global memory", memory_ids, edits)

    def make_local(self, door: Door, memory_ids: Sequence[str]) -> Outcome:
        """Moves global memories into this project, and so out of every other."""

        def edits(memory: Memory) -> Edits:
            if not memory.is_global:
                return []
            moved = replace(memory, is_global=False, paths=cited_paths(memory.text, self._root))
            return self._store.moving(memory, moved)

        return self._apply(door, "Move {} to this project", memory_ids, edits)

    def promote(self, door: Door, memory_id: str) -> Outcome:
        """Writes the Recipe now, whatever its trail."""

        def build(shelf: Shelf) -> Change:
            memory = self._store.require(memory_id)
            _require_active(memory)
            if recipe := self._cards.recipe_of(memory):
                raise RefusedError(
                    f"The Recipe {recipe.id} says that already.",
                    f"`stillroom show {recipe.id}` prints it.",
                )
            edits = self._inbox.acceptance(self._cards.promotion(memory), shelf)
            return Change(f"Promote memory {memory.id} to a Recipe", tuple(edits))

        return self._operator.submit(door, Action.PROMOTE, build)

    def _apply(
        self,
        door: Door,
        summary: str,
        memory_ids: Sequence[str],
        edits_for: Callable[[Memory], Edits],
        action: Action = Action.REVISE,
    ) -> Outcome:
        def build(shelf: Shelf) -> Change:
            by_id = {each: edits_for(self._store.require(each)) for each in memory_ids}
            changed = [memory_id for memory_id, edits in by_id.items() if edits]
            subject = f"memory {changed[0]}" if len(changed) == 1 else f"{len(changed)} memories"
            edits = tuple(edit for edits in by_id.values() for edit in edits)
            return Change(summary.format(subject), edits)

        return self._operator.submit(door, action, build)

    def _end_revision(self, memory_ids: Sequence[str], outcome: Outcome) -> Outcome:
        self._usage.revised(memory_ids)
        memories = self._store.many(memory_ids)
        self._cards.offer_retirements(m for m in memories if m.is_active and not m.is_summary)
        self._cards.review(memories)
        return outcome

    def _reviewed(self, memory: Memory) -> Edits:
        edit = self._store.rewriting(self._stamped(memory))
        return [] if edit.before == edit.after else [edit]

    def _stamped(self, memory: Memory) -> Memory:
        return replace(memory, reviewed_at=timestamp(self._clock))


def _require_active(memory: Memory) -> None:
    if not memory.is_active:
        raise RefusedError(f"The memory {memory.id} is {memory.state}.", "Bring it back first.")

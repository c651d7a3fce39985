"""Keeping what the person and their agents say. The other uses of memory hang from here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from stillroom.core.actors import Action, Actor, Door
from stillroom.core.change import Change, Edit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.journal import Operation
from stillroom.core.project import Project
from stillroom.core.proposals import Proposals
from stillroom.core.redaction import redact
from stillroom.memory.conflicts import giving_way
from stillroom.memory.echoes import restates
from stillroom.memory.folding import Folded, Folding, How
from stillroom.memory.intake import kind_named, label, secret_warnings, worth_keeping
from stillroom.memory.memory import Author, Memory, Remark, moment
from stillroom.memory.store import MemoryStore
from stillroom.memory.usage import Usage
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.memory.browsing import MemoryBrowsing
from stillroom.workspace.memory.cards import MemoryCards
from stillroom.workspace.memory.editing import MemoryEditing
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.persona.told import told_persona
from stillroom.workspace.search.searching import Searching

if TYPE_CHECKING:
    from stillroom.workspace.memory.transfer import MemoryTransfer

_COMPARED = 30
_SOURCES = {Door.WINDOW: "the window", Door.TERMINAL: "the terminal", Door.SCRIPT: "a script"}


@dataclass(frozen=True)
class Remembered:
    """With `proposed`, `memory` is the person's, which stands until they accept the `card`."""

    memory: Memory
    how: How
    outcome: Outcome
    # The memories that it took the place of.
    superseded: tuple[Memory, ...] = ()
    # A card that this filed or bears on: to replace, promote, merge, or retire a Recipe.
    card: str = ""


class Memories:
    def __init__(
        self,
        project: Project,
        store: MemoryStore,
        usage: Usage,
        searching: Searching,
        gateway: Gateway,
        operator: Operator,
        proposals: Proposals,
        inbox: Inbox,
        knowledge: Knowledge,
        clock: Clock,
    ) -> None:
        self._project = project
        self._store = store
        self._usage = usage
        self._searching = searching
        self._gateway = gateway
        self._operator = operator
        self._clock = clock
        self.cards = MemoryCards(store, usage, gateway, proposals, inbox, knowledge)
        self.browsing = MemoryBrowsing(project.root, store, usage, searching, self.cards, clock)
        self.editing = MemoryEditing(project.root, store, usage, operator, inbox, self.cards, clock)

    @cached_property
    def transfer(self) -> "MemoryTransfer":
        from stillroom.workspace.memory.transfer import MemoryTransfer

        return MemoryTransfer(
            self._project, self._store, self._usage, self._operator, self.cards, self._clock
        )

    def remember(
        self,
        door: Door,
        text: str,
        kind: str = "fact",
        *,
        source: str = "",
        conversation: str = "",
        is_echo: bool = False,
    ) -> Remembered:
        """Raises `RefusedError` for junk, and for an agent's repeat of what the person dismissed.

        An echo is what we ourselves told the agent, and is no sighting.
        """
        author = _author(door)
        source = source or _SOURCES.get(door, "an agent")
        with self._gateway.auditing_refusal(door, Action.REMEMBER, "Remember"):
            kept_text, kept_kind = worth_keeping(text), kind_named(kind)
        # Searching has a lock of its own, which must not be waited for under the Gateway's.
        similar = self._searching.similar_memories(kept_text, _COMPARED)
        with self._gateway.exclusive():
            now = timestamp(self._clock)
            remark = Remark(kept_text, kept_kind, author, label(source), now, label(conversation))
            folding = Folding(self._store, self._project.root, now)
            folded = folding.add(
                remark, similar, is_echo=is_echo, overrides_forgetting=author == "person"
            )
            if folded.how == "proposed":
                return self._propose(door, folded)
            operation = self._submit(door, folding, folded)
            memory = self._store.require(folded.memory.id)
            cards = []
            if operation:
                cards += self.cards.offer_retirements([memory])
                cards += self.cards.review([memory], [[memory, *similar]], similar)
        outcome = Outcome(operation, warnings=secret_warnings(text))
        return Remembered(memory, folded.how, outcome, folded.rivals, next(iter(cards), ""))

    def record(self, door: Door, text: str, *, source: str, conversation: str) -> Remembered:
        """Keeps a task's summary as a fact, which bears on no other memory and files no card.

        Raises `RefusedError` for junk, and for what the person chose to forget.
        """
        with self._gateway.auditing_refusal(door, Action.REMEMBER, "Remember"):
            kept_text = worth_keeping(text)
        source = label(source or _SOURCES.get(door, "an agent"))
        with self._gateway.exclusive():
            now = timestamp(self._clock)
            remark = Remark(kept_text, "fact", _author(door), source, now, label(conversation))
            folding = Folding(self._store, self._project.root, now)
            folded = folding.add_summary(remark)
            operation = self._submit(door, folding, folded)
        outcome = Outcome(operation, warnings=secret_warnings(text))
        return Remembered(folded.memory, folded.how, outcome)

    def bring_in(
        self, door: Door, summary: str, remarks: Sequence[Remark], also: Sequence[Edit] = ()
    ) -> Outcome:
        """Keeps remarks that were made earlier, as one operation. What was forgotten stays so."""
        fit, warnings = _fit_to_keep(remarks)
        texts = {remark.text for remark in fit}
        similar = {text: self._searching.similar_memories(text, _COMPARED) for text in texts}
        preferences = told_persona().preferences
        echoes = {r for r in fit if r.author == "agent" and restates(r.text, preferences)}
        with self._gateway.exclusive():
            folding = Folding(self._store, self._project.root, timestamp(self._clock))
            results = [folding.add(r, similar[r.text], is_echo=r in echoes) for r in fit]
            change = Change(redact(summary), (*folding.edits, *also))
            outcome = self._operator.submit(door, Action.IMPORT, lambda shelf: change)
            for folded in results:
                if folded.how == "proposed":
                    self.cards.offer_replacement(Door.INTERNAL, folded.memory, folded.rivals)
            kept = self._store.many(folded.memory.id for folded in results)
            self.cards.offer_retirements(memory for memory in kept if memory.is_active)
            self.cards.review(kept, similar=[each for found in similar.values() for each in found])
        return outcome.with_warnings(*warnings)

    def standing(self) -> list[Memory]:
        """The active decisions, preferences and pinned memories, best first."""
        overruled = self.overruled()
        memories = [memory for memory in self._store.standing() if memory.id not in overruled]
        uses = self._usage.of(memory.id for memory in memories)

        def weight(memory: Memory) -> tuple[object, ...]:
            importance = uses[memory.id].importance
            return (
                memory.is_pinned,
                not memory.is_unreviewed,
                importance >= 0,
                memory.kind == "decision",
                importance + memory.repeats / 2,
                moment(memory.at),
            )

        return sorted(memories, key=weight, reverse=True)

    def overruled(self) -> set[str]:
        """The ids that give way where a standing global memory meets the project's own."""
        shared = (memory for memory in self._store.standing() if memory.is_global)
        return {each for memory in shared for each in giving_way(memory, self._similar(memory))}

    def review(self, memory_ids: Iterable[str]) -> list[str]:
        """After feedback: files and withdraws promotion cards. Returns the open ones' ids."""
        memories = self._store.many(memory_ids)
        similar = [each for note in memories if note.is_unreviewed for each in self._similar(note)]
        return self.cards.review(memories, similar=similar)

    def _similar(self, memory: Memory) -> list[Memory]:
        return self._searching.similar_memories(memory.text, _COMPARED)

    def _submit(self, door: Door, folding: Folding, folded: Folded) -> Operation | None:
        if folded.how == "forgotten":
            raise RefusedError("The person chose to forget that, so it is not kept again.")
        change = Change(_summary(folded), folding.edits)
        return self._gateway.submit(door, Action.REMEMBER, change) if change.edits else None

    def _propose(self, door: Door, folded: Folded) -> Remembered:
        card = self.cards.offer_replacement(door, folded.memory, folded.rivals)
        standing = next(rival for rival in folded.rivals if not rival.is_unreviewed)
        if card is None:
            raise RefusedError(
                f"That contradicts {standing.id}, and the person has already decided between them."
            )
        return Remembered(standing, "proposed", Outcome(None), card=card)


def _author(door: Door) -> Author:
    return "person" if door.actor is Actor.DEVELOPER else "agent"


def _summary(folded: Folded) -> str:
    """Names no text, so that the journal's edits are the only place that a purge must find it."""
    if folded.how in ("reinforced", "merged"):
        return f"Reinforce memory {folded.memory.id}"
    rivals = ", ".join(rival.id for rival in folded.rivals)
    return f"Remember {folded.memory.kind} {folded.memory.id}{rivals and f', in place of {rivals}'}"


def _fit_to_keep(remarks: Iterable[Remark]) -> tuple[list[Remark], list[str]]:
    """The remarks without secrets, and a warning for each one that is junk."""
    fit, warnings = [], []
    for remark in remarks:
        source, conversation = label(remark.source), label(remark.conversation)
        try:
            text = worth_keeping(remark.text)
        except RefusedError as refusal:
            warnings.append(f"Left out a remark from {source}: {refusal.cause}")
        else:
            fit.append(Remark(text, remark.kind, remark.author, source, remark.at, conversation))
    return fit, warnings

"""Working remarks into memory: each is new, is a sighting of a memory, or contradicts one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from stillroom.core.change import RecordEdit
from stillroom.core.records import MEMORIES
from stillroom.memory.conflicts import earlier_rivals, is_repeat
from stillroom.memory.intake import cited_paths
from stillroom.memory.memory import Memory, Remark, Sighting, moment
from stillroom.memory.relations import Relation, look_alike, relation
from stillroom.memory.statements import words_of
from stillroom.memory.store import MemoryStore
from stillroom.memory.storing import adding, new_id, sighting_edit, superseding

How = Literal["new", "reinforced", "merged", "superseded", "proposed", "forgotten"]


@dataclass(frozen=True)
class Folded:
    """With `proposed`, nothing stores `memory`: only the person can put it over the `rivals`."""

    memory: Memory
    how: How
    rivals: tuple[Memory, ...] = ()


class Folding:
    """Gathers the edits for one operation. Use it under the Gateway's lock."""

    def __init__(self, store: MemoryStore, root: Path, now: str) -> None:
        self._store = store
        self._root = root
        self._now = now
        self._forgotten = store.forgotten()
        # What these edits add or change, by id.
        self._touched: dict[str, Memory] = {}
        self._edits: dict[tuple[str, str], RecordEdit] = {}

    @property
    def edits(self) -> tuple[RecordEdit, ...]:
        return tuple(self._edits.values())

    def add(
        self,
        remark: Remark,
        similar: Iterable[Memory],
        *,
        is_echo: bool = False,
        overrides_forgetting: bool = False,
    ) -> Folded:
        """`similar` are the memories to compare it with, beside those that say just the same."""
        twins = self._store.twins(remark.text)
        found = [*twins, *self._store.many(memory.id for memory in similar)]
        known = {memory.id: memory for memory in found} | self._touched
        related: dict[Relation, list[Memory]] = {each: [] for each in Relation}
        for memory in known.values():
            if memory.is_active and not memory.is_summary:
                related[relation(remark.text, memory.text)].append(memory)

        sightings: list[tuple[Sequence[Memory], How]] = [
            (related[Relation.REPEAT], "reinforced"),
            (related[Relation.NEAR_REPEAT], "merged"),
            (self._merged_into(twins), "merged"),
        ]
        for memories, how in sightings:
            for memory in memories:
                if is_echo or self._is_ours(memory):
                    return self._sight(memory, remark, how, is_echo)
        if not overrides_forgetting and (forgotten := self._forgotten_as(remark.text)):
            return Folded(forgotten, "forgotten")
        if is_echo and (told := [twin for twin in twins if not twin.is_summary]):
            # We told the agent this before it was superseded.
            return Folded(told[0], "reinforced")
        return self._keep(remark, related[Relation.CONTRADICTION], is_echo)

    def add_summary(self, remark: Remark) -> Folded:
        """Leaves every other memory as it is."""
        if forgotten := self._forgotten_as(remark.text):
            return Folded(forgotten, "forgotten")
        for twin in self._store.twins(remark.text):
            if relation(remark.text, twin.text) is Relation.REPEAT:
                return Folded(twin, "reinforced")
        memory = replace(self._new(remark, is_echo=True), is_summary=True)
        self._note(adding(memory))
        return Folded(memory, "new")

    def _merged_into(self, twins: Sequence[Memory]) -> list[Memory]:
        return [
            successor
            for twin in twins
            for successor in self._store.many(self._store.successors(twin.id))
            if successor.is_active and look_alike(twin.text, successor.text)
        ]

    def _forgotten_as(self, text: str) -> Memory | None:
        return next((old for old in self._forgotten if is_repeat(text, old.text)), None)

    def _is_ours(self, memory: Memory) -> bool:
        """Another project can take back what it made global, so a remark is not left to that."""
        return not memory.is_global or self._store.has_left(MEMORIES, memory.id)

    def _sight(self, memory: Memory, remark: Remark, how: How, is_echo: bool) -> Folded:
        is_stronger = memory.kind == "fact" and remark.kind != "fact"
        if is_stronger and remark.author == "agent" and memory.is_unreviewed:
            # An agent may alter nothing, so a note of the stronger kind takes over.
            stronger = self._new(replace(remark, text=memory.text), is_echo)
            self._put(stronger, over=[memory])
            return Folded(stronger, how)
        if is_echo:
            return Folded(memory, how)
        revised = (
            self._as_the_person_has_it(memory, remark) if remark.author == "person" else memory
        )
        if revised != memory:
            self._touched[memory.id] = revised
            self._note(self._store.rewriting(revised))

        # Whichever wording the memory does not have is kept with the sighting.
        other_wording = memory.text if revised.text != memory.text else remark.text
        wording = other_wording if how == "merged" else ""
        sighting = Sighting(remark.at, remark.author, remark.source, remark.conversation, wording)
        edit = sighting_edit(memory.id, sighting)
        is_its_first_conversation = remark.conversation == memory.conversation != ""
        if not is_its_first_conversation and self._store.is_new(edit):
            self._edits.setdefault((edit.collection, edit.key), edit)
        return Folded(revised, how)

    def _as_the_person_has_it(self, memory: Memory, remark: Remark) -> Memory:
        """To say an agent's note oneself is to confirm it. A fuller wording takes over."""
        if memory.is_unreviewed:
            memory = replace(memory, reviewed_at=self._now)
        if memory.kind == "fact":
            memory = replace(memory, kind=remark.kind)
        said, held = set(words_of(remark.text)), set(words_of(memory.text))
        if said > held and not memory.is_global:
            memory = replace(memory, text=remark.text, paths=cited_paths(remark.text, self._root))
        return memory

    def _new(self, remark: Remark, is_echo: bool) -> Memory:
        paths = cited_paths(remark.text, self._root)
        return Memory(id=new_id(), **vars(remark), paths=paths, is_echo=is_echo)

    def _keep(self, remark: Remark, rivals: Sequence[Memory], is_echo: bool) -> Folded:
        # What takes a decision's place must stand as the decision did.
        if remark.kind == "fact":
            stronger = (rival.kind for rival in rivals if rival.kind != "fact")
            remark = replace(remark, kind=next(stronger, remark.kind))
        memory = self._new(remark, is_echo)
        # An old chat does not overrule what was said since.
        newer = [rival for rival in rivals if _outranks(rival, memory)]
        if newer and remark.at != self._now:
            self._note(adding(memory))
            self._supersede(memory, by=newer[0])
            return Folded(self._touched[memory.id], "new")
        if remark.author == "agent" and not all(rival.is_unreviewed for rival in rivals):
            return Folded(memory, "proposed", tuple(rivals))

        self._put(memory, over=rivals)
        for old in earlier_rivals(memory.text, rivals, self._store):
            if remark.author == "person" or old.is_unreviewed:
                self._supersede(old, by=memory)
        return Folded(memory, "superseded" if rivals else "new", tuple(rivals))

    def _put(self, memory: Memory, over: Sequence[Memory]) -> None:
        self._touched[memory.id] = memory
        self._note(adding(memory))
        for old in over:
            self._supersede(old, by=memory)

    def _supersede(self, memory: Memory, by: Memory) -> None:
        self._touched[memory.id] = replace(memory, state="superseded")
        self._note(superseding(memory.id, by.id))

    def _note(self, edit: RecordEdit) -> None:
        self._edits[edit.collection, edit.key] = edit


def _outranks(rival: Memory, memory: Memory) -> bool:
    is_later = moment(rival.at) > moment(memory.at)
    return is_later and not (rival.is_unreviewed and memory.author == "person")

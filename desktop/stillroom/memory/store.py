"""Reading memories: this project's, and the global ones. The Gateway writes them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from stillroom.core.change import Record, RecordEdit, inverse
from stillroom.core.errors import NotFoundError
from stillroom.core.records import GLOBAL_MEMORIES, MEMORIES, SIGHTINGS, SUPERSESSIONS, Records
from stillroom.memory.digests import plain_digest
from stillroom.memory.memory import Memory, Sighting
from stillroom.memory.ordering import newest_ids
from stillroom.memory.revisions import counts_in, follows, revision_of
from stillroom.memory.statements import gist_of
from stillroom.memory.storing import (
    adding,
    collection_of,
    memory_from,
    record_of,
    sighting_edit,
    subject_in,
    superseding,
)

# Beyond this many, one reading of all the sightings is quicker than asking for each memory's.
_MOST_SINGLE_READS = 100


class MemoryStore:
    def __init__(self, records: Records) -> None:
        self._records = records

    def get(self, memory_id: str) -> Memory | None:
        for collection in (MEMORIES, GLOBAL_MEMORIES):
            if record := self._records.get(collection, memory_id):
                return memory_from(
                    memory_id,
                    record,
                    is_global=collection == GLOBAL_MEMORIES,
                    is_superseded=bool(self.successors(memory_id)),
                    repeats=len(self._records.about(SIGHTINGS, memory_id)),
                )
        return None

    def require(self, memory_id: str) -> Memory:
        if memory := self.get(memory_id.encode(errors="replace").decode()):
            return memory
        raise NotFoundError(
            f"There is no memory {memory_id}.", "`stillroom memory list --all` lists them."
        )

    def all(self) -> list[Memory]:
        """The project's and the global ones, in every state."""
        return list(self._read(self._records.all).values())

    def has_any(self) -> bool:
        return bool(self.newest_ids())

    def newest_ids(
        self, state: str = "", kind: str = "", author: str = "", marks: Collection[str] = ()
    ) -> list[str]:
        return newest_ids(self._records, state, kind, author, marks)

    def identity(self) -> str:
        """Of this project's memory, in all its work trees."""
        return self._records.identity(MEMORIES)

    def revision(self) -> str:
        return revision_of(self._records)

    def changed_since(self, revision: str) -> tuple[str, dict[str, Memory | None]]:
        """The new revision, and what changed, with None for what is gone.

        Unless the new one `follows` the old, this is everything, and replaces what was known.
        """
        # Read first, so that a write that lands meanwhile is reported again rather than never.
        latest = self.revision()
        if not follows(latest, revision):
            return latest, {memory.id: memory for memory in self.all()}
        changed = {
            subject_in(key)
            for collection, count in counts_in(revision).items()
            for key in self._records.changed_since(collection, count)
        }
        present = {memory.id: memory for memory in self.many(changed)}
        return latest, {memory_id: present.get(memory_id) for memory_id in changed}

    def many(self, memory_ids: Iterable[str]) -> list[Memory]:
        """Those of them that exist, in that order."""
        wanted = dict.fromkeys(memory_ids)
        if len(wanted) <= _MOST_SINGLE_READS:
            return list(filter(None, map(self.get, wanted)))
        found = self._read(lambda collection: self._records.among(collection, wanted))
        return [found[memory_id] for memory_id in wanted if memory_id in found]

    def twins(self, text: str) -> list[Memory]:
        """Those that say the same thing, in every state, the earliest first."""
        gist = gist_of(text)
        hinted = (each for each in self._where("gist", gist) if gist_of(each.text) == gist)
        twins = {*self._where("digest", plain_digest(text)), *hinted}
        return sorted(twins, key=lambda memory: (memory.at, memory.id))

    def still_says(self, memory_id: str, digest: str) -> bool:
        memory = self.get(memory_id)
        return memory is not None and memory.is_active and plain_digest(memory.text) == digest

    def common(self, field: str, fewest: int) -> set[str]:
        return self._records.common(MEMORIES, field, fewest)

    def forgotten(self) -> list[Memory]:
        return self._where("is_forgotten", True)

    def standing(self) -> list[Memory]:
        """The active decisions, preferences and pinned memories."""
        found = [
            *self._where("is_pinned", True),
            *self._where("kind", "decision"),
            *self._where("kind", "preference"),
        ]
        return [memory for memory in dict.fromkeys(found) if memory.is_active]

    def sightings(self, memory_id: str) -> list[Sighting]:
        """The times that it was said again, the earliest first."""
        records = self._records.about(SIGHTINGS, memory_id).values()
        return sorted((Sighting(**record) for record in records), key=lambda seen: seen.at)

    def successors(self, memory_id: str) -> list[str]:
        return [link["by"] for link in self._records.about(SUPERSESSIONS, memory_id).values()]

    def predecessors(self, memory_id: str) -> list[str]:
        return list(map(subject_in, self._records.where(SUPERSESSIONS, "by", memory_id)))

    def descendants(self, memory_id: str) -> list[Memory]:
        """What superseded it, what superseded that, and so on."""
        lineage = [memory_id]
        for each in lineage:
            lineage += [later for later in self.successors(each) if later not in lineage]
        return self.many(lineage[1:])

    def is_taken_globally(self, memory_id: str) -> bool:
        return self._records.get(GLOBAL_MEMORIES, memory_id) is not None

    def has_left(self, collection: str, memory_id: str) -> bool:
        """Whether it was there, and has been moved, undone or purged."""
        return self._records.was_removed(collection, memory_id)

    def moving(self, memory: Memory, moved: Memory) -> list[RecordEdit]:
        """The edits that give a memory another id or another home, with what belongs to it."""
        collection = collection_of(memory)
        edits = [RecordEdit(collection, memory.id, self._records.get(collection, memory.id), None)]
        edits.append(adding(moved))
        if moved.id != memory.id:
            edits += self.removing(SIGHTINGS, memory.id) + self.removing(SUPERSESSIONS, memory.id)
            edits += [sighting_edit(moved.id, seen) for seen in self.sightings(memory.id)]
            edits += [superseding(moved.id, later) for later in self.successors(memory.id)]
            for earlier in self.predecessors(memory.id):
                edits += [inverse(superseding(earlier, memory.id)), superseding(earlier, moved.id)]
        return edits

    def rewriting(self, memory: Memory) -> RecordEdit:
        """The edit that stores a memory over whatever has its id now."""
        collection = collection_of(memory)
        before = self._records.get(collection, memory.id)
        return RecordEdit(collection, memory.id, before, record_of(memory))

    def removing(self, collection: str, memory_id: str) -> list[RecordEdit]:
        """The edits that remove a memory's sightings, or its supersessions."""
        records = self._records.about(collection, memory_id)
        return [RecordEdit(collection, key, record, None) for key, record in records.items()]

    def is_new(self, edit: RecordEdit) -> bool:
        return self._records.get(edit.collection, edit.key) is None

    def _read(self, records_in: Callable[[str], Mapping[str, Record]]) -> dict[str, Memory]:
        superseded = set(map(subject_in, self._records.keys(SUPERSESSIONS)))
        repeats = Counter(map(subject_in, self._records.keys(SIGHTINGS)))
        return {
            memory_id: memory_from(
                memory_id,
                record,
                is_global=collection == GLOBAL_MEMORIES,
                is_superseded=memory_id in superseded,
                repeats=repeats[memory_id],
            )
            for collection in (GLOBAL_MEMORIES, MEMORIES)
            for memory_id, record in records_in(collection).items()
        }

    def _where(self, field: str, value: str | bool) -> list[Memory]:
        return self.many(
            memory_id
            for collection in (MEMORIES, GLOBAL_MEMORIES)
            for memory_id in self._records.where(collection, field, value)
        )

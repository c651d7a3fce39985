"""Reading memories: this project's, and the global ones. The Gateway writes them."""

from collections import Counter
from collections.abc import Iterable

from stillroom.core.change import RecordEdit
from stillroom.core.errors import NotFoundError
from stillroom.core.records import (
    GLOBAL_MEMORIES,
    KEY_JOINT,
    MEMORIES,
    MEMORY_COLLECTIONS,
    SIGHTINGS,
    SUPERSESSIONS,
    Records,
)
from stillroom.memory.memory import Memory, Sighting
from stillroom.memory.storing import collection_of, memory_from, record_of, subject_in

# Beyond this many, reading everything is quicker than reading them one by one.
_MOST_SINGLE_READS = 2000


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
        superseded = set(map(subject_in, self._records.keys(SUPERSESSIONS)))
        repeats = Counter(map(subject_in, self._records.keys(SIGHTINGS)))
        by_id = {
            memory_id: memory_from(
                memory_id,
                record,
                is_global=collection == GLOBAL_MEMORIES,
                is_superseded=memory_id in superseded,
                repeats=repeats[memory_id],
            )
            for collection in (GLOBAL_MEMORIES, MEMORIES)
            for memory_id, record in self._records.all(collection).items()
        }
        return list(by_id.values())

    def revision(self) -> str:
        return ".".join(str(self._records.revision(each)) for each in MEMORY_COLLECTIONS)

    def changed_since(self, revision: str) -> tuple[str, dict[str, Memory | None]]:
        """The new revision, and what changed, with None for what is gone. "" gives everything."""
        # Read first, so that a write that lands meanwhile is reported again rather than never.
        latest = self.revision()
        if not revision:
            return latest, {memory.id: memory for memory in self.all()}
        changed = {
            subject_in(key)
            for collection, number in zip(MEMORY_COLLECTIONS, revision.split("."), strict=True)
            for key in self._records.changed_since(collection, int(number))
        }
        present = {memory.id: memory for memory in self.many(changed)}
        return latest, {memory_id: present.get(memory_id) for memory_id in changed}

    def many(self, memory_ids: Iterable[str]) -> list[Memory]:
        """Those of them that exist."""
        wanted = dict.fromkeys(memory_ids)
        if len(wanted) > _MOST_SINGLE_READS:
            return [memory for memory in self.all() if memory.id in wanted]
        return list(filter(None, map(self.get, wanted)))

    def with_gist(self, gist: str) -> list[Memory]:
        """Those that say the same thing, in every state, the earliest first."""
        return sorted(self._where("gist", gist), key=lambda memory: (memory.at, memory.id))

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
        links = self._records.keys(SUPERSESSIONS)
        return [subject_in(key) for key in links if key.endswith(KEY_JOINT + memory_id)]

    def rewriting(self, memory: Memory) -> RecordEdit:
        """The edit that stores a memory over whatever has its id now."""
        collection = collection_of(memory)
        before = self._records.get(collection, memory.id)
        return RecordEdit(collection, memory.id, before, record_of(memory))

    def removing(self, collection: str, memory_id: str) -> list[RecordEdit]:
        """The edits that remove a memory's own record, its sightings or its supersessions."""
        records = self._records.about(collection, memory_id)
        if own := self._records.get(collection, memory_id):
            records[memory_id] = own
        return [RecordEdit(collection, key, record, None) for key, record in records.items()]

    def is_new(self, edit: RecordEdit) -> bool:
        return self._records.get(edit.collection, edit.key) is None

    def _where(self, field: str, value: str | bool) -> list[Memory]:
        return self.many(
            memory_id
            for collection in (MEMORIES, GLOBAL_MEMORIES)
            for memory_id in self._records.where(collection, field, value)
        )

"""The memories of every project in Stillroom's home, and the global ones, read in one go."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from stillroom.core.actors import Action
from stillroom.core.records import GLOBAL_MEMORIES, MEMORIES, SIGHTINGS, SUPERSESSIONS, Records
from stillroom.core.storage.database import Database
from stillroom.memory.memory import Memory, Sighting
from stillroom.memory.storing import memory_from, subject_in

_JOURNALLED = "FROM edits JOIN operations ON id = operation WHERE is_to_memory = 1"
_REWORDINGS = f"""
    SELECT edit ->> 'key', at, edit ->> '$.before.text', edit ->> '$.after.text' {_JOURNALLED}
    AND action = ? AND edit ->> '$.before.text' != edit ->> '$.after.text' ORDER BY operation
"""
_ADDED_SINCE = f"""
    SELECT count(*) FROM records WHERE (collection, key) IN (
        SELECT edit ->> 'collection', edit ->> 'key' {_JOURNALLED}
        AND at > ? AND edit ->> 'before' IS NULL
    ) AND collection IN (?, ?) AND value IS NOT NULL
    AND value ->> 'is_echo' IS NULL AND value ->> 'is_forgotten' IS NULL
"""


class Rewording(NamedTuple):
    """The person's edit of a memory's text. It may have been undone since."""

    at: str
    before: str
    after: str


@dataclass
class Held:
    """A memory with its past. `project` is empty for a global one."""

    memory: Memory
    project: str
    sightings: list[Sighting] = field(default_factory=list)
    rewordings: list[Rewording] = field(default_factory=list)
    predecessors: list["Held"] = field(default_factory=list)
    is_superseded: bool = False


class Holdings:
    """A global memory's past is spread over the projects in which it was said."""

    def __init__(self) -> None:
        self._by_project: dict[str, dict[str, Held]] = defaultdict(dict)

    def add(self, project: str, state: Database, records: Records) -> None:
        shared, own = self._by_project[""], self._by_project[project]
        if not shared:
            shared.update(_held_in(records, GLOBAL_MEMORIES, ""))
        own.update(_held_in(records, MEMORIES, project))
        known = shared | own

        for key, record in records.all(SIGHTINGS).items():
            if held := known.get(subject_in(key)):
                held.sightings.append(Sighting(**record))
        for key, link in records.all(SUPERSESSIONS).items():
            if earlier := known.get(subject_in(key)):
                earlier.is_superseded = True
                if later := known.get(link["by"]):
                    later.predecessors.append(earlier)
        for memory_id, *rewording in state.run(_REWORDINGS, Action.REVISE):
            if held := known.get(memory_id):
                held.rewordings.append(Rewording(*rewording))

    def active(self) -> list[Held]:
        every = (held for by_id in self._by_project.values() for held in by_id.values())
        return [held for held in every if held.memory.is_active and not held.is_superseded]


def added_since(state: Database, at: str) -> int:
    """How many memories and sightings a project has gained, whatever dates they bear."""
    return int(state.value(_ADDED_SINCE, at, MEMORIES, SIGHTINGS))


def _held_in(records: Records, collection: str, project: str) -> dict[str, Held]:
    return {
        memory_id: Held(
            memory_from(memory_id, record, is_global=not project, is_superseded=False, repeats=0),
            project,
        )
        for memory_id, record in sorted(records.all(collection).items())
    }

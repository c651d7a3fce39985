"""Memories, their sightings and what superseded them, as records and as edits to records.

The three are kept apart, so that what an agent adds later never stands in the way of an undo.
"""

import os
import re
from hashlib import sha256
from typing import Any

from stillroom.core.change import Record, RecordEdit
from stillroom.core.records import GLOBAL_MEMORIES, KEY_JOINT, MEMORIES, SIGHTINGS, SUPERSESSIONS
from stillroom.memory.digests import plain_digest
from stillroom.memory.memory import Memory, Sighting, State
from stillroom.memory.statements import gist_of

_OWN_ID = re.compile(r"m-[0-9a-f]{10}")
_LEFT_OUT_IF_EMPTY = (
    "conversation",
    "position",
    "is_pinned",
    "reviewed_at",
    "is_echo",
    "is_summary",
)


def new_id() -> str:
    return f"m-{os.urandom(5).hex()}"


def id_of_copy(memory: Memory) -> str:
    """The same each time, so that importing it twice makes one copy."""
    return "m-" + sha256(f"{memory.id} {plain_digest(memory.text)}".encode()).hexdigest()[:10]


def is_own_id(memory_id: str) -> bool:
    """Whether Stillroom chose the id, and so no other project has given it to another memory."""
    return bool(_OWN_ID.fullmatch(memory_id))


def text_fields(text: str) -> dict[str, str]:
    """`gist` is only a hint for finding other wordings, since the vocabulary may change."""
    return {"text": text, "digest": plain_digest(text), "gist": gist_of(text)}


def record_of(memory: Memory) -> Record:
    record: dict[str, Any] = {
        **text_fields(memory.text),
        "author": memory.author,
        "source": memory.source,
        "at": memory.at,
    }
    optional = {name: getattr(memory, name) for name in _LEFT_OUT_IF_EMPTY} | {
        "kind": memory.kind != "fact" and memory.kind,
        "paths": list(memory.paths),
        "is_forgotten": memory.state == "forgotten",
    }
    return record | {name: value for name, value in optional.items() if value}


def memory_from(
    memory_id: str, record: Record, *, is_global: bool, is_superseded: bool, repeats: int
) -> Memory:
    state: State = "superseded" if is_superseded else "active"
    return Memory(
        id=memory_id,
        text=record["text"],
        kind=record.get("kind", "fact"),
        author=record["author"],
        source=record["source"],
        at=record["at"],
        paths=tuple(record.get("paths", ())),
        state="forgotten" if record.get("is_forgotten") else state,
        is_global=is_global,
        repeats=repeats,
        **{name: record[name] for name in _LEFT_OUT_IF_EMPTY if name in record},
    )


def collection_of(memory: Memory) -> str:
    return GLOBAL_MEMORIES if memory.is_global else MEMORIES


def adding(memory: Memory) -> RecordEdit:
    return RecordEdit(collection_of(memory), memory.id, None, record_of(memory))


def sighting_key(memory_id: str, sighting: Sighting) -> str:
    """A conversation sights a memory once. Outside a conversation, every time counts."""
    occasion = sighting.conversation or f"{sighting.at} {sighting.source}"
    return memory_id + KEY_JOINT + sha256(occasion.encode()).hexdigest()[:16]


def sighting_edit(memory_id: str, sighting: Sighting) -> RecordEdit:
    return RecordEdit(SIGHTINGS, sighting_key(memory_id, sighting), None, dict(vars(sighting)))


def superseding(old_id: str, new_id: str) -> RecordEdit:
    return RecordEdit(SUPERSESSIONS, old_id + KEY_JOINT + new_id, None, {"by": new_id})


def subject_in(key: str) -> str:
    """The memory that a sighting or a supersession is about."""
    return key.partition(KEY_JOINT)[0]

"""The resource, as the constitution names it, that an edit to a record writes to."""

from stillroom.core import records
from stillroom.core.change import Record, RecordEdit

_RESOURCES = {
    records.ACCEPTED: "decision",
    records.REJECTED: "decision",
    records.POSTPONED: "decision",
    records.CONNECTIONS: "connection",
    records.FALSE_ALARMS: "feedback",
    records.MEMORIES: "memory",
    records.GLOBAL_MEMORIES: "memory",
    records.SUPERSESSIONS: "memory",
    records.SIGHTINGS: "sighting",
    records.PAST_CHATS: "past_chat",
}


def resource_of(edit: RecordEdit, stored: records.Records) -> str:
    """A `note` is a memory that an agent wrote and that the person has never touched."""
    if edit.collection == records.MEMORIES:
        if all(_is_note(side) for side in (edit.before, edit.after) if side is not None):
            return "note"
    elif edit.collection == records.SUPERSESSIONS:
        superseded = stored.get(records.MEMORIES, edit.key.partition(records.KEY_JOINT)[0])
        if superseded is not None and _is_note(superseded):
            return "note"
    return _RESOURCES.get(edit.collection, edit.collection)


def _is_note(memory: Record) -> bool:
    is_touched = any(map(memory.get, ("reviewed_at", "is_pinned", "is_forgotten")))
    return memory.get("author") == "agent" and not is_touched

"""Edits to memory in words, for History and for cards."""

from collections.abc import Iterable

from stillroom.core.change import Edit, Record, RecordEdit
from stillroom.core.diffs import FileDiff, diff_text, status_of
from stillroom.core.records import GLOBAL_MEMORIES, MEMORY_COLLECTIONS, SIGHTINGS, SUPERSESSIONS
from stillroom.memory.store import MemoryStore
from stillroom.memory.storing import subject_in

_MARKS = {"is_pinned": "pinned", "reviewed_at": "reviewed", "is_forgotten": "forgotten"}


def memory_diffs(edits: Iterable[Edit], store: MemoryStore | None = None) -> list[FileDiff]:
    """With a `store`, a memory that is only sighted or superseded is shown with its text."""
    return [
        _diff(edit, store)
        for edit in edits
        if isinstance(edit, RecordEdit) and edit.collection in MEMORY_COLLECTIONS
    ]


def _diff(edit: RecordEdit, store: MemoryStore | None) -> FileDiff:
    memory_id = subject_in(edit.key)
    name = f"{'global ' if edit.collection == GLOBAL_MEMORIES else ''}memory {memory_id}"
    sides = (edit.before, edit.after)
    if edit.collection not in (SIGHTINGS, SUPERSESSIONS):
        return FileDiff(name, status_of(edit), diff_text(*map(_memory_words, sides)))
    memory = store and store.get(memory_id)
    text = f"{memory.text}\n" if memory else ""
    words = _sighting_words if edit.collection == SIGHTINGS else _supersession_words
    before, after = (text + (words(side) if side else "") for side in sides)
    return FileDiff(name, "changed", diff_text(before, after))


def _memory_words(record: Record | None) -> str | None:
    if record is None:
        return None
    marks = [record.get("kind", "fact"), *(word for key, word in _MARKS.items() if key in record)]
    return f"{record['text']}\n({', '.join(marks)})"


def _sighting_words(record: Record) -> str:
    wording = f", as: {record['wording']}" if record["wording"] else ""
    return f"(said again in {record['source']}{wording})"


def _supersession_words(record: Record) -> str:
    return f"(superseded by {record['by']})"

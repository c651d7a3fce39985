"""The Gateway's hands for the records that all projects share."""

from collections.abc import Sequence
from contextlib import closing

from stillroom.core.change import Edit, Record, RecordEdit
from stillroom.core.records import GLOBAL_MEMORIES, Records, write_records
from stillroom.core.state import open_global_state


def is_global(edit: Edit) -> bool:
    return isinstance(edit, RecordEdit) and edit.collection == GLOBAL_MEMORIES


def read_global(edit: RecordEdit) -> Record | None:
    with closing(open_global_state()) as database, closing(Records(database)) as records:
        return records.get(edit.collection, edit.key)


def write_global(edits: Sequence[RecordEdit]) -> None:
    """Call it under the home's write lock."""
    if edits:
        with closing(open_global_state()) as database:
            write_records(database, edits)

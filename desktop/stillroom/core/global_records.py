"""The Gateway's hands for the records that all projects share."""

from contextlib import closing

from stillroom.core.change import Edit, Record, RecordEdit, subject_of
from stillroom.core.errors import ConflictError
from stillroom.core.records import GLOBAL_MEMORIES, Records, write_records
from stillroom.core.state import open_global_state


def is_global(edit: Edit) -> bool:
    return isinstance(edit, RecordEdit) and edit.collection == GLOBAL_MEMORIES


def read_global(edit: RecordEdit) -> Record | None:
    with closing(open_global_state()) as database, closing(Records(database)) as records:
        return records.get(edit.collection, edit.key)


def write_global(edit: RecordEdit) -> None:
    """A project's lock does not hold other projects back, so this looks again as it writes."""
    with closing(open_global_state()) as database, database.transaction():
        if read_global(edit) != edit.before:
            raise ConflictError(
                f"{subject_of(edit)} has just been changed in another project.",
                "Nothing was changed. Try again.",
                subject=subject_of(edit),
            )
        write_records(database, [edit])

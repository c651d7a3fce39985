"""JSON records in the person's state. Anyone reads them; only the Gateway writes."""

import json
import threading
from collections.abc import Iterable
from pathlib import Path

from stillroom.core.change import Record, RecordEdit
from stillroom.core.state import global_state_file, open_global_state
from stillroom.core.storage.database import Database, Row
from stillroom.core.storage.store import require_intact

ACCEPTED = "accepted"
REJECTED = "rejected"
POSTPONED = "postponed"
CONNECTIONS = "connections"
FALSE_ALARMS = "false_alarms"
MEMORIES = "memories"
# The one collection that is kept for all projects, outside this project's database.
GLOBAL_MEMORIES = "global_memories"
SIGHTINGS = "sightings"
SUPERSESSIONS = "supersessions"
PAST_CHATS = "past_chats"
# These three are named as the constitution names their resources.
WIDGETS = "widget"
WIDGET_SETTINGS = "widget_settings"
TOOLS = "tool"

MEMORY_COLLECTIONS = (MEMORIES, GLOBAL_MEMORIES, SIGHTINGS, SUPERSESSIONS)

# Joins the parts of a key. The first part is what the record is about, and holds no tab.
KEY_JOINT = "\t"

_PRESENT = "FROM records WHERE collection = ? AND value IS NOT NULL"


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._global: Database | None = None
        self._global_inode: int | None = None
        self._is_rightly_absent = False
        self._opening = threading.Lock()

    def get(self, collection: str, key: str) -> Record | None:
        return self._select(collection, "AND key = ?", key).get(key)

    def all(self, collection: str) -> dict[str, Record]:
        return self._select(collection)

    def about(self, collection: str, subject: str) -> dict[str, Record]:
        """The records whose key has `subject` for its first part."""
        beyond = subject + chr(ord(KEY_JOINT) + 1)
        return self._select(collection, "AND key >= ? AND key < ?", subject + KEY_JOINT, beyond)

    def where(self, collection: str, field: str, value: str | bool) -> dict[str, Record]:
        """Quick for the fields that `state.py` indexes."""
        return self._select(collection, f"AND value ->> '{field}' = ?", value)

    def among(self, collection: str, keys: Iterable[str]) -> dict[str, Record]:
        wanted = json.dumps(list(keys))
        return self._select(collection, "AND key IN (SELECT value FROM json_each(?))", wanted)

    def texts(self, collection: str, text: str, condition: str, *values: str) -> list[str]:
        """`text` and `condition` are SQL, of `key` and `value`. No record is parsed here."""
        sql = f"SELECT json_group_array({text} ORDER BY {text}) {_PRESENT} AND {condition}"
        rows = self._run(collection, sql, *values)
        return [each for (found,) in rows for each in json.loads(found)]

    def common(self, collection: str, field: str, fewest: int) -> set[str]:
        """The values of a field that at least so many records have."""
        sql = (
            f"SELECT value ->> '{field}' FROM records WHERE collection = ? "
            f"AND value ->> '{field}' IS NOT NULL GROUP BY 1 HAVING count(*) >= ?"
        )
        return {value for (value,) in self._run(collection, sql, fewest)}

    def keys(self, collection: str) -> list[str]:
        return [key for (key,) in self._run(collection, f"SELECT key {_PRESENT}")]

    def was_removed(self, collection: str, key: str) -> bool:
        sql = "SELECT 1 FROM records WHERE collection = ? AND key = ? AND value IS NULL"
        return bool(self._run(collection, sql, key))

    def identity(self, collection: str) -> str:
        """Names the database that holds the collection. Empty while there is none."""
        rows = self._run(collection, "SELECT name, ? FROM identity")
        return str(rows[0][0]) if rows else ""

    def revision(self, collection: str) -> int:
        """Grows with every write to the collection."""
        rows = self._run(collection, "SELECT max(revision) FROM records WHERE collection = ?")
        return (rows and rows[0][0]) or 0

    def changed_since(self, collection: str, revision: int) -> list[str]:
        """The keys that were written or removed after a revision."""
        sql = "SELECT key FROM records WHERE collection = ? AND revision > ?"
        return [key for (key,) in self._run(collection, sql, revision)]

    def close(self) -> None:
        """Closes what it opened itself, which is not the database that it was given."""
        with self._opening:
            if self._global:
                self._global.close()
                self._global = None

    def _select(
        self, collection: str, condition: str = "", *values: str | int
    ) -> dict[str, Record]:
        rows = self._run(collection, f"SELECT key, value {_PRESENT} {condition}", *values)
        return {key: json.loads(value) for key, value in rows}

    def _run(self, collection: str, sql: str, *values: str | int) -> list[Row]:
        if collection != GLOBAL_MEMORIES:
            return self._database.run(sql, collection, *values)
        with self._opening:
            self._follow_global_file()
            return self._global.run(sql, collection, *values) if self._global else []

    def _follow_global_file(self) -> None:
        """An open connection would go on reading a file that has been deleted."""
        inode = _inode_of(global_state_file())
        if self._global and inode != self._global_inode:
            self._global.close()
            self._global = None
        if self._global is None and inode is not None:
            self._global, self._global_inode = open_global_state(), inode
        elif inode is None and not self._is_rightly_absent:
            require_intact(global_state_file())
        self._is_rightly_absent = inode is None


def _inode_of(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def write_records(database: Database, edits: Iterable[RecordEdit]) -> None:
    """For the Gateway. A removed record leaves its key, so that an index learns of it."""
    database.run_many(
        "REPLACE INTO records VALUES (?1, ?2, ?3, "
        "(SELECT coalesce(max(revision), 0) + 1 FROM records WHERE collection = ?1))",
        ((edit.collection, edit.key, _stored(edit.after)) for edit in edits),
    )


def _stored(value: Record | None) -> str | None:
    return None if value is None else json.dumps(value)

"""JSON records in a project's personal state. Anyone reads them; only the Gateway writes."""

import json

from stillroom.core.change import Record
from stillroom.core.database import Database

ACCEPTED = "accepted"
REJECTED = "rejected"
POSTPONED = "postponed"
CONNECTIONS = "connections"
FALSE_ALARMS = "false_alarms"

# The resource, as the constitution names it, that each collection holds.
RESOURCES = {
    ACCEPTED: "decision",
    REJECTED: "decision",
    POSTPONED: "decision",
    CONNECTIONS: "connection",
    FALSE_ALARMS: "feedback",
}


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, collection: str, key: str) -> Record | None:
        value = self._database.value(
            "SELECT value FROM records WHERE collection = ? AND key = ?", collection, key
        )
        return None if value is None else json.loads(value)

    def all(self, collection: str) -> dict[str, Record]:
        rows = self._database.run("SELECT key, value FROM records WHERE collection = ?", collection)
        return {key: json.loads(value) for key, value in rows}

    def close(self) -> None:
        """Closes what it opened itself, which is not the database that it was given."""


class RecordWriter(Records):
    """The Gateway's access to records."""

    def put(self, collection: str, key: str, value: Record | None) -> None:
        if value is None:
            self._database.run(
                "DELETE FROM records WHERE collection = ? AND key = ?", collection, key
            )
        else:
            self._database.run(
                "REPLACE INTO records VALUES (?, ?, ?)", collection, key, json.dumps(value)
            )

"""The audit log: every request that reached the Gateway, granted or refused."""

import re
from dataclasses import dataclass

from stillroom.core.actors import Action, Door
from stillroom.core.clock import Clock, timestamp
from stillroom.core.redaction import redact
from stillroom.core.storage.database import Database

_SELECT = "SELECT at, actor, door, action, summary, refusal, id FROM audit"
_HAS_WORD = "action || ' ' || summary || ' ' || ifnull(refusal, '') LIKE ? ESCAPE '!'"
_LONGEST_FILTER = 200
_PAST_ALL_IDS = 2**63 - 1


@dataclass(frozen=True)
class AuditEntry:
    at: str
    actor: str
    door: str
    action: str
    summary: str
    refusal: str | None
    id: int


@dataclass(frozen=True)
class AuditFilter:
    """Each of the `words` is in the summary, the refusal or the action. None lets all through."""

    words: str = ""
    is_refused: bool | None = None
    door: Door | None = None


@dataclass(frozen=True)
class AuditPage:
    # The newest first.
    entries: list[AuditEntry]
    # How many pass the filter, in all and before this page.
    total: int
    newer: int


class AuditLog:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def add(self, door: Door, action: Action, summary: str, refusal: str | None = None) -> None:
        self._database.run(
            "INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            timestamp(self._clock),
            door.actor,
            door,
            action,
            summary,
            # A refusal may quote a request that nothing has redacted yet.
            refusal and redact(refusal),
        )

    def latest(self, limit: int) -> list[AuditEntry]:
        rows = self._database.run(f"{_SELECT} ORDER BY id DESC LIMIT ?", limit)
        return [AuditEntry(*row) for row in rows]

    def page(self, wanted: AuditFilter, size: int, before: int | None = None) -> AuditPage:
        """A page starts `before` an entry's id, so that new entries do not shift it."""
        values = [_containing(word) for word in wanted.words[:_LONGEST_FILTER].split()]
        conditions = [_HAS_WORD] * len(values)
        if wanted.is_refused is not None:
            conditions.append("refusal IS NOT NULL" if wanted.is_refused else "refusal IS NULL")
        if wanted.door:
            conditions.append("door = ?")
            values.append(wanted.door)
        passes = " AND ".join(conditions) or "1"
        start = _PAST_ALL_IDS if before is None else before
        [(total, newer)] = self._database.run(
            f"SELECT count(*), ifnull(sum(id >= ?), 0) FROM audit WHERE {passes}", start, *values
        )
        if total == newer:
            return AuditPage([], total, newer)
        rows = self._database.run(
            f"{_SELECT} WHERE id < ? AND {passes} ORDER BY id DESC LIMIT ?", start, *values, size
        )
        return AuditPage([AuditEntry(*row) for row in rows], total, newer)


def _containing(word: str) -> str:
    return "%" + re.sub("[!%_]", r"!\g<0>", word) + "%"

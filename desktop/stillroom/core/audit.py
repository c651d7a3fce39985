"""The audit log: every request that reached the Gateway, granted or refused."""

from dataclasses import dataclass

from stillroom.core.actors import Action, Door
from stillroom.core.clock import Clock, timestamp
from stillroom.core.database import Database
from stillroom.core.redaction import redact


@dataclass(frozen=True)
class AuditEntry:
    at: str
    actor: str
    door: str
    action: str
    summary: str
    refusal: str | None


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
        rows = self._database.run(
            "SELECT at, actor, door, action, summary, refusal FROM audit ORDER BY id DESC LIMIT ?",
            limit,
        )
        return [AuditEntry(*row) for row in rows]

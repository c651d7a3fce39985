"""A log of Guard's runs over the whole project, for the trend."""

from dataclasses import dataclass

from stillroom.core.clock import Clock, timestamp
from stillroom.core.storage.database import Database
from stillroom.guard.review import Review

MAX_RUNS = 200


@dataclass(frozen=True)
class Run:
    at: str
    violations: int
    baselined: int
    uncertain: int


class GuardRuns:
    def __init__(self, database: Database, worktree: str, clock: Clock) -> None:
        self._database = database
        self._worktree = worktree
        self._clock = clock

    def trend(self) -> list[Run]:
        """The oldest first."""
        rows = self._database.run(
            "SELECT at, violations, baselined, uncertain FROM guard_runs WHERE worktree = ? "
            "ORDER BY rowid",
            self._worktree,
        )
        return [Run(*row) for row in rows]

    def add(self, review: Review) -> None:
        """A run that says the same as the last, on the same day, adds nothing to the trend."""
        now = timestamp(self._clock)
        counts = (
            review.violations,
            len(review.baselined),
            len(review.findings) - review.violations,
        )
        day = now.partition("T")[0]
        for last in self.trend()[-1:]:
            if last.at.startswith(day) and last == Run(last.at, *counts):
                return
        with self._database.transaction():
            self._database.run(
                "INSERT INTO guard_runs VALUES (?, ?, ?, ?, ?)", self._worktree, now, *counts
            )
            self._database.run(
                "DELETE FROM guard_runs WHERE rowid IN (SELECT rowid FROM guard_runs "
                "WHERE worktree = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                self._worktree,
                MAX_RUNS,
            )

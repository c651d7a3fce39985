"""How Recipes, skills and memories have been used. Counters are no edits, and have no undo."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from stillroom.core.clock import Clock, timestamp
from stillroom.core.redaction import redact
from stillroom.core.storage.database import Database

HELPED = "helped"
WRONG = "wrong"
EDITED = "edited"
# The person has since looked at what an agent had to edit.
REVISED = "revised"
VERDICTS = (HELPED, WRONG, EDITED, REVISED)

_HELPED_WEIGHT = 0.5
_WRONG_WEIGHT = -1.0
_RECALLS_KEPT = 20
_AMONG = "id IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Use:
    recalls: int = 0
    # In ISO 8601, or empty.
    last_recalled: str = ""
    # 0 until there is feedback.
    importance: float = 0.0
    needs_revision: bool = False


@dataclass(frozen=True)
class Recall:
    at: str
    by: str


@dataclass(frozen=True)
class Feedback:
    verdict: str
    conversation: str
    at: str


@dataclass(frozen=True)
class UseLog:
    """All that is known of one entry's use. `latest` holds the last few recalls, newest first."""

    recalls: int = 0
    latest: tuple[Recall, ...] = ()
    feedback: tuple[Feedback, ...] = ()


class Usage:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    def recalled(self, ids: Iterable[str], by: str) -> None:
        now, by = timestamp(self._clock), redact(by)
        with self._database.transaction():
            for each in dict.fromkeys(ids):
                self._database.run(
                    "INSERT INTO uses VALUES (?1, 1, ?2) "
                    "ON CONFLICT DO UPDATE SET recalls = recalls + 1, last_recalled = ?2",
                    each,
                    now,
                )
                self._database.run(
                    "INSERT INTO daily_uses VALUES (?, ?, 1) "
                    "ON CONFLICT DO UPDATE SET recalls = recalls + 1",
                    each,
                    now.partition("T")[0],
                )
                self._keep_recall(each, Recall(now, by))

    def helped(self, ids: Iterable[str], conversation: str) -> None:
        self._judge(ids, HELPED, conversation)

    def wrong(self, ids: Iterable[str], conversation: str) -> None:
        self._judge(ids, WRONG, conversation)

    def edited(self, ids: Iterable[str], conversation: str) -> None:
        self._judge(ids, EDITED, conversation)

    def revised(self, ids: Iterable[str]) -> None:
        """Ends the need for revision, until an agent edits the entry again."""
        self._database.run(
            f"UPDATE OR REPLACE feedback SET verdict = ? WHERE verdict = ? AND {_AMONG}",
            REVISED,
            EDITED,
            json.dumps(list(ids)),
        )

    def of(self, ids: Iterable[str]) -> dict[str, Use]:
        """Has every id that it was given, used or not."""
        uses = dict.fromkeys(ids, Use())
        among = json.dumps(list(uses))
        rows = self._database.run(f"SELECT * FROM uses WHERE {_AMONG}", among)
        recalls = {each: (count, last) for each, count, last in rows}
        verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        rows = self._database.run(f"SELECT id, verdict FROM feedback WHERE {_AMONG}", among)
        for each, verdict in rows:
            verdicts[each][verdict] += 1
        for each in recalls.keys() | verdicts.keys():
            count, last = recalls.get(each, (0, ""))
            said = verdicts[each]
            importance = said[HELPED] * _HELPED_WEIGHT + said[WRONG] * _WRONG_WEIGHT
            uses[each] = Use(count, last, importance, needs_revision=said[EDITED] > 0)
        return uses

    def log(self, entry_id: str) -> UseLog:
        run = self._database.run
        latest = run("SELECT at, by FROM recalls WHERE id = ? ORDER BY at DESC", entry_id)
        feedback = run(
            "SELECT verdict, conversation, at FROM feedback WHERE id = ? ORDER BY at", entry_id
        )
        return UseLog(
            self._database.value("SELECT recalls FROM uses WHERE id = ?", entry_id) or 0,
            tuple(Recall(*row) for row in latest),
            tuple(Feedback(*row) for row in feedback),
        )

    def last_recalls(self) -> dict[str, str]:
        """When each entry that was ever recalled last was."""
        return self._database.pairs("SELECT id, last_recalled FROM uses")

    def all_feedback(self) -> dict[str, list[Feedback]]:
        by_id = defaultdict(list)
        for each, *said in self._database.run("SELECT id, verdict, conversation, at FROM feedback"):
            by_id[each].append(Feedback(*said))
        return by_id

    def by_day(self, entry_id: str) -> dict[str, int]:
        """An entry's recalls, by the date in UTC."""
        return self._database.pairs("SELECT day, recalls FROM daily_uses WHERE id = ?", entry_id)

    def days(self) -> set[str]:
        """The dates on which anything was recalled."""
        return {day for (day,) in self._database.run("SELECT DISTINCT day FROM daily_uses")}

    def logs(self) -> dict[str, UseLog]:
        """Of every entry that was ever used."""
        rows = self._database.run("SELECT id FROM uses UNION SELECT id FROM feedback")
        return {each: self.log(each) for (each,) in rows}

    def restore(self, logs: Mapping[str, UseLog]) -> None:
        """Adds what is not known yet, so restoring twice counts nothing twice."""
        with self._database.transaction():
            for each, log in logs.items():
                if log.recalls:
                    self._database.run(
                        "INSERT INTO uses VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
                        "SET recalls = max(recalls, ?2), last_recalled = max(last_recalled, ?3)",
                        each,
                        log.recalls,
                        max((recall.at for recall in log.latest), default=""),
                    )
                for recall in log.latest:
                    self._keep_recall(each, recall)
                self._keep_feedback((each, feedback) for feedback in log.feedback)

    def _judge(self, ids: Iterable[str], verdict: str, conversation: str) -> None:
        feedback = Feedback(verdict, redact(conversation), timestamp(self._clock))
        self._keep_feedback((each, feedback) for each in ids)

    def _keep_feedback(self, given: Iterable[tuple[str, Feedback]]) -> None:
        self._database.run_many(
            "INSERT OR IGNORE INTO feedback VALUES (?, ?, ?, ?)",
            ((each, said.verdict, said.conversation, said.at) for each, said in given),
        )

    def _keep_recall(self, entry_id: str, recall: Recall) -> None:
        run = self._database.run
        run("INSERT OR IGNORE INTO recalls VALUES (?, ?, ?)", entry_id, recall.at, recall.by)
        run(
            "DELETE FROM recalls WHERE rowid IN "
            "(SELECT rowid FROM recalls WHERE id = ? ORDER BY at DESC LIMIT -1 OFFSET ?)",
            entry_id,
            _RECALLS_KEPT,
        )

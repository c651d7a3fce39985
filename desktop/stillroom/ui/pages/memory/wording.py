"""Memory's terms, in the person's language."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, QDateTime, QLocale, QObject

from stillroom.core.text import one_line
from stillroom.memory.memory import Memory, moment

KIND_GLYPHS = {"fact": "info", "preference": "heart", "decision": "flag"}

_LONGEST_QUOTE = 60


def _local(at: str) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(moment(at).timestamp()))


class MemoryWording(QObject):
    def kind(self, kind: str) -> str:
        return {
            "fact": self.tr("Fact"),
            "preference": self.tr("Preference"),
            "decision": self.tr("Decision"),
        }[kind]

    def standing(self, name: str) -> str:
        """A state or a mark."""
        return {
            "active": self.tr("Active"),
            "unreviewed": self.tr("Unreviewed"),
            "pinned": self.tr("Pinned"),
            "global": self.tr("Global"),
            "stale": self.tr("Stale"),
            "faded": self.tr("Faded"),
            "needs_revision": self.tr("Needs revision"),
            "superseded": self.tr("Superseded"),
            "forgotten": self.tr("Forgotten"),
        }[name]

    def author(self, author: str) -> str:
        return self.tr("You") if author == "person" else self.tr("An agent")

    def count(self, count: int) -> str:
        if count == 1:
            return self.tr("1 memory")
        return self.tr("%Ln memories", "", count)

    def subject(self, memories: Sequence[Memory]) -> str:
        """One memory by its first words, and several by their number."""
        if len(memories) != 1:
            return self.count(len(memories))
        text = one_line(memories[0].text)
        shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE].rstrip() + "…"
        return self.tr("“{text}”").format(text=shown)

    def day(self, at: str) -> str:
        day = _local(at).date()
        recent = {0: self.tr("Today"), 1: self.tr("Yesterday")}
        in_full = QLocale().toString(day, self.tr("dddd d MMMM yyyy"))
        return recent.get(day.daysTo(QDate.currentDate()), in_full)

    def time(self, at: str) -> str:
        return QLocale().toString(_local(at), self.tr("HH:mm"))

    def moment(self, at: str) -> str:
        return QLocale().toString(_local(at), self.tr("d MMM yyyy, HH:mm"))

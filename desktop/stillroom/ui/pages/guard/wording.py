"""Guard's terms, in the person's language."""

from collections.abc import Mapping

from PySide6.QtCore import QObject

from stillroom.ui.theme.colours import Tone
from stillroom.ui.widgets.labels import dotted

STANDING_TONES: dict[str, Tone] = {
    "violation": "danger",
    "uncertain": "warning",
    "baselined": "muted",
    "ignored": "muted",
}
STANDING_GLYPHS = {
    "violation": "x-circle",
    "uncertain": "question",
    "baselined": "anchor",
    "ignored": "eye-slash",
}


def tone_of(counts: Mapping[str, int]) -> Tone:
    if counts.get("violation"):
        return "danger"
    return "warning" if counts.get("uncertain") else "good"


class GuardWording(QObject):
    def standing(self, standing: str) -> str:
        return {
            "violation": self.tr("Violation"),
            "uncertain": self.tr("Uncertain"),
            "baselined": self.tr("In the baseline"),
            "ignored": self.tr("Ignored by a comment"),
        }[standing]

    def count(self, standing: str, count: int) -> str:
        return {
            "violation": self.tr("%n violation(s)", "", count),
            "uncertain": self.tr("%n uncertain", "", count),
            "baselined": self.tr("%n in the baseline", "", count),
            "ignored": self.tr("%n ignored", "", count),
        }[standing]

    def counts(self, counts: Mapping[str, int]) -> str:
        parts = [self.count(each, counts[each]) for each in STANDING_TONES if counts.get(each)]
        return dotted("" if tone_of(counts) != "good" else self.tr("No violations"), *parts)

    def false_alarms(self, count: int) -> str:
        return self.tr("%n false alarm(s)", "", count) if count else ""

    def layer(self, layer: str) -> str:
        return {
            "text": self.tr("Text"),
            "facts": self.tr("Facts"),
            "query": self.tr("Syntax queries"),
            "cross_file": self.tr("Across files"),
        }[layer]

"""A Recipe's state and health, in the person's language."""

from PySide6.QtCore import QObject

from stillroom.evolution.health import Band
from stillroom.evolution.states import State
from stillroom.ui.theme.colours import Tone

BAND_TONES: dict[Band, Tone] = {
    Band.HEALTHY: "good",
    Band.WATCH: "warning",
    Band.DECAYING: "danger",
}
STATE_TONES: dict[State, Tone] = {
    State.ACTIVE: "muted",
    State.EVOLVING: "accent",
    State.DECAYING: "danger",
    State.DEPRECATED: "warning",
}


class HealthWording(QObject):
    def state(self, state: State) -> str:
        return {
            State.ACTIVE: self.tr("Active"),
            State.EVOLVING: self.tr("Evolving"),
            State.DECAYING: self.tr("Decaying"),
            State.DEPRECATED: self.tr("Retired"),
        }[state]

    def meaning(self, state: State) -> str:
        return {
            State.ACTIVE: self.tr("Delivered to agents and enforced."),
            State.EVOLVING: self.tr("A card would change it. Until then it holds as it is."),
            State.DECAYING: self.tr("Its evidence is failing. It still holds, but ranks lower."),
            State.DEPRECATED: self.tr("Retired: not delivered or enforced"),
        }[state]

    def band(self, band: Band) -> str:
        return {
            Band.HEALTHY: self.tr("Healthy"),
            Band.WATCH: self.tr("To watch"),
            Band.DECAYING: self.tr("Decaying"),
        }[band]

    def part(self, part: str) -> str:
        return {
            "freshness": self.tr("Freshness"),
            "use": self.tr("Use"),
            "quality": self.tr("Quality"),
            "authority": self.tr("Authority"),
        }[part]

    def relation(self, kind: str) -> str:
        return {
            "related": self.tr("Related to"),
            "depends_on": self.tr("Depends on"),
            "needed_by": self.tr("Needed by"),
            "conflicts": self.tr("Conflicts with"),
            "replaces": self.tr("Replaces"),
            "replaced_by": self.tr("Replaced by"),
        }[kind]

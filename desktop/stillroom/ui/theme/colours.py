"""The light and dark palettes. Every ink reaches WCAG AA on every ground."""

from dataclasses import dataclass
from typing import Literal

from PySide6.QtGui import QColor, QGuiApplication

Tone = Literal["text", "muted", "accent", "good", "warning", "danger", "name", "on_accent"]

# The least opacity at which a line in any ink keeps the 3:1 that WCAG asks of a graphic.
FAINTEST_LINE = 0.75


@dataclass(frozen=True)
class Colours:
    # Grounds
    page: str
    sidebar: str
    panel: str
    raised: str
    hover: str
    selected: str
    good_ground: str
    warning_ground: str
    danger_ground: str
    # Inks
    text: str
    muted: str
    accent: str
    good: str
    warning: str
    danger: str
    name: str
    # Lines, and the primary button
    line: str
    outline: str
    # The edge of a control that only its edge tells from the page.
    field: str
    accent_fill: str
    accent_hover: str
    on_accent: str = "#ffffff"

    def of(self, tone: Tone) -> QColor:
        return QColor(getattr(self, tone))


LIGHT = Colours(
    page="#ffffff",
    sidebar="#f5f5f8",
    panel="#f8f8fa",
    raised="#ffffff",
    hover="#ededf2",
    selected="#ebe9fc",
    good_ground="#e6f6ea",
    warning_ground="#fdf4dc",
    danger_ground="#fdecec",
    text="#1d1d26",
    muted="#5f6070",
    accent="#5443cf",
    good="#166f37",
    warning="#835600",
    danger="#b8232f",
    name="#0b5fae",
    line="#e3e3ea",
    outline="#c6c6d2",
    field="#858594",
    accent_fill="#5b4bd6",
    accent_hover="#4c3bc4",
)

DARK = Colours(
    page="#18181d",
    sidebar="#121216",
    panel="#1f1f26",
    raised="#292932",
    hover="#282831",
    selected="#2c2949",
    good_ground="#182d22",
    warning_ground="#322916",
    danger_ground="#382024",
    text="#e8e8ee",
    muted="#a0a1b1",
    accent="#aca2ff",
    good="#6dd393",
    warning="#e8bb5c",
    danger="#ff8e94",
    name="#7dbcf7",
    line="#2b2b34",
    outline="#444452",
    field="#747485",
    accent_fill="#6353de",
    accent_hover="#6d5de6",
)


def colours() -> Colours:
    """The palette in use, for whatever paints itself."""
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.page) else LIGHT

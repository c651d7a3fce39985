import pytest
from PySide6.QtGui import QColor

from stillroom.ui.theme.colours import DARK, LIGHT

GROUNDS = (
    "page", "sidebar", "panel", "raised", "hover", "selected", "good_ground", "warning_ground",
    "danger_ground",
)  # fmt: skip
INKS = ("text", "muted", "accent", "good", "warning", "danger", "name")
PAIRS = [
    *((ink, ground) for ink in INKS for ground in GROUNDS),
    ("on_accent", "accent_fill"),
    ("on_accent", "accent_hover"),
]


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])
def test_every_ink_reaches_wcag_aa_on_every_ground(palette):
    ratios = {pair: contrast(*(getattr(palette, name) for name in pair)) for pair in PAIRS}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}

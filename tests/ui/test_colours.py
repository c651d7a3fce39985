import re
from importlib.resources import files

import pytest
from PySide6.QtGui import QColor

from stillroom.ui.theme.colours import DARK, FAINTEST_LINE, LIGHT
from stillroom.ui.widgets.highlighting import coloured
from stillroom.ui.widgets.source_edit import FAULT_TINT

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
# The edges of fields, focus rings, the chosen segment, and the filled part of a bar.
EDGES = [
    *(("field", ground) for ground in ("page", "panel", "hover")),
    *(("accent", ground) for ground in GROUNDS),
    *((ink, "line") for ink in ("accent", "good", "warning", "danger")),
]
each_palette = pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def over(ground, colour, opacity):
    parts = zip(QColor(ground).getRgbF(), QColor(colour).getRgbF(), strict=True)
    return QColor.fromRgbF(*(below + opacity * (above - below) for below, above in parts))


def short_of(least, palette, pairs):
    ratios = {pair: contrast(*(getattr(palette, name) for name in pair)) for pair in pairs}
    return {pair: ratio for pair, ratio in ratios.items() if ratio < least}


@each_palette
def test_every_ink_reaches_wcag_aa_on_every_ground(palette):
    assert short_of(4.5, palette, PAIRS) == {}
    tinted = over(palette.page, FAULT_TINT.name(), FAULT_TINT.alphaF())
    assert min(contrast(getattr(palette, ink), tinted) for ink in INKS) >= 4.5


@each_palette
def test_edges_rings_and_the_maps_links_reach_wcag_aa(palette):
    assert short_of(3, palette, EDGES) == {}
    for ground in (palette.page, palette.panel):
        links = [over(ground, getattr(palette, ink), FAINTEST_LINE) for ink in INKS]
        assert min(contrast(link, ground) for link in links) >= 3


def test_the_style_sheet_and_the_highlighter_write_only_in_those_inks(qapp):
    sheet = files("stillroom.ui.theme").joinpath("style.qss").read_text("utf-8")
    inks = re.findall(r"(?:[\s{]|text-)color: ([^;]+);", sheet)
    assert "$muted" in inks
    assert set(inks) <= {f"${ink}" for ink, _ in PAIRS}
    code = "@cache\ndef f(x=1):  # why\n    return len('a')"
    used = {colour for _, colour in coloured(code, "python")}
    assert len(used) == 6
    assert used <= {getattr(palette, ink) for ink in INKS for palette in (LIGHT, DARK)}

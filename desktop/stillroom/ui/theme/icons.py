"""Phosphor icons in the palette's inks, and the app's own icon."""

from functools import cache

import qtawesome
from PySide6.QtGui import QIcon

from stillroom.core.bundled import bundled
from stillroom.ui.theme.colours import Tone, colours


def icon(name: str, tone: Tone = "muted") -> QIcon:
    return _tinted(name, colours().of(tone).name())


def app_icon() -> QIcon:
    return QIcon(str(bundled("resources/icons/stillroom.svg")))


@cache
def _tinted(name: str, colour: str) -> QIcon:
    return QIcon(qtawesome.icon(f"ph.{name}", color=colour))

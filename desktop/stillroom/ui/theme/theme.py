"""Applies a palette to the application, and remembers the person's choice."""

from dataclasses import asdict
from enum import StrEnum
from importlib.resources import files
from string import Template

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from stillroom.ui.theme.colours import DARK, LIGHT, Colours
from stillroom.ui.theme.metrics import RADIUS, code_font, small_font, text_font

_SETTING = "appearance"


class Appearance(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Theme(QObject):
    def __init__(self, application: QApplication, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._application = application
        self._settings = settings
        if not application.styleSheet():
            # The one style that draws the same on every platform, and obeys a palette.
            application.setStyle("fusion")
            application.setFont(text_font())
        application.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    @property
    def appearance(self) -> Appearance:
        stored = self._settings.value(_SETTING)
        return next((choice for choice in Appearance if choice == stored), Appearance.SYSTEM)

    def choose(self, appearance: Appearance) -> None:
        self._settings.setValue(_SETTING, appearance.value)
        self._apply()

    def _apply(self) -> None:
        is_dark = self.appearance is Appearance.DARK
        if self.appearance is Appearance.SYSTEM:
            is_dark = self._application.styleHints().colorScheme() is Qt.ColorScheme.Dark
        chosen = DARK if is_dark else LIGHT
        style_sheet = _style_sheet(chosen)
        if style_sheet != self._application.styleSheet():
            # The palette goes first: widgets read it when the new style sheet reaches them.
            self._application.setPalette(_palette(chosen))
            self._application.setStyleSheet(style_sheet)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.panel), QColor(chosen.page))
    for roles, colour in (
        ((role.Window, role.Base), chosen.page),
        ((role.WindowText, role.Text, role.ButtonText), chosen.text),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent), chosen.accent_fill),
        ((role.HighlightedText,), chosen.on_accent),
        ((role.Link, role.LinkVisited), chosen.accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _style_sheet(chosen: Colours) -> str:
    template = Template(files(__package__).joinpath("style.qss").read_text("utf-8"))
    return template.substitute(
        asdict(chosen),
        radius=f"{RADIUS}px",
        small_size=f"{small_font().pointSizeF()}pt",
        heading_size=f"{text_font(1.15).pointSizeF()}pt",
        title_size=f"{text_font(1.42).pointSizeF()}pt",
        code_size=f"{code_font().pointSizeF()}pt",
        code_family=code_font().family(),
    )

"""Applies a palette to the application, as the settings or the system say."""

from dataclasses import asdict
from importlib.resources import files
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from stillroom.core.settings.catalogue import APPEARANCE
from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.theme.colours import DARK, LIGHT, Colours
from stillroom.ui.theme.metrics import RADIUS, code_font, small_font, text_font


class Theme(QObject):
    def __init__(self, application: QApplication, settings: LiveSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._application = application
        self._settings = settings
        if not application.styleSheet():
            # The one style that draws the same on every platform, and obeys a palette.
            application.setStyle("fusion")
            application.setFont(text_font())
        application.styleHints().colorSchemeChanged.connect(self._apply)
        settings.changed.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        appearance = self._settings[APPEARANCE]
        is_dark = appearance == "dark"
        if appearance == "system":
            is_dark = self._application.styleHints().colorScheme() is Qt.ColorScheme.Dark
        chosen = DARK if is_dark else LIGHT
        style_sheet = _style_sheet(chosen)
        if style_sheet != self._application.styleSheet():
            # The palette goes first: widgets read it when the new style sheet reaches them.
            self._application.setPalette(_palette(chosen))
            # From one sheet straight to another, Qt restyles each widget once for every ancestor.
            self._application.setStyleSheet("")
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

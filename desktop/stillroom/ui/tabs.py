"""What the sidebar and the palette know of a page, which may not have been imported yet."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject

INBOX = "inbox"
KNOWLEDGE = "knowledge"
MEMORY = "memory"
PERSONA = "persona"
GUARD = "guard"
MAP = "map"
HISTORY = "history"
CONNECTIONS = "connections"
ACTIVITY = "activity"
WIDGETS = "widgets"
SETTINGS = "settings"

ASK_KEYS = "Ctrl+J"
WIDGET_GLYPH = "puzzle-piece"


@dataclass(frozen=True)
class Tab:
    name: str
    title: str
    glyph: str
    keys: str = ""


class Tabs(QObject):
    def in_order(self, of_widgets: Sequence[Tab] = ()) -> list[Tab]:
        return [
            Tab(INBOX, self.tr("Inbox"), "tray", "Ctrl+1"),
            Tab(KNOWLEDGE, self.tr("Knowledge"), "book-open", "Ctrl+2"),
            Tab(MEMORY, self.tr("Memory"), "brain", "Ctrl+3"),
            Tab(PERSONA, self.tr("Persona"), "user-circle", "Ctrl+4"),
            Tab(GUARD, self.tr("Guard"), "shield-check", "Ctrl+5"),
            Tab(MAP, self.tr("Map"), "tree-structure", "Ctrl+6"),
            Tab(HISTORY, self.tr("History"), "clock-counter-clockwise", "Ctrl+7"),
            Tab(CONNECTIONS, self.tr("Connections"), "link", "Ctrl+8"),
            Tab(ACTIVITY, self.tr("Activity"), "activity", "Ctrl+9"),
            Tab(WIDGETS, self.tr("Widgets"), "squares-four", "Ctrl+0"),
            *of_widgets,
            Tab(SETTINGS, self.tr("Settings"), "gear-six", "Ctrl+,"),
        ]

    def named(self, name: str) -> Tab:
        return next(tab for tab in self.in_order() if tab.name == name)

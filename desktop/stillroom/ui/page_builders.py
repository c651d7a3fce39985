"""Imports and builds a page at its first visit, so that the window opens with one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from stillroom.ui import tabs

if TYPE_CHECKING:
    from stillroom.ui.pages.page import Page
    from stillroom.ui.project_view import ProjectView

# Until the person has had time to read the first card.
_FIRST_PAUSE_MILLISECONDS = 1_500
_PAUSE_MILLISECONDS = 50
# The slowest of what the pages import.
_WITHOUT_QT = (
    "markdown_it",
    "stillroom.workspace.forge.widget_offers",
    "stillroom.forge.widget",
    "stillroom.workspace.health.health",
    "stillroom.workspace.guard.overview",
    "stillroom.workspace.memory.timeline",
    "stillroom.workspace.memory.transfer",
    "stillroom.workspace.persona.views",
    "stillroom.ui.pages.map.layout",
)


def builder_of(name: str, view: ProjectView) -> Callable[[], Page]:  # noqa: C901 (a flat table)
    """Imports the page's modules."""
    session, toast = view.session, view.toast
    open_inbox = partial(view.turn_to, tabs.INBOX)
    open_ides = partial(view.turn_to, tabs.CONNECTIONS)
    match name:
        case tabs.INBOX:
            from stillroom.ui.pages.inbox.page import InboxPage

            return partial(InboxPage, session, toast, open_ides)
        case tabs.KNOWLEDGE:
            from stillroom.ui.pages.knowledge.page import KnowledgePage

            return partial(KnowledgePage, session, toast, open_inbox)
        case tabs.MEMORY:
            from stillroom.ui.pages.memory.page import MemoryPage

            return partial(MemoryPage, session, toast, view.open_recipe)
        case tabs.PERSONA:
            from stillroom.ui.pages.persona.page import PersonaPage

            return partial(PersonaPage, session, view.places)
        case tabs.GUARD:
            from stillroom.ui.pages.guard.page import GuardPage

            return partial(GuardPage, session, toast, view.open_recipe)
        case tabs.MAP:
            from stillroom.ui.pages.map.page import MapPage

            return partial(MapPage, session, view.open_recipe, view.write_about)
        case tabs.HISTORY:
            from stillroom.ui.pages.history import HistoryPage

            return partial(HistoryPage, session, open_inbox)
        case tabs.CONNECTIONS:
            from stillroom.ui.pages.connections.page import ConnectionsPage

            return partial(ConnectionsPage, session)
        case tabs.ACTIVITY:
            from stillroom.ui.pages.activity import ActivityPage

            return partial(ActivityPage, session, open_ides)
        case tabs.WIDGETS:
            from stillroom.ui.pages.dashboard.page import WidgetsPage

            return partial(WidgetsPage, view.widget_actions, toast)
        case tabs.SETTINGS:
            from stillroom.ui.pages.settings.page import SettingsPage

            return partial(SettingsPage, session)
    raise KeyError(name)


def import_pages_later(view: ProjectView) -> None:
    """One at a time, so that a first visit has only the building left to do.

    Not on a thread: PySide makes each of Qt's classes at its first use, with no lock.
    """
    names = [tab.name for tab in tabs.Tabs(view).in_order()]

    def import_next() -> None:
        builder_of(names.pop(0), view)
        if names:
            QTimer.singleShot(_PAUSE_MILLISECONDS, view, import_next)

    def import_what_has_no_qt() -> None:
        view.session.examine(
            lambda workspace: list(map(import_module, _WITHOUT_QT)), lambda modules: import_next()
        )

    QTimer.singleShot(_FIRST_PAUSE_MILLISECONDS, view, import_what_has_no_qt)

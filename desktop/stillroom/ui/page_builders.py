"""Imports and builds a page at its first visit, so that the window opens with one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from stillroom.ui import tabs

if TYPE_CHECKING:
    from stillroom.ui.pages.page import Page
    from stillroom.ui.project_view import ProjectView


def build_page(name: str, view: ProjectView) -> Page:  # noqa: C901 (one flat table)
    session, toast = view.session, view.toast
    open_inbox = partial(view.turn_to, tabs.INBOX)
    open_ides = partial(view.turn_to, tabs.CONNECTIONS)
    match name:
        case tabs.INBOX:
            from stillroom.ui.pages.inbox.page import InboxPage

            return InboxPage(session, toast, open_ides)
        case tabs.KNOWLEDGE:
            from stillroom.ui.pages.knowledge.page import KnowledgePage

            return KnowledgePage(session, toast, open_inbox)
        case tabs.MEMORY:
            from stillroom.ui.pages.memory.page import MemoryPage

            return MemoryPage(session, toast, view.open_recipe)
        case tabs.PERSONA:
            from stillroom.ui.pages.persona.page import PersonaPage

            return PersonaPage(session, view.places)
        case tabs.GUARD:
            from stillroom.ui.pages.guard.page import GuardPage

            return GuardPage(session, toast, view.open_recipe)
        case tabs.MAP:
            from stillroom.ui.pages.map.page import MapPage

            return MapPage(session, view.open_recipe, view.write_about)
        case tabs.HISTORY:
            from stillroom.ui.pages.history import HistoryPage

            return HistoryPage(session, open_inbox)
        case tabs.CONNECTIONS:
            from stillroom.ui.pages.connections.page import ConnectionsPage

            return ConnectionsPage(session)
        case tabs.ACTIVITY:
            from stillroom.ui.pages.activity import ActivityPage

            return ActivityPage(session, open_ides)
        case tabs.WIDGETS:
            from stillroom.ui.pages.dashboard.page import WidgetsPage

            return WidgetsPage(view.widget_actions, toast)
        case tabs.SETTINGS:
            from stillroom.ui.pages.settings.page import SettingsPage

            return SettingsPage(session)
    raise KeyError(name)

"""Persona: how the person wants an agent to work, and why each line of it is believed."""

from stillroom.ui import tabs
from stillroom.ui.asking.places import Places
from stillroom.ui.pages.page import Page
from stillroom.ui.pages.persona.screen import PersonaScreen
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot


class PersonaPage(Page):
    tab_name = tabs.PERSONA

    def __init__(self, session: Session, places: Places) -> None:
        super().__init__(session)
        self._screen = PersonaScreen(self, places)
        self.set_content(self._screen)

    @property
    def has_unsaved_typing(self) -> bool:
        return self._screen.composer.has_typing

    def draw(self, snapshot: Snapshot) -> None:
        if self.isVisible():
            self._screen.reader.renew()

    def enter(self) -> None:
        self._screen.reader.renew()
        super().enter()

    def let_go_of_the_past(self) -> None:
        """What was erased must not show again, even until the next reading."""
        self._screen.clear()

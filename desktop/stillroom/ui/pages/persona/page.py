"""Persona: how the person wants an agent to work, and why each line of it is believed."""

from typing import TYPE_CHECKING

from stillroom.ui.asking.places import Places
from stillroom.ui.pages.page import Page
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot

if TYPE_CHECKING:
    from stillroom.ui.pages.persona.screen import PersonaScreen


class PersonaPage(Page):
    """Its content is imported and built at the first visit, so that the window opens no slower."""

    glyph = "user-circle"

    def __init__(self, session: Session, places: Places) -> None:
        super().__init__(session)
        self._places = places
        self._screen: PersonaScreen | None = None

    @property
    def title(self) -> str:
        return self.tr("Persona")

    @property
    def has_unsaved_typing(self) -> bool:
        return self._screen is not None and self._screen.composer.has_typing

    def draw(self, snapshot: Snapshot) -> None:
        if self._screen and self.isVisible():
            self._screen.reader.renew()

    def enter(self) -> None:
        if self._screen is None:
            from stillroom.ui.pages.persona.screen import PersonaScreen

            self._screen = PersonaScreen(self, self._places)
            self.set_content(self._screen)
        self._screen.reader.renew()
        super().enter()

    def let_go_of_the_past(self) -> None:
        """What was erased must not show again, even until the next reading."""
        if self._screen:
            self._screen.clear()

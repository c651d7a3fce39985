"""The persona, and the runs that distil it."""

from typing import TYPE_CHECKING

from stillroom.workspace.wiring.evolution import EvolutionServices
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.workspace.persona.cards import PersonaCards
    from stillroom.workspace.persona.persona import Personas
    from stillroom.workspace.persona.synthesis import Synthesising


class PersonaServices(EvolutionServices):
    @service
    def persona(self) -> "Personas":
        from stillroom.workspace.persona.editing import PersonaEditing
        from stillroom.workspace.persona.persona import Personas
        from stillroom.workspace.persona.runs import Runs

        return Personas(
            self.project.state_folder.parent,
            Runs(),
            self.own_sources,
            self._persona_cards,
            PersonaEditing(self._gateway, self._operator),
            lambda: self._synthesising,
        )

    @service
    def _persona_cards(self) -> "PersonaCards":
        from stillroom.workspace.persona.cards import PersonaCards

        return PersonaCards(self._gateway, self._proposals, self.inbox)

    @service
    def _synthesising(self) -> "Synthesising":
        from stillroom.workspace.persona.runs import Runs
        from stillroom.workspace.persona.synthesis import Synthesising

        return Synthesising(
            Runs(),
            self.own_sources,
            self._persona_cards,
            lambda: self.providers,
            self.signals,
            self._clock,
        )

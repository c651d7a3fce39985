"""The use cases of the persona: a core that nothing writes, and the person's preferences."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.agent.cancelling import Cancel
from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError
from stillroom.core.progress import Progress, no_progress
from stillroom.core.text import counted
from stillroom.delivery.budgets import tokens_in
from stillroom.soul.beliefs import Axiom, Tension
from stillroom.soul.core import core_text
from stillroom.soul.preferences import distinct
from stillroom.soul.tracing import Trace, trace
from stillroom.soul.zone_file import load_zone, zone_content
from stillroom.workspace.operator import Outcome
from stillroom.workspace.persona.cards import PersonaCards
from stillroom.workspace.persona.editing import PersonaEditing
from stillroom.workspace.persona.runs import MEMORY, Runs
from stillroom.workspace.persona.sources import OwnSources
from stillroom.workspace.persona.versions import content_of_version, versions
from stillroom.workspace.persona.views import (
    Options,
    Persona,
    PersonaStatus,
    Run,
    Synthesis,
    Version,
)
from stillroom.workspace.persona.withdrawals import held_to_sources

if TYPE_CHECKING:
    from stillroom.workspace.persona.synthesis import Synthesising

ENOUGH_NEW_SOURCES = 10


class Personas:
    def __init__(
        self,
        projects_folder: Path,
        runs: Runs,
        own_sources: OwnSources,
        cards: PersonaCards,
        editing: PersonaEditing,
        synthesising: Callable[[], "Synthesising"],
    ) -> None:
        self._projects_folder = projects_folder
        self._runs = runs
        self._own_sources = own_sources
        self._cards = cards
        self._editing = editing
        self._synthesising = synthesising

    def current(self) -> Persona:
        """It reads the sources of what is accepted, to see whether they still say so."""
        zone = load_zone(zone_content())
        preferences, withdrawn = held_to_sources(
            zone.preferences, lambda: self._own_sources.collect(include_soul=True)
        )
        return Persona(
            core_text(),
            tuple(distinct(preferences)),
            zone.notation,
            zone.prose,
            tokens_in(zone.notation),
            tokens_in(zone.prose),
            zone.budget,
            tuple(withdrawn),
        )

    def last_run(self) -> Run | None:
        """Of whatever was synthesised last, from any project."""
        return self._runs.last()

    def status(self) -> PersonaStatus:
        persona, card = self.current(), self._cards.waiting()
        new_sources = self._own_sources.count_since(self._runs.time_of(MEMORY.key))
        return PersonaStatus(
            persona,
            self.last_run(),
            card.id if card else "",
            new_sources,
            _suggestion(new_sources, 0 if card else len(persona.withdrawn)),
            self._synthesising().model(Options()),
        )

    def trace(self, target: str) -> Trace:
        """In the last run, or else in what is accepted, or else in another share's run."""
        for axioms, tensions in self._traceable():
            with suppress(NotFoundError):
                return trace(target, axioms, tensions)
        return trace(target, ())

    def versions(self) -> list[Version]:
        """The newest first."""
        return versions(self._projects_folder)

    def synthesize(
        self,
        options: Options | None = None,
        progress: Progress = no_progress,
        cancel: Cancel | None = None,
    ) -> Synthesis:
        """Call it only when the person asks: it may be paid for. It changes no preference."""
        return self._synthesising().run(options or Options(), progress, cancel or Cancel())

    def write(self, door: Door, text: str) -> Outcome:
        return self._editing.write(door, text)

    def remove(self, door: Door, preference_id: str) -> Outcome:
        """No run offers it again, but for one with `reset`."""
        return self._editing.remove(door, preference_id)

    def restore(self, door: Door, version: int) -> Outcome:
        content = content_of_version(self._projects_folder, version)
        return self._editing.restore(door, version, content)

    def _traceable(self) -> Iterator[tuple[Sequence[Axiom], Sequence[Tension]]]:
        runs = filter(None, map(self._runs.of, reversed(self._runs.shares())))
        found = ((run.axioms, run.tensions) for run in runs)
        yield from islice(found, 1)
        yield [each.as_axiom() for each in self.current().preferences], ()
        yield from found


def _suggestion(new_sources: int, withdrawn: int) -> str:
    if withdrawn:
        return f"Your persona has lost {counted(withdrawn, 'support')}. A run would review it."
    if new_sources >= ENOUGH_NEW_SOURCES:
        return f"{new_sources:,} new memories have not been distilled. A run is worth starting."
    return ""

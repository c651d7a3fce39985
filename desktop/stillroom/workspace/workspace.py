"""One project's services. The window, the command line and MCP all start here."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Self

from stillroom.core.actors import Door
from stillroom.core.clock import Clock, system_clock
from stillroom.core.errors import StillroomError
from stillroom.core.file_errors import explaining_disk_failures
from stillroom.core.project_note import read_note
from stillroom.core.records import WIDGETS
from stillroom.core.unfinished import unfinished_purge, unfinished_rendering
from stillroom.workspace.wiring.persona import PersonaServices
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.workspace.assistant.assistant import Assistant
    from stillroom.workspace.forge.forging import Forging
    from stillroom.workspace.forge.toolbox import Toolbox
    from stillroom.workspace.forge.widgets import Widgets
    from stillroom.workspace.installation.departure import Departure
    from stillroom.workspace.sessions.finishing import Finishing

_log = logging.getLogger(__name__)


class Workspace(PersonaServices):
    """Its services are synchronous, and safe to call from several threads."""

    def __init__(self, folder: Path, clock: Clock = system_clock) -> None:
        super().__init__(folder, clock)
        try:
            with explaining_disk_failures():
                self._finish_what_a_crash_left()
        except Exception as error:
            # It waits for the next open, and must not keep the person out of the project.
            _log.warning("%s", error, exc_info=not isinstance(error, StillroomError))

    @service
    def toolbox(self) -> "Toolbox":
        from stillroom.workspace.forge.readings import Readings
        from stillroom.workspace.forge.toolbox import Toolbox

        readings = Readings(
            self._tree,
            self._library,
            self.memory_store,
            self.searching,
            self.checking,
            self.mapping,
            self.signal_log,
        )
        return Toolbox(self._records, self._operator, readings)

    @service
    def widgets(self) -> "Widgets":
        from stillroom.forge.widget_data import FILE_NAME, WidgetData
        from stillroom.workspace.forge.widget_gates import WidgetGates
        from stillroom.workspace.forge.widgets import Widgets

        data = WidgetData(self.project.state_folder / FILE_NAME, self._clock)
        gates = WidgetGates(
            self.toolbox, data, self.suggesting, self.inbox, self._gateway, self.signals
        )
        return Widgets(self._records, self._operator, gates, data)

    @service
    def forging(self) -> "Forging":
        from stillroom.workspace.forge.cards import ForgeCards
        from stillroom.workspace.forge.forging import Forging

        cards = ForgeCards(self._records, self._gateway, self._proposals, self.inbox)
        return Forging(self.widgets, self.toolbox, cards, self.signal_log)

    @service
    def finishing(self) -> "Finishing":
        from stillroom.workspace.sessions.finishing import Finishing

        return Finishing(
            self._library, self.conversing, lambda: self.skill_feedback, lambda: self.forging
        )

    @service
    def assistant(self) -> "Assistant":
        from stillroom.workspace.assistant.assistant import Assistant
        from stillroom.workspace.assistant.card_checks import CardChecks
        from stillroom.workspace.assistant.deep_scanning import DeepScanning
        from stillroom.workspace.assistant.desk import AssistantDesk
        from stillroom.workspace.assistant.reference import AssistantReference
        from stillroom.workspace.assistant.runs import AssistantRuns

        reference = AssistantReference(
            self.knowledge, self.memory_store, self.searching, self.mapping, self.forging.source_of
        )
        card_checks = CardChecks(
            self.project,
            self._tree,
            self._gateway,
            self._proposals,
            self.inbox,
            self.checking,
            self._clock,
        )
        desk = AssistantDesk(
            self._tree,
            self.knowledge,
            self.inbox,
            self.checking,
            self.suggesting,
            card_checks,
            self.forging,
        )
        runs = AssistantRuns(self._tree, self.providers, reference, desk)
        return Assistant(runs, DeepScanning(self.project, self.scanning, self.mapping, runs))

    @service
    def departure(self) -> "Departure":
        from stillroom.delivery.connections import Connections
        from stillroom.workspace.installation.departure import Departure

        connections = Connections(self.project.root, self._records, self.project.worktree)
        return Departure(self.project.root, connections, self.connections)

    @property
    def has_widgets(self) -> bool:
        """Known without the second that it takes to import them."""
        return bool(self._records.keys(WIDGETS))

    def close(self) -> None:
        if self._has_built("widgets"):
            self.widgets.close()
        super().close()

    def _finish_what_a_crash_left(self) -> None:
        if self.project.has_adopted and (door := read_note(self.project.clone_id).carrying):
            self.carrying.carry(Door(door))
        if unfinished_purge(self.project).exists():
            self.purging.finish_interrupted()
        if unfinished_rendering(self.project).exists():
            self._operator.finish_rendering()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

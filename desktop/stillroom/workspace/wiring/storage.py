"""The write path, the logs, the providers, and the files that are rendered for IDEs."""

from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.clock import Clock, system_clock
from stillroom.core.gateway import Gateway
from stillroom.core.outside_edits import OutsideEdits
from stillroom.core.project import find_project
from stillroom.core.proposals import Proposals
from stillroom.core.records import Records
from stillroom.core.signals import SignalBus
from stillroom.core.state import open_state
from stillroom.source.tree import SourceTree
from stillroom.workspace.knowledge.files import validate_file
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.persona.kind import merge_persona
from stillroom.workspace.safekeeping.arrival import finish_import
from stillroom.workspace.safekeeping.awaiting import with_imported_state
from stillroom.workspace.safekeeping.backing_up import BackingUp
from stillroom.workspace.watching import Watching
from stillroom.workspace.wiring.client_files import DeferredClientFiles, DeferredPartFormats
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.core.audit import AuditLog
    from stillroom.delivery.delivery import Delivery
    from stillroom.memory.signal_log import SignalLog
    from stillroom.workspace.assistant.providers import Providers
    from stillroom.workspace.carrying import Carrying
    from stillroom.workspace.history import History
    from stillroom.workspace.ides.activity import Activity
    from stillroom.workspace.ides.connecting import Connecting
    from stillroom.workspace.ides.own_commands import OwnCommands
    from stillroom.workspace.ides.rendering import Rendering
    from stillroom.workspace.operator import Operator
    from stillroom.workspace.settings.configuring import Configuring


class StorageServices:
    def __init__(self, folder: Path, clock: Clock = system_clock) -> None:
        finish_import()
        project = self.project = with_imported_state(find_project(folder))
        self.signals = SignalBus()
        self.watching = Watching(project, self.signals)
        self._clock = clock
        self._state = open_state(project.state_folder)
        self._backing_up = BackingUp(self._state, self.signals, clock)
        self._proposals = Proposals(self._state, project.worktree)
        self._records = Records(self._state)
        self._gateway = Gateway(
            project,
            self._state,
            self.signals,
            DeferredClientFiles(lambda: self._delivery),
            DeferredPartFormats(),
            {"recipe": validate_file, "skill": validate_file},
            clock,
            mergers={"persona": merge_persona},
        )
        self._library = Library(project, OutsideEdits(self._gateway, project))
        self._tree = SourceTree(project.root, project.cache_folder)

    @service
    def _delivery(self) -> "Delivery":
        from stillroom.delivery.delivery import Delivery

        return Delivery(self.project.root, self._records, self.project.worktree)

    @service
    def rendering(self) -> "Rendering":
        from stillroom.workspace.ides.rendering import Rendering
        from stillroom.workspace.ides.rule_file_copies import RuleFileCopies

        return Rendering(self._delivery, self._gateway, self._library, RuleFileCopies(self.project))

    @service
    def _operator(self) -> "Operator":
        from stillroom.workspace.operator import Operator

        return Operator(self._gateway, self._library, self.rendering)

    @service
    def history(self) -> "History":
        from stillroom.core.reversals import Reversals
        from stillroom.workspace.history import History

        return History(
            self._gateway, Reversals(self._gateway, self.project), self._library, self._operator
        )

    @service
    def activity(self) -> "Activity":
        from stillroom.workspace.ides.activity import Activity

        return Activity(self.project.state_folder, self._clock)

    @service
    def connections(self) -> "Connecting":
        from stillroom.workspace.ides.connecting import Connecting

        return Connecting(
            self.project.root, self._delivery, self._library, self._operator, self.activity
        )

    @service
    def own_commands(self) -> "OwnCommands":
        from stillroom.workspace.ides.own_commands import OwnCommands

        return OwnCommands(self.project.root, self._gateway.journal)

    @service
    def signal_log(self) -> "SignalLog":
        from stillroom.memory.signal_log import SignalLog

        return SignalLog(self.project.state_folder / "signals", self.signals, self._clock)

    @service
    def providers(self) -> "Providers":
        from stillroom.workspace.assistant.providers import Providers

        return Providers(self.project.root, self._operator, self._clock)

    @service
    def configuring(self) -> "Configuring":
        from stillroom.workspace.settings.configuring import configuring_in

        return configuring_in(self.project.root, self._operator)

    @service
    def carrying(self) -> "Carrying":
        from stillroom.workspace.carrying import Carrying

        return Carrying(self.project, self._state, self._gateway)

    @property
    def audit_log(self) -> "AuditLog":
        return self._gateway.audit

    def close(self) -> None:
        if self._has_built("providers"):
            self.providers.close()
        if self._has_built("signal_log"):
            self.signal_log.flush()
        if self._has_built("activity"):
            self.activity.close()
        self._tree.close()
        self._library.close()
        self._records.close()
        self._backing_up.close()
        self._state.close()

    def _has_built(self, name: str) -> bool:
        return name in vars(self)

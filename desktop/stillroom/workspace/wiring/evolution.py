"""What keeps Recipes true, and the uses that start a review."""

from typing import TYPE_CHECKING

from stillroom.workspace.wiring.memory import MemoryServices
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.workspace.cards.trials import Trials
    from stillroom.workspace.health.background_review import BackgroundReview
    from stillroom.workspace.health.drifting import Drifting
    from stillroom.workspace.health.evolving import Evolving
    from stillroom.workspace.health.health import Health
    from stillroom.workspace.scan.scanning import Scanning
    from stillroom.workspace.sessions.conversing import Conversing


class EvolutionServices(MemoryServices):
    @service
    def drifting(self) -> "Drifting":
        from stillroom.workspace.health.drifting import Drifting

        return Drifting(self.project, self._tree, self.knowledge, self._proposals)

    @service
    def health(self) -> "Health":
        from stillroom.workspace.health.gaps import Gaps
        from stillroom.workspace.health.health import Health
        from stillroom.workspace.health.records import Logs

        journal, signals, clock = self._gateway.journal, self.signal_log, self._clock
        root, has_rule_files = self.project.root, self.rendering.is_delivering
        return Health(
            self.project,
            self._tree,
            self.knowledge,
            self.checking,
            self.drifting,
            self._proposals,
            self.inbox,
            Logs(root, journal, self.usage, signals, self.excusing, clock, has_rule_files),
            Gaps(self._tree, signals, self.searching, clock),
        )

    @service
    def trials(self) -> "Trials":
        from stillroom.workspace.cards.trials import Trials

        return Trials(
            self.project,
            self._tree,
            self._gateway,
            self._proposals,
            self.inbox,
            self.checking,
            self._clock,
        )

    @service
    def evolving(self) -> "Evolving":
        from stillroom.workspace.health.evolving import Evolving

        return Evolving(
            self._gateway,
            self._proposals,
            self.inbox,
            self.drifting,
            self.health,
            self.trials,
            self.project.worktree,
        )

    @service
    def _background_review(self) -> "BackgroundReview":
        from stillroom.workspace.health.background_review import BackgroundReview

        return BackgroundReview(self.evolving)

    @service
    def scanning(self) -> "Scanning":
        from stillroom.workspace.scan.scanning import Scanning

        return Scanning(
            self._tree,
            self._gateway,
            self._proposals,
            self.knowledge,
            self.inbox,
            self.checking,
            self.evolving,
        )

    @service
    def conversing(self) -> "Conversing":
        from stillroom.workspace.sessions.conversing import Conversing

        return Conversing(
            self.conversations,
            self.signal_log,
            self._library,
            self.memory_store,
            self.usage,
            self.memories,
            lambda: self._background_review.run(),
        )

    def close(self) -> None:
        if self._has_built("_background_review"):
            self._background_review.close()
        if self._has_built("drifting"):
            self.drifting.close()
        super().close()

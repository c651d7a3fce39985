"""Memory, search, and what agents are told."""

from typing import TYPE_CHECKING

from stillroom.workspace.wiring.recipes import RecipeServices
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.memory.conversations import Conversations
    from stillroom.memory.store import MemoryStore
    from stillroom.memory.usage import Usage
    from stillroom.workspace.conversing import Conversing
    from stillroom.workspace.drifting import Drifting
    from stillroom.workspace.enquiries import Enquiries
    from stillroom.workspace.evolving import Evolving
    from stillroom.workspace.health import Health
    from stillroom.workspace.memories import Memories
    from stillroom.workspace.past_chats import PastChats
    from stillroom.workspace.priming import Priming
    from stillroom.workspace.purging import Purging
    from stillroom.workspace.searching import Searching


class MemoryServices(RecipeServices):
    @service
    def memory_store(self) -> "MemoryStore":
        from stillroom.memory.store import MemoryStore

        return MemoryStore(self._records)

    @service
    def usage(self) -> "Usage":
        from stillroom.memory.usage import Usage

        return Usage(self._state, self._clock)

    @service
    def searching(self) -> "Searching":
        from stillroom.workspace.searching import Searching

        return Searching(
            self.project,
            self._library,
            self.memory_store,
            self.usage,
            self._clock,
            lambda: self.providers,
        )

    @service
    def memories(self) -> "Memories":
        from stillroom.workspace.memories import Memories

        return Memories(
            self.project,
            self.memory_store,
            self.usage,
            self.searching,
            self._gateway,
            self._operator,
            self._proposals,
            self.inbox,
            self.knowledge,
            self._clock,
        )

    @service
    def purging(self) -> "Purging":
        from stillroom.workspace.purging import Purging

        return Purging(self.project, self._gateway, self._library, self.searching)

    @service
    def priming(self) -> "Priming":
        from stillroom.workspace.priming import Priming

        return Priming(self._library, self.searching, self.memories)

    @service
    def conversations(self) -> "Conversations":
        from stillroom.memory.conversations import Conversations

        return Conversations(self.project.state_folder / "conversations", self._clock)

    @service
    def conversing(self) -> "Conversing":
        from stillroom.workspace.conversing import Conversing

        return Conversing(
            self.conversations,
            self.signal_log,
            self._library,
            self.memory_store,
            self.usage,
            self.memories,
        )

    @service
    def past_chats(self) -> "PastChats":
        from stillroom.workspace.past_chats import PastChats

        return PastChats(self.project, self._records, self.memory_store, self.memories)

    @service
    def enquiries(self) -> "Enquiries":
        from stillroom.workspace.enquiries import Enquiries

        return Enquiries(self.searching, self.signal_log)

    @service
    def health(self) -> "Health":
        from stillroom.workspace.health import Health
        from stillroom.workspace.health_gaps import Gaps
        from stillroom.workspace.health_records import Logs

        journal, signals, clock = self._gateway.journal, self.signal_log, self._clock
        return Health(
            self.project,
            self._tree,
            self.knowledge,
            self.checking,
            self.drifting,
            self._proposals,
            self.inbox,
            Logs(self.project.root, journal, self.usage, signals, self.excusing, clock),
            Gaps(self._tree, signals, self.searching, clock),
        )

    @service
    def drifting(self) -> "Drifting":
        from stillroom.workspace.drifting import Drifting

        return Drifting(self.project, self._tree, self.knowledge, self._proposals)

    @service
    def evolving(self) -> "Evolving":
        from stillroom.workspace.evolving import Evolving

        return Evolving(
            self._gateway, self._proposals, self.inbox, self.drifting, self.health, self.trials
        )

    def close(self) -> None:
        if self._has_built("searching"):
            self.searching.close()
        super().close()

"""Memory, search, and what agents are told."""

from typing import TYPE_CHECKING

from stillroom.workspace.wiring.recipes import RecipeServices
from stillroom.workspace.wiring.service import service

if TYPE_CHECKING:
    from stillroom.memory.conversations import Conversations
    from stillroom.memory.store import MemoryStore
    from stillroom.memory.usage import Usage
    from stillroom.workspace.memory.memories import Memories
    from stillroom.workspace.memory.past_chats import PastChats
    from stillroom.workspace.memory.purging import Purging
    from stillroom.workspace.persona.sources import OwnSources
    from stillroom.workspace.search.enquiries import Enquiries
    from stillroom.workspace.search.searching import Searching
    from stillroom.workspace.sessions.priming import Priming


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
        from stillroom.workspace.search.searching import Searching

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
        from stillroom.workspace.memory.memories import Memories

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
        from stillroom.workspace.memory.purging import Purging

        return Purging(self.project, self._gateway, self._library, self.searching)

    @service
    def priming(self) -> "Priming":
        from stillroom.workspace.sessions.priming import Priming

        return Priming(self.project.root, self._library, self.searching, self.memories)

    @service
    def conversations(self) -> "Conversations":
        from stillroom.memory.conversations import Conversations

        return Conversations(self.project.state_folder / "conversations", self._clock)

    @service
    def past_chats(self) -> "PastChats":
        from stillroom.workspace.memory.past_chats import PastChats

        return PastChats(
            self.project,
            self._records,
            self.memory_store,
            self.memories,
            self._library,
            lambda: self.skill_feedback,
        )

    @service
    def own_sources(self) -> "OwnSources":
        from stillroom.workspace.persona.sources import OwnSources

        return OwnSources(self.project.state_folder.parent, self._library.shelf)

    @service
    def enquiries(self) -> "Enquiries":
        from stillroom.workspace.search.enquiries import Enquiries

        return Enquiries(self.searching, self.signal_log)

    def close(self) -> None:
        if self._has_built("searching"):
            self.searching.close()
        super().close()

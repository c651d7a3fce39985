"""Builds one project's services. The window, the command line and MCP all start here."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from stillroom.core.clock import Clock, system_clock
from stillroom.core.gateway import Gateway
from stillroom.core.outside_edits import OutsideEdits
from stillroom.core.project import find_project
from stillroom.core.proposals import Proposals
from stillroom.core.records import Records
from stillroom.core.reversals import Reversals
from stillroom.core.signals import SignalBus
from stillroom.core.state import open_state
from stillroom.delivery.delivery import Delivery
from stillroom.delivery.formats import part_formats
from stillroom.memory.signal_log import SignalLog
from stillroom.source.tree import SourceTree
from stillroom.workspace.activity import Activity
from stillroom.workspace.checking import Checking
from stillroom.workspace.connecting import Connecting
from stillroom.workspace.excusing import Excusing
from stillroom.workspace.guard_runs import GuardRuns
from stillroom.workspace.history import History
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.knowledge import Knowledge
from stillroom.workspace.knowledge_files import validate_file
from stillroom.workspace.library import Library
from stillroom.workspace.operator import Operator
from stillroom.workspace.own_commands import OwnCommands
from stillroom.workspace.rendering import Rendering
from stillroom.workspace.rule_file_copies import RuleFileCopies
from stillroom.workspace.watching import Watching

if TYPE_CHECKING:
    from stillroom.memory.conversations import Conversations
    from stillroom.memory.store import MemoryStore
    from stillroom.memory.usage import Usage
    from stillroom.workspace.conversing import Conversing
    from stillroom.workspace.fixing import Fixing
    from stillroom.workspace.forging import Forging
    from stillroom.workspace.mapping import Mapping
    from stillroom.workspace.memories import Memories
    from stillroom.workspace.past_chats import PastChats
    from stillroom.workspace.priming import Priming
    from stillroom.workspace.purging import Purging
    from stillroom.workspace.scanning import Scanning
    from stillroom.workspace.searching import Searching
    from stillroom.workspace.suggesting import Suggesting
    from stillroom.workspace.toolbox import Toolbox
    from stillroom.workspace.widgets import Widgets
    from stillroom.workspace.wiki_writing import WikiWriting


class Workspace:
    """Its services are synchronous, and safe to call from several threads."""

    def __init__(self, folder: Path, clock: Clock = system_clock) -> None:
        project = self.project = find_project(folder)
        self.signals = SignalBus()
        self.watching = Watching(project, self.signals)

        self._state = open_state(project.state_folder)
        self._proposals = Proposals(self._state)
        records = self._records = Records(self._state)
        self._clock = clock
        delivery = Delivery(project.root, records, project.worktree)
        validators = {"recipe": validate_file, "skill": validate_file}
        gateway = self._gateway = Gateway(
            project, self._state, self.signals, delivery, part_formats(), validators, clock
        )
        library = self._library = Library(project, OutsideEdits(gateway, project))
        self.rendering = Rendering(delivery, gateway, library, RuleFileCopies(project))
        operator = self._operator = Operator(gateway, library, self.rendering)
        self._tree = SourceTree(project.root, project.cache_folder)

        runs = GuardRuns(self._state, project.worktree, clock)
        self.checking = Checking(library, self._tree, runs, project.cache_folder)
        self.excusing = Excusing(self._tree, self.checking, records, operator, clock)
        self.knowledge = Knowledge(project.root, library, operator, self.checking)
        self.inbox = Inbox(
            project.root, self._proposals, records, self.knowledge, self.excusing, operator, clock
        )
        self.history = History(gateway, Reversals(gateway, project), library, operator)
        self.activity = Activity(project.state_folder, clock)
        self.connections = Connecting(project.root, delivery, library, operator, self.activity)
        self.own_commands = OwnCommands(project.root, gateway.journal)
        self.signal_log = SignalLog(project.state_folder / "signals", self.signals, clock)

    # These import much that the other commands never need.

    @cached_property
    def fixing(self) -> "Fixing":
        from stillroom.workspace.fixing import Fixing

        return Fixing(self._tree, self.checking, self._operator)

    @cached_property
    def mapping(self) -> "Mapping":
        from stillroom.workspace.mapping import Mapping

        return Mapping(self._tree, self._library)

    @cached_property
    def memory_store(self) -> "MemoryStore":
        from stillroom.memory.store import MemoryStore

        return MemoryStore(self._records)

    @cached_property
    def usage(self) -> "Usage":
        from stillroom.memory.usage import Usage

        return Usage(self._state, self._clock)

    @cached_property
    def searching(self) -> "Searching":
        from stillroom.workspace.searching import Searching

        return Searching(self.project, self._library, self.memory_store, self.usage, self._clock)

    @cached_property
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

    @cached_property
    def purging(self) -> "Purging":
        from stillroom.workspace.purging import Purging

        return Purging(self.project, self._gateway, self._library, self.searching)

    @cached_property
    def priming(self) -> "Priming":
        from stillroom.workspace.priming import Priming

        return Priming(self._library, self.searching, self.memories)

    @cached_property
    def conversations(self) -> "Conversations":
        from stillroom.memory.conversations import Conversations

        return Conversations(self.project.state_folder / "conversations", self._clock)

    @cached_property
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

    @cached_property
    def past_chats(self) -> "PastChats":
        from stillroom.workspace.past_chats import PastChats

        return PastChats(self.project, self._records, self.memory_store, self.memories)

    @cached_property
    def scanning(self) -> "Scanning":
        from stillroom.workspace.scanning import Scanning

        return Scanning(
            self._tree, self._gateway, self._proposals, self.knowledge, self.inbox, self.checking
        )

    @cached_property
    def suggesting(self) -> "Suggesting":
        from stillroom.workspace.suggesting import Suggesting

        return Suggesting(
            self.project,
            self._tree,
            self._gateway,
            self._proposals,
            self.knowledge,
            self.inbox,
            self.checking,
        )

    @cached_property
    def wiki(self) -> "WikiWriting":
        from stillroom.workspace.wiki_writing import WikiWriting

        return WikiWriting(self._tree, self.mapping, self._library, self._operator)

    @cached_property
    def toolbox(self) -> "Toolbox":
        from stillroom.workspace.readings import Readings
        from stillroom.workspace.toolbox import Toolbox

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

    @cached_property
    def widgets(self) -> "Widgets":
        from stillroom.forge.widget_data import FILE_NAME, WidgetData
        from stillroom.workspace.widget_gates import WidgetGates
        from stillroom.workspace.widgets import Widgets

        data = WidgetData(self.project.state_folder / FILE_NAME, self._clock)
        gates = WidgetGates(self.toolbox, data, self.suggesting, self.inbox, self._gateway)
        return Widgets(self._records, self._operator, gates, data)

    @cached_property
    def forging(self) -> "Forging":
        from stillroom.workspace.forge_cards import ForgeCards
        from stillroom.workspace.forging import Forging

        cards = ForgeCards(self._records, self._gateway, self._proposals, self.inbox)
        return Forging(self.widgets, self.toolbox, cards, self.signal_log)

    def close(self) -> None:
        if "widgets" in vars(self):
            self.widgets.close()
        if "searching" in vars(self):
            self.searching.close()
        self.signal_log.flush()
        self._tree.close()
        self.activity.close()
        self._library.close()
        self._records.close()
        self._state.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

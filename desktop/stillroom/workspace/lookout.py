"""What the tray knows of each project in use, and what is new there since its last look."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.journal import Operation
from stillroom.core.project import Project
from stillroom.workspace.history import Mark
from stillroom.workspace.operator import Outcome
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.workspace import Workspace


@dataclass(frozen=True)
class Glance:
    project: Project
    # The titles of the waiting cards by id, best first.
    cards: Mapping[str, str]
    # Those filed since the last look. A card that an undo or a checkout brings back is not new.
    new_cards: frozenset[str]
    # Accepts from a command line with no terminal, made on our watch and not undone, newest first.
    scripted_accepts: tuple[Operation, ...]
    next_undo: Operation | None
    journal: Mark
    connected_ides: tuple[str, ...]
    watched_paths: frozenset[str]


class Lookout:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._lock = threading.Lock()
        self._has_begun = False
        self._known_cards: set[str] = set()
        self._begun_at = Mark()

    def begin(self) -> None:
        """Whatever is there now is not news. Only the first call counts."""
        if self._has_begun:
            return
        with self._lock:
            if not self._has_begun:
                with self.workspace.knowledge.one_look():
                    self._note_what_is_there()

    def look(self) -> Glance:
        workspace, project = self.workspace, self.workspace.project
        if not project.root.is_dir():
            raise NotFoundError(f"{project.root} is gone.")
        self.begin()
        with workspace.knowledge.one_look():
            cards, timeline = self._waiting(), workspace.history.timeline()
        if (recent := timeline.since(self._begun_at)) is None:
            recent, self._begun_at = (), timeline.mark
        clients = workspace.connections.clients()
        # A build may write in the root all day long, and that changes no card.
        paths = set(workspace.watching.paths()) - {project.root}
        new_cards = frozenset(cards.keys() - self._known_cards)
        self._known_cards.update(new_cards)
        return Glance(
            project=project,
            cards=cards,
            new_cards=new_cards,
            scripted_accepts=tuple(filter(self._is_scripted_accept, recent)),
            next_undo=timeline.next_undo,
            journal=timeline.mark,
            connected_ides=tuple(client.name for client in clients if client.connected),
            watched_paths=frozenset(map(str, paths)),
        )

    def take_back(self, door: Door, operation: Operation) -> Outcome:
        """Undoes this very operation, whatever has happened since it was offered."""
        history = self.workspace.history
        # After a revert, the next undo would take back the revert instead of going further back.
        if history.timeline().next_undo == operation:
            return history.undo(door)
        return history.revert(door, operation.id)

    def _note_what_is_there(self) -> None:
        inbox = self.workspace.inbox
        self._known_cards = set(self._waiting())
        self._known_cards.update(inbox.decisions(), inbox.ever_accepted())
        self._begun_at = self.workspace.history.timeline().mark
        self._has_begun = True

    def _waiting(self) -> dict[str, str]:
        """A trial is silent, so its card is news only once it is over."""
        cards = (card.proposal for card in self.workspace.inbox.cards() if not card.is_on_trial)
        return {proposal.id: proposal.title for proposal in cards}

    def _is_scripted_accept(self, operation: Operation) -> bool:
        return (
            (operation.door, operation.action) == (Door.SCRIPT, Action.ACCEPT)
            and operation.worktree == self.workspace.project.worktree
            and not operation.undone
        )


class WatchedWorkspaces(Workspaces):
    """Posts a Lookout on each project that any door opens, and reports it on that door's thread."""

    def __init__(self) -> None:
        super().__init__()
        self.on_opened: Callable[[Lookout], None] = lambda lookout: None
        self._lookouts: dict[Project, Lookout] = {}

    def open(self, folder: Path) -> Workspace:
        workspace = super().open(folder)
        lookout = self._lookouts.setdefault(workspace.project, Lookout(workspace))
        # Before the door acts, since an agent's very first call may file a card.
        with suppress(StillroomError, OSError):
            lookout.begin()
        self.on_opened(lookout)
        return workspace

    def _let_go(self, project: Project) -> None:
        super()._let_go(project)
        self._lookouts.pop(project, None)

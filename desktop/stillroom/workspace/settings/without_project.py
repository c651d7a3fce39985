"""The user's settings can be changed while no project is open. That has a Gateway of its own."""

from collections.abc import Callable
from contextlib import closing

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.layout import WITHOUT_PROJECT, stillroom_home
from stillroom.core.project import MAIN_WORKTREE, Project
from stillroom.core.signals import SignalBus
from stillroom.core.state import open_state
from stillroom.workspace.operator import Outcome
from stillroom.workspace.settings.configuring import Configuring


def configuring_without_project() -> Configuring:
    return Configuring(None, _submit)


class _NoClients:
    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        return None


def _submit(door: Door, build: Callable[[], Change]) -> Outcome:
    folder = stillroom_home() / WITHOUT_PROJECT
    try:
        for each in (folder.parent, folder):
            each.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise StillroomError(
            f"Cannot write to {folder}: {error.strerror}.",
            "Set STILLROOM_HOME to a folder that you can write to.",
        ) from error
    project = Project(folder, WITHOUT_PROJECT, MAIN_WORKTREE, folder, None, WITHOUT_PROJECT)
    with closing(open_state(folder)) as state:
        gateway = Gateway(project, state, SignalBus(), _NoClients(), {}, {})
        with gateway.exclusive():
            change = build()
            if not change.edits:
                return Outcome(None)
            return Outcome(gateway.submit(door, Action.CONFIGURE, change), tuple(change.paths))

"""The projects that an editor's files belong to. Everything here may be slow."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygls.uris import to_fs_path

from stillroom.bridge.lsp.rule_watch import RuleWatch
from stillroom.core.errors import StillroomError
from stillroom.workspace.guard.buffers import Buffer, project_folder_of
from stillroom.workspace.guard.inspecting import Inspection, inspect
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.workspace import Workspace


class Place(NamedTuple):
    workspace: Workspace
    path: str


class Projects:
    """For use from one thread. The callbacks are called off the event loop."""

    def __init__(
        self, on_rules_changed: Callable[[Path], object], warn: Callable[[str], object]
    ) -> None:
        self._on_rules_changed = on_rules_changed
        self._warn = warn
        self._workspaces = Workspaces()
        self._watches: dict[Path, RuleWatch] = {}
        self._faults: dict[Path, frozenset[str]] = {}

    def place_of(self, uri: str) -> Place | None:
        """None for a file in no project, and for a buffer that is no file."""
        name = to_fs_path(uri)
        if not name or "\0" in name:
            return None
        file = Path(os.path.realpath(name))
        folder = project_folder_of(file)
        if folder is None:
            return None
        workspace = self._workspaces.open(folder)
        return Place(workspace, workspace.project.relative(file))

    def inspect(self, workspace: Workspace, buffer: Buffer) -> Inspection:
        root = workspace.project.root
        self._keep_watching(root)
        inspection = inspect(workspace, buffer)
        if inspection.faults is not None:
            # A broken Recipe checks nothing, which must not look like a pass.
            for fault in sorted(inspection.faults - self._faults.get(root, frozenset())):
                self._warn(fault)
            self._faults[root] = inspection.faults
        return inspection

    def close(self) -> None:
        for watch in self._watches.values():
            watch.close()
        self._workspaces.close()

    def _keep_watching(self, root: Path) -> None:
        if root not in self._watches:
            self._watches[root] = RuleWatch(root, partial(self._on_rules_changed, root))
        try:
            self._watches[root].renew()
        except StillroomError as error:
            self._warn(str(error))

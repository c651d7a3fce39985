"""The open projects of a process that serves several, each opened once for all its doors."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.errors import CancelledError

if TYPE_CHECKING:
    from stillroom.core.project import Project
    from stillroom.workspace.workspace import Workspace


class Workspaces:
    """Owns what it opens: whoever asks for a workspace never closes it."""

    def __init__(self) -> None:
        self._open: dict[Project, Workspace] = {}
        self._lock = threading.Lock()
        self._is_closed = False

    def open(self, folder: Path) -> "Workspace":
        # An IDE lists the tools long before it calls one, and should not wait for these.
        from stillroom.core.project import find_project
        from stillroom.workspace.workspace import Workspace

        # Asked every time, since a folder can be cloned anew while the app runs.
        project = find_project(folder)
        with self._lock:
            if self._is_closed:
                raise CancelledError("Stillroom is quitting.")
            if project not in self._open:
                for gone in [each for each in self._open if _is_gone(each, project)]:
                    self._let_go(gone)
                workspace = Workspace(project.root)
                # Opening it may have taken up an imported state.
                project = workspace.project
                self._open[project] = workspace
            return self._open[project]

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            while self._open:
                self._open.popitem()[1].close()

    def _let_go(self, project: "Project") -> None:
        """Not closed, since a door may still hold it. Its files close with its last holder."""
        del self._open[project]


def _is_gone(known: "Project", new: "Project") -> bool:
    return known.root == new.root or not known.root.is_dir()

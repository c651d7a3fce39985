"""The projects in use, watched for the tray and reviewed as they change. None needs a page."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from stillroom.bridge.host import Visitor
from stillroom.core.actors import Door
from stillroom.core.errors import StillroomError
from stillroom.core.journal import Operation
from stillroom.core.project import Project, known_projects, project_around
from stillroom.ui.tray.reviewer import Reviewer
from stillroom.ui.watcher import Watcher
from stillroom.ui.worker import Worker
from stillroom.workspace.lookout import Glance, Lookout, WatchedWorkspaces

_log = logging.getLogger(__name__)


class Projects(QObject):
    changed = Signal()
    # A fresh Glance.
    glanced = Signal(object)
    # The Project, and the Outcome of an undo there.
    undone = Signal(object, object)
    # The Project whose Recipes have been held against its code.
    reviewed = Signal(object)
    # The StillroomError of a review that failed.
    unreviewed = Signal(object)
    # An exception from something that the person asked for.
    failed = Signal(object)
    _opened = Signal(object)

    def __init__(self, workspaces: WatchedWorkspaces, parent: QObject) -> None:
        super().__init__(parent)
        self.glances: dict[Project, Glance] = {}
        # What each running IDE calls itself, and its project if it was started in one.
        self.visits: list[tuple[str, Project | None]] = []
        self._workspaces = workspaces
        self._worker = Worker(self)
        self._watched: dict[Project, tuple[Lookout, Watcher]] = {}
        self._reviewers: dict[Project, Reviewer] = {}
        self._stopping: list[Future[None]] = []
        # The projects that are being looked at, and whether each has changed again meanwhile.
        self._looking: dict[Project, bool] = {}
        self._opened.connect(self._adopt, Qt.ConnectionType.QueuedConnection)
        workspaces.on_opened = self._opened.emit

    @property
    def is_busy(self) -> bool:
        watchers = (watcher for _, watcher in self._watched.values())
        reviews = any(reviewer.is_busy for reviewer in self._reviewers.values())
        return self._worker.is_busy or reviews or any(each.is_gathering for each in watchers)

    @property
    def awaits_review(self) -> bool:
        return any(reviewer.is_waiting for reviewer in self._reviewers.values())

    def watch(self, folder: Path | None) -> None:
        """With no folder, the project that was used last, if there is one."""

        def open_it() -> None:
            if chosen := folder or next(iter(known_projects()), None):
                self._workspaces.open(chosen)

        self._worker.run(open_it, lambda _: None, self.failed.emit)

    def welcome(self, visitors: Sequence[Visitor]) -> None:
        def show(visits: list[tuple[str, Project | None]]) -> None:
            self.visits = visits
            self.changed.emit()

        self._worker.run(
            lambda: [(each.client, self._project_of(each.folder)) for each in visitors],
            show,
            self.failed.emit,
        )

    def refresh(self) -> None:
        for project in self._watched:
            self._look(project)

    def review_soon(self, project: Project) -> None:
        if reviewer := self._reviewers.get(project):
            reviewer.review_soon()

    def undo(self, project: Project, operation: Operation) -> None:
        lookout, _ = self._watched[project]
        self._worker.run(
            lambda: lookout.take_back(Door.WINDOW, operation),
            partial(self.undone.emit, project),
            self.failed.emit,
        )

    def stop(self) -> list[Future[None]]:
        self._workspaces.on_opened = lambda lookout: None
        reviews = (reviewer.stop() for reviewer in self._reviewers.values())
        return [self._worker.stop(), *reviews, *self._stopping]

    def _project_of(self, folder: Path) -> Project | None:
        try:
            return self._workspaces.open(folder).project if project_around(folder) else None
        except StillroomError:
            return None

    def _adopt(self, lookout: Lookout) -> None:
        project = lookout.workspace.project
        if project in self._watched:
            return
        # A folder that was cloned anew is another project.
        for replaced in [each for each in self._watched if each.root == project.root]:
            self._forget(replaced)
        watcher = Watcher(self)
        watcher.changed.connect(partial(self._look, project))
        self._watched[project] = lookout, watcher
        self._look(project)

    def _look(self, project: Project) -> None:
        if project in self._looking:
            self._looking[project] = True
        elif project in self._watched:
            self._looking[project] = False
            lookout, _ = self._watched[project]
            self._worker.run(lookout.look, self._show, partial(self._give_up, project))

    def _show(self, glance: Glance) -> None:
        project = glance.project
        if self._looking.pop(project):
            self._look(project)
        if project in self._watched:
            _, watcher = self._watched[project]
            watcher.watch(glance.watched_paths)
            self._review_if_due(glance)
            self.glances[project] = glance
            self.glanced.emit(glance)
            self.changed.emit()

    def _review_if_due(self, glance: Glance) -> None:
        """At first sight, and after an operation. The cards that a review files are none."""
        project = glance.project
        if project not in self._reviewers:
            lookout, _ = self._watched[project]
            reviewer = self._reviewers[project] = Reviewer(lookout.workspace, self)
            reviewer.reviewed.connect(partial(self.reviewed.emit, project))
            reviewer.failed.connect(self.unreviewed)
        elif glance.journal != self.glances[project].journal:
            self.review_soon(project)

    def _give_up(self, project: Project, error: Exception) -> None:
        """Nobody asked, so nobody is disturbed. It is watched again when it is next used."""
        del self._looking[project]
        trace = None if isinstance(error, StillroomError) else error
        _log.error("stopped watching %s: %s", project.root, error, exc_info=trace)
        self._forget(project)

    def _forget(self, project: Project) -> None:
        if project in self._watched:
            _, watcher = self._watched.pop(project)
            watcher.deleteLater()
            if reviewer := self._reviewers.pop(project, None):
                self._stopping.append(reviewer.stop())
                reviewer.deleteLater()
            self.glances.pop(project, None)
            self.changed.emit()

"""One open project. Pages reach its workspace only through here, and so never on the UI thread."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from stillroom.core.actors import Door
from stillroom.core.layout import WIKI_FOLDER
from stillroom.core.progress import Progress
from stillroom.ui.asking.work import AgentWork
from stillroom.ui.long_work import draw_map, scan
from stillroom.ui.snapshot import Snapshot, take_snapshot
from stillroom.ui.watcher import Watcher
from stillroom.ui.worker import Job, LatestOnly, OnError, Worker
from stillroom.workspace.apart import run_apart
from stillroom.workspace.operator import Outcome
from stillroom.workspace.workspace import Workspace

Result = TypeVar("Result")

_LOOK_UP_PAUSE_MILLISECONDS = 40


class Session(QObject):
    # The new Snapshot.
    refreshed = Signal(object)
    # The Outcome, and the page's words for it, if any.
    performed = Signal(object, str)
    # An Operation that a command line with no terminal has just made.
    scripted = Signal(object)
    # An IDE has been answered, by this process or another.
    asked = Signal()
    # An exception that no page has dealt with.
    failed = Signal(object)
    # The person follows a link: to a card or a memory, by its id, or to a Recipe, by its path.
    card_wanted = Signal(str)
    memory_wanted = Signal(str)
    recipe_wanted = Signal(str)
    # To Settings, with the failure that is to be mended there.
    settings_wanted = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject, *, is_safe: bool) -> None:
        super().__init__(parent)
        # In safe mode no widget runs.
        self.is_safe = is_safe
        self.project = workspace.project
        self.snapshot: Snapshot | None = None
        self.scan = Job(partial(run_apart, scan, self.project.root), self)
        self.guard = Job(partial(_check_everything, workspace), self)
        self.map = Job(partial(run_apart, draw_map, self.project.root), self)
        # An operation, but one that reads all the code first, and so must not hold up the others.
        self.wiki = Job(lambda progress: workspace.wiki.write(Door.WINDOW, progress), self)
        self.model_download = Job(partial(_set_up_meaning, workspace), self)
        self.past_chats = Job(lambda progress: workspace.past_chats.preview(progress), self)
        self._embedding = Job(lambda progress: workspace.searching.embed_in_background(), self)
        self._jobs = (
            self.scan,
            self.guard,
            self.map,
            self.wiki,
            self.model_download,
            self.past_chats,
            self._embedding,
        )
        self.trial = LatestOnly(self)
        self.agent = AgentWork(workspace, self)

        self._workspace = workspace
        self._worker = Worker(self)
        self._examiner = Worker(self)
        self._look_ups = LatestOnly(self, _LOOK_UP_PAUSE_MILLISECONDS)
        self._watcher = Watcher(self)
        self._activity_watcher = Watcher(self)
        self._is_refreshing = False
        self._is_stale = False

        self._watcher.changed.connect(self.refresh)
        self._activity_watcher.changed.connect(self.asked)
        self.scan.finished.connect(self.refresh)
        self.wiki.finished.connect(self._announce_wiki)
        for job in self._jobs:
            job.failed.connect(self.failed)

    @property
    def is_busy(self) -> bool:
        jobs_run = any(job.is_running for job in self._jobs) or self.trial.is_busy
        is_gathering = self._watcher.is_gathering or self._activity_watcher.is_gathering
        reads = self._worker.is_busy or self._examiner.is_busy or self._look_ups.is_busy
        return jobs_run or self.agent.is_busy or reads or is_gathering

    def read(
        self,
        work: Callable[[Workspace], Result],
        done: Callable[[Result], None],
        failed: OnError | None = None,
    ) -> None:
        self._worker.run(lambda: work(self._workspace), done, failed or self.failed.emit)

    def examine(
        self,
        work: Callable[[Workspace], Result],
        done: Callable[[Result], None],
        failed: OnError | None = None,
    ) -> None:
        """Reads what may be slow, on a thread where no operation waits behind it."""
        self._examiner.run(lambda: work(self._workspace), done, failed or self.failed.emit)

    def attempt(
        self,
        work: Callable[[Workspace, Progress], Result],
        done: Callable[[Result], None],
        failed: OnError,
    ) -> None:
        """Reads on a thread of its own, after a pause. Only the latest attempt is answered."""
        self.trial.request(partial(work, self._workspace), done, failed)

    def look_up(self, work: Callable[[Workspace], Result], done: Callable[[Result], None]) -> None:
        """As `attempt`, for a search that keeps up with the typing."""
        self._look_ups.request(lambda progress: work(self._workspace), done, self.failed.emit)

    def perform(
        self,
        operation: Callable[[Workspace], Outcome],
        message: str = "",
        *,
        done: Callable[[], None] = lambda: None,
        failed: OnError | None = None,
    ) -> None:
        """Runs one of the person's operations, announces it, and redraws."""

        def succeed(outcome: Outcome) -> None:
            self.refresh()
            done()
            self.performed.emit(outcome, message)

        def fail(error: Exception) -> None:
            self.refresh()
            (failed or self.failed.emit)(error)

        self.read(operation, succeed, fail)

    def undo(self) -> None:
        self.perform(lambda workspace: workspace.history.undo(Door.WINDOW))

    def redo(self) -> None:
        self.perform(lambda workspace: workspace.history.redo(Door.WINDOW))

    def revert(self, operation_id: int) -> None:
        self.perform(lambda workspace: workspace.history.revert(Door.WINDOW, operation_id))

    def refresh(self) -> None:
        if self._is_refreshing:
            self._is_stale = True
            return
        self._is_refreshing, self._is_stale = True, False
        previous = self.snapshot
        self.read(lambda workspace: take_snapshot(workspace, previous), self._show, self._give_up)

    def close(self) -> Future[None]:
        """Cancels long jobs. Operations that were asked for are still made."""
        jobs = [*(job.stop() for job in self._jobs), self.trial.stop(), *self.agent.stop()]
        jobs += [self._examiner.stop(), self._look_ups.stop()]

        def finish() -> None:
            wait(jobs)

        return self._worker.stop(finish)

    def _announce_wiki(self, outcome: Outcome) -> None:
        self.refresh()
        self.performed.emit(
            outcome, self.tr("Wrote the wiki in {folder}").format(folder=WIKI_FOLDER)
        )

    def _show(self, snapshot: Snapshot) -> None:
        previous, self.snapshot = self.snapshot, snapshot
        self._end_refresh()
        self._watcher.watch(snapshot.watched_paths)
        self._activity_watcher.watch({snapshot.activity_bell})
        self.refreshed.emit(snapshot)
        if previous:
            if snapshot.timeline.mark != previous.timeline.mark:
                self._embedding.start()
            arrived = snapshot.timeline.since(previous.timeline.mark) or ()
            scripted = [op for op in arrived if op.door is Door.SCRIPT and not op.undone]
            if scripted:
                self.scripted.emit(scripted[0])

    def _give_up(self, error: Exception) -> None:
        self._end_refresh()
        self.failed.emit(error)

    def _end_refresh(self) -> None:
        self._is_refreshing = False
        if self._is_stale:
            self.refresh()


def _check_everything(workspace: Workspace, progress: Progress) -> object:
    from stillroom.workspace.guard.overview import take_overview

    return take_overview(workspace.project.root, workspace.checking, workspace.excusing, progress)


def _set_up_meaning(workspace: Workspace, progress: Progress) -> None:
    from stillroom.workspace.search.embedding_model import install_model

    install_model(progress=progress)
    workspace.searching.catch_up(progress)

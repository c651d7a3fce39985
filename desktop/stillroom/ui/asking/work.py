"""Work that waits for a model. Each kind has a thread of its own, so it holds up nothing else."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from stillroom.agent.cancelling import Cancel
from stillroom.core.progress import Progress
from stillroom.ui.worker import Job
from stillroom.workspace.workspace import Workspace


class CommandRequest:
    """A command that runs only if the person agrees. The job's thread waits for the reply."""

    def __init__(self, command: tuple[str, ...]) -> None:
        self.command = command
        self._is_allowed = False
        self._replied = threading.Event()

    def reply(self, *, is_allowed: bool) -> None:
        if not self._replied.is_set():
            self._is_allowed = is_allowed
            self._replied.set()

    def wait(self) -> bool:
        self._replied.wait()
        return self._is_allowed


@dataclass(frozen=True)
class Audience:
    """The person, as an errand's thread sees them."""

    cancel: Cancel
    progress: Progress
    on_text: Callable[[str], None]
    confirm: Callable[[tuple[str, ...]], bool]


Errand = Callable[[Workspace, Audience], object]


class ModelJob(Job):
    # The next piece of an answer.
    wrote = Signal(str)
    # A CommandRequest.
    command_wanted = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(self._run, parent)
        self._workspace = workspace
        self._errand: Errand = lambda workspace, audience: None
        self._cancel = Cancel()
        self._request: CommandRequest | None = None

    def begin(self, errand: Errand) -> None:
        if not self.is_running:
            self._errand, self._cancel = errand, Cancel()
            self.start()

    def cancel(self) -> None:
        super().cancel()
        self._cancel.cancel()
        if self._request:
            self._request.reply(is_allowed=False)

    def _run(self, progress: Progress) -> object:
        audience = Audience(self._cancel, progress, self._write, self._confirm)
        return self._errand(self._workspace, audience)

    def _write(self, text: str) -> None:
        with self._unless_cancelled():
            self.wrote.emit(text)

    def _confirm(self, command: tuple[str, ...]) -> bool:
        with self._unless_cancelled():
            request = self._request = CommandRequest(command)
            self.command_wanted.emit(request)
        return request.wait()


class AgentWork(QObject):
    """One project's model jobs, and the way from any page to the Ask panel."""

    # The id and the title of a card or a Recipe.
    explanation_wanted = Signal(str, str)
    check_wanted = Signal(str, str)
    deep_scan_wanted = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.answering = ModelJob(workspace, self)
        self.deep_scan = ModelJob(workspace, self)
        # The keyring may wait for a password, and a provider for its timeout.
        self.setup = ModelJob(workspace, self)
        self.jobs = (self.answering, self.deep_scan, self.setup)

    @property
    def is_busy(self) -> bool:
        return any(job.is_running for job in self.jobs)

    def stop(self) -> list[Future[None]]:
        return [job.stop() for job in self.jobs]

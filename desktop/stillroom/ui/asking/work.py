"""Work that waits for a model. Each kind has a thread of its own, so it holds up nothing else."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from stillroom.agent.cancelling import Cancel
from stillroom.core.progress import Progress
from stillroom.forge.questions import QuestionOffered
from stillroom.ui.worker import Job, OnError, Result, Worker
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
    # A question that a widget has filled in, and the widget's id.
    question_offered = Signal(str, str)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.answering = ModelJob(workspace, self)
        self.deep_scan = ModelJob(workspace, self)
        self.testing = ModelJob(workspace, self)
        self.synthesis = ModelJob(workspace, self)
        self.merging = ModelJob(workspace, self)
        self.jobs = (self.answering, self.deep_scan, self.testing, self.synthesis, self.merging)
        self._workspace = workspace
        self._keyring = Worker(self)
        workspace.signals.subscribe(QuestionOffered, self._pass_on)

    @property
    def is_busy(self) -> bool:
        return any(job.is_running for job in self.jobs) or self._keyring.is_busy

    def use_keyring(
        self, work: Callable[[Workspace], Result], done: Callable[[Result], None], failed: OnError
    ) -> None:
        """On a thread of its own, since a locked keyring waits for its password."""
        self._keyring.run(lambda: work(self._workspace), done, failed)

    def cancel(self) -> None:
        for job in self.jobs:
            job.cancel()

    def stop(self) -> list[Future[None]]:
        self._workspace.signals.unsubscribe(QuestionOffered, self._pass_on)
        return [*(job.stop() for job in self.jobs), self._keyring.stop()]

    def _pass_on(self, offer: QuestionOffered) -> None:
        self.question_offered.emit(offer.text, offer.widget)

"""Sends the person's questions to the agent, one at a time, and files each answer in its turn."""

from functools import partial

from PySide6.QtCore import Signal

from stillroom.core.errors import StillroomError
from stillroom.ui.asking.places import Places
from stillroom.ui.asking.transcript import Transcript
from stillroom.ui.asking.turn import Turn
from stillroom.ui.asking.work import Audience, Errand
from stillroom.ui.session import Session
from stillroom.workspace.workspace import Workspace


class Conversation(Transcript):
    # There are turns now, or there are none.
    changed = Signal()

    def __init__(self, session: Session, places: Places) -> None:
        super().__init__()
        self._session, self._places = session, places
        self._job = session.agent.answering
        # The turn that is being answered, unless the conversation was ended meanwhile.
        self._open: Turn | None = None
        self._job.wrote.connect(lambda piece: self._open and self._open.write(piece))
        self._job.finished.connect(lambda answer: self._open and self._open.finish(answer))
        self._job.cancelled.connect(lambda: self._open and self._open.cancel())
        self._job.failed.connect(self._fail)
        # Whichever way it ends, the agent may have filed cards.
        self._job.running_changed.connect(
            lambda is_running: None if is_running else session.refresh()
        )

    def ask(self, question: str) -> None:
        history = [(turn.question, turn.answer) for turn in self.turns if turn.answer]

        def errand(workspace: Workspace, to: Audience) -> object:
            return workspace.assistant.ask(question, history, to.on_text, to.cancel, to.confirm)

        self._begin(question, errand)

    def explain(self, subject_id: str, title: str) -> None:
        self._begin(
            self.tr("Explain “{title}”").format(title=title),
            lambda workspace, to: workspace.assistant.explain(subject_id, to.on_text, to.cancel),
        )

    def write_check(self, subject_id: str, title: str) -> None:
        self._begin(
            self.tr("Write a check for “{title}”").format(title=title),
            lambda workspace, to: workspace.assistant.write_check(subject_id, to.cancel),
        )

    def end(self) -> None:
        self._job.cancel()
        self._open = None
        self.clear()
        self.changed.emit()

    def _begin(self, question: str, errand: Errand, instead_of: Turn | None = None) -> None:
        if self._job.is_running:
            busy = self.tr("An answer is still on its way. Wait for it, or cancel it.")
            self._session.failed.emit(StillroomError(busy))
            return
        if instead_of:
            self.remove(instead_of)
        self._open = Turn(question, self._places, partial(self._begin, question, errand))
        self.add(self._open)
        self.changed.emit()
        self._job.begin(errand)

    def _fail(self, error: Exception) -> None:
        if self._open:
            self._open.fail(error)
        if not isinstance(error, StillroomError):
            self._session.failed.emit(error)

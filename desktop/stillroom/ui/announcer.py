"""Says in the toast what an operation did, with the way to take it back."""

from functools import partial

from PySide6.QtCore import QObject

from stillroom.core.actors import Action
from stillroom.core.journal import Operation
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.widgets.toast import Offer, Toast
from stillroom.workspace.operator import Outcome

UNDO_KEYS, REDO_KEYS = "Ctrl+Z", "Ctrl+Shift+Z"


class Announcer(QObject):
    def __init__(self, session: Session, toast: Toast) -> None:
        super().__init__(toast)
        self._session, self._toast = session, toast
        session.performed.connect(self._announce)
        session.scripted.connect(self._announce_script)

    def _announce(self, outcome: Outcome, message: str) -> None:
        operation = outcome.operation
        if operation is None:
            self._toast.say(self.tr("Nothing changed."), "muted", warnings=outcome.warnings)
            return
        if operation.action in (Action.UNDO, Action.REVERT):
            offer = self._offer(self.tr("Redo"), operation, REDO_KEYS)
        else:
            offer = self._offer(self.tr("Undo"), operation, UNDO_KEYS)
        self._toast.say(message or retold(operation.summary), "good", offer, outcome.warnings)

    def _announce_script(self, operation: Operation) -> None:
        message = self.tr("From a script or an agent’s shell: {summary}")
        offer = self._offer(self.tr("Undo"), operation)
        self._toast.say(message.format(summary=retold(operation.summary)), "warning", offer)

    def _offer(self, label: str, operation: Operation, keys: str = "") -> Offer:
        """The button takes back this very operation, whatever has happened since."""
        return Offer(label, partial(self._session.revert, operation.id), keys)

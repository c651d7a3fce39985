"""The Ask panel, which stands beside any page."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QStackedWidget

from stillroom.agent.providers.provider import Choice, Job
from stillroom.ui.asking.command_prompt import CommandPrompt
from stillroom.ui.asking.composer import Composer
from stillroom.ui.asking.conversation import Conversation
from stillroom.ui.asking.opening import Opening
from stillroom.ui.asking.places import Places
from stillroom.ui.pages.page import header
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.widgets.buttons import IconButton
from stillroom.ui.widgets.labels import ElidedLabel, Label
from stillroom.ui.widgets.layouts import column


class AskPanel(QFrame):
    # The panel asks to be opened, which leaves the focus where it is, or to be closed.
    wanted = Signal(bool)

    def __init__(self, session: Session, places: Places) -> None:
        super().__init__()
        self.setProperty("role", "aside")
        self.setAccessibleName(self.tr("Ask panel"))
        self._session = session
        agent = session.agent
        self.conversation = Conversation(session, places)
        self.composer = Composer(agent.answering)
        self._opening = Opening(
            self.composer.start_with,
            agent.deep_scan_wanted.emit,
            lambda: places.open_settings(None),
        )
        self._body = QStackedWidget()
        self._body.addWidget(self._opening)
        self._body.addWidget(self.conversation)
        self._restart = IconButton(self.tr("New conversation"), "note-pencil", self._start_afresh)
        close = IconButton(self.tr("Close the Ask panel"), "x", lambda: self.wanted.emit(False))
        top = header(Label(self.tr("Ask"), "heading"), ElidedLabel(), self._restart, close)
        prompt = CommandPrompt(agent.answering, session.project.root)
        self.setLayout(column(top, self._body, prompt, self.composer, gap=0, grow=self._body))
        # Clear of the border, which the conversation would paint over.
        self.setContentsMargins(1, 0, 0, 0)
        self.setFocusProxy(self.composer)

        self.composer.sent.connect(self.conversation.ask)
        self.conversation.changed.connect(self._draw)
        agent.answering.command_wanted.connect(lambda: self.wanted.emit(True))
        session.refreshed.connect(self._read_model)
        self._draw()

    def event(self, event: QEvent) -> bool:
        # A letter that is typed in here must never accept the card on the page beside it.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        job = self._session.agent.answering
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif job.is_running:
            job.cancel()
        else:
            self.wanted.emit(False)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._read_model()

    def fill_in(self, question: str, widget_id: str) -> None:
        installed = self._session.snapshot.widgets if self._session.snapshot else ()
        titles = {widget.id: widget.title for widget in installed}
        self.composer.offer(question, titles.get(widget_id, widget_id))

    def _start_afresh(self) -> None:
        self.conversation.end()
        self.setFocus()

    def _draw(self) -> None:
        has_turns = bool(self.conversation.turns)
        self._body.setCurrentWidget(self.conversation if has_turns else self._opening)
        self._restart.setVisible(has_turns)
        self.composer.set_prompt(
            self.tr("Ask a follow-up") if has_turns else self.tr("Ask, or describe a widget")
        )

    def _read_model(self) -> None:
        if self.isVisible():
            self._session.read(
                lambda workspace: workspace.providers.model_for(Job.ASK),
                self._show_model,
                lambda error: self._show_model(None, retold(error)),
            )

    def _show_model(self, choice: Choice | None, problem: str = "") -> None:
        self._opening.show_model(choice, problem)
        self.composer.model.setText(str(choice) if choice else self.tr("No model"))

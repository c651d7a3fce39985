"""The Ask panel's place. The panel is imported and built when it is first needed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from stillroom.ui.asking.places import Places
from stillroom.ui.session import Session
from stillroom.ui.widgets.layouts import column

if TYPE_CHECKING:
    from stillroom.ui.asking.panel import AskPanel


class AskHolder(QWidget):
    # The panel asks to be opened, which leaves the focus where it is, or to be closed.
    wanted = Signal(bool)

    def __init__(self, session: Session, places: Places) -> None:
        super().__init__()
        self._session, self._places = session, places
        self._panel: AskPanel | None = None
        session.agent.explanation_wanted.connect(self._explain)
        session.agent.check_wanted.connect(self._write_check)
        session.agent.question_offered.connect(self._fill_in)

    @property
    def has_typing(self) -> bool:
        return self._panel is not None and self._panel.composer.has_typing

    def end_conversation(self) -> None:
        if self._panel:
            self._panel.conversation.end()

    def setVisible(self, is_visible: bool) -> None:
        if is_visible:
            self._built()
        super().setVisible(is_visible)

    def _built(self) -> "AskPanel":
        if self._panel is None:
            from stillroom.ui.asking.panel import AskPanel

            self._panel = AskPanel(self._session, self._places)
            self._panel.wanted.connect(self.wanted)
            self.setLayout(column(self._panel))
            self.setFocusProxy(self._panel)
        return self._panel

    def _explain(self, subject_id: str, title: str) -> None:
        self._built().conversation.explain(subject_id, title)
        self.wanted.emit(True)

    def _write_check(self, subject_id: str, title: str) -> None:
        self._built().conversation.write_check(subject_id, title)
        self.wanted.emit(True)

    def _fill_in(self, question: str, widget_id: str) -> None:
        self._built().fill_in(question, widget_id)
        self.wanted.emit(True)

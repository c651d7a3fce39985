"""What the built-in agent can do with one card or Recipe."""

from PySide6.QtWidgets import QWidget

from stillroom.ui.session import Session
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import tooltip
from stillroom.ui.widgets.layouts import row


class AgentButtons(QWidget):
    """The answer comes in the Ask panel. Hidden while there is no subject."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._subject = "", ""
        explain = Button(
            self.tr("Explain"),
            lambda: session.agent.explanation_wanted.emit(*self._subject),
            role="quiet",
            glyph="sparkle",
        )
        explain.setToolTip(tooltip(self.tr("Ask your model what this means, and why it holds")))
        self._write_check = Button(
            self.tr("Write a check"),
            lambda: session.agent.check_wanted.emit(*self._subject),
            role="quiet",
            glyph="sparkle",
        )
        self._write_check.setToolTip(
            tooltip(self.tr("Have your model propose a check, so that Guard can enforce this"))
        )
        self.setLayout(row(explain, self._write_check, gap=0))
        self.hide()

    def set_subject(self, subject_id: str, title: str, can_have_check: bool) -> None:
        """The id is a card's or a Recipe's, or empty for none."""
        self._subject = subject_id, title
        self._write_check.setVisible(can_have_check)
        self.setVisible(bool(subject_id))

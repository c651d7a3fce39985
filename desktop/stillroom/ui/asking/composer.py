"""Where a question is written. Only the person sends it, whoever filled it in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame

from stillroom.ui.asking.work import ModelJob
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import ElidedLabel, Glyph, Label, tooltip
from stillroom.ui.widgets.layouts import column, frame, row
from stillroom.ui.widgets.source_edit import TextBox

_FEWEST_LINES, _MOST_LINES = 2, 8
# About three lines.
_PREVIEW_PIXELS = 720


class _QuestionBox(TextBox):
    """Grows with its text. Enter sends, and Shift+Enter starts a new line."""

    entered = Signal()

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Question"))
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif not event.isAutoRepeat():
            self.entered.emit()

    def _fit(self) -> None:
        # A plain text's layout measures its height in lines.
        lines = min(max(round(self.document().size().height()), _FEWEST_LINES), _MOST_LINES)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + LARGE + SMALL)


class Composer(QFrame):
    sent = Signal(str)

    def __init__(self, job: ModelJob) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._job = job
        # What a widget has put in the box, and what one would put there.
        self._filled = self._held = ""

        self._box = _QuestionBox()
        self._origin = Label(role="small", wrap=True)
        self._preview = Label(wrap=True)
        self._use = Button(self.tr("Use it"), self._use_held)
        self._dismiss = IconButton(self.tr("Dismiss the question"), "x", self._withdraw_offer)
        items = (Glyph("puzzle-piece"), self._origin, self._use, self._dismiss)
        self._offer = frame(column(row(*items, grow=self._origin), self._preview, gap=TINY))
        self._offer.hide()
        self.model = ElidedLabel(role="small")
        self._send = Button(self.tr("Send"), self._send_question, role="primary")
        self._cancel = Button(self.tr("Cancel"), job.cancel)
        for button, hint in ((self._send, "↵"), (self._cancel, "Esc")):
            button.setProperty("hinted", True)
            button.set_hint(hint)
        buttons = row(self.model, self._send, self._cancel, grow=self.model)
        self.setLayout(column(self._offer, self._box, buttons, margins=(LARGE, MEDIUM)))
        self.setFocusProxy(self._box)

        self._box.entered.connect(self._send_question)
        self._box.textChanged.connect(self._draw)
        job.running_changed.connect(self._draw)
        self._draw()

    @property
    def has_typing(self) -> bool:
        """Whether the box holds anything of the person's."""
        return self._box.text().strip() not in ("", self._filled)

    def set_prompt(self, prompt: str) -> None:
        self._box.setPlaceholderText(prompt)

    def start_with(self, words: str) -> None:
        """Adds the words to the person's own, if there are any."""
        if self.has_typing:
            self._box.moveCursor(QTextCursor.MoveOperation.End)
            self._box.insertPlainText("\n")
        else:
            self._box.clear()
        self._box.insertPlainText(words)
        self.setFocus()

    def offer(self, question: str, widget_title: str) -> None:
        """Fills an empty box only, so what the person has read there is what Enter sends."""
        in_box = self._box.text().strip()
        if question == in_box:
            return
        if in_box:
            self._held = question
            origin = self.tr("“{widget}” suggests:")
        else:
            self._filled, self._held = question, ""
            self._box.insertPlainText(question)
            origin = self.tr("Filled in by “{widget}”. Nothing is sent until you send it.")
        self._origin.setText(origin.format(widget=widget_title))
        self._preview.setText(
            self.fontMetrics().elidedText(question, Qt.TextElideMode.ElideRight, _PREVIEW_PIXELS)
        )
        self._preview.setToolTip(tooltip(question))
        for part in (self._preview, self._use, self._dismiss):
            part.setVisible(bool(self._held))
        self._offer.show()

    def _use_held(self) -> None:
        self.start_with(self._held)
        self._filled = self._held
        self._withdraw_offer()

    def _withdraw_offer(self) -> None:
        self._held = ""
        self._offer.hide()

    def _send_question(self) -> None:
        question = self._box.text().strip()
        if question and not self._job.is_running:
            self._box.clear()
            self.sent.emit(question)

    def _draw(self) -> None:
        is_empty = not self._box.text().strip()
        if is_empty and not self._held:
            self._offer.hide()
        self._send.setEnabled(not is_empty)
        self._send.setVisible(not self._job.is_running)
        self._cancel.setVisible(self._job.is_running)

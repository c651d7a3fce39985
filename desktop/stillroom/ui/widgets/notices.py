"""What a page says about its state: a notice, the progress of a job, or that it is empty."""

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Glyph, Label, dotted, without_backticks
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.ui.worker import Job


class Notice(QFrame):
    """A strip across the page. It is hidden while it has nothing to say."""

    def __init__(self, glyph: str, tone: Tone, *buttons: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setProperty("tone", tone)
        self._label = Label(wrap=True)
        items = (Glyph(glyph, tone), self._label, *buttons)
        self.setLayout(row(*items, gap=MEDIUM, margins=(LARGE, SMALL), grow=self._label))
        self.hide()

    @property
    def text(self) -> str:
        return self._label.text()

    def say(self, text: str) -> None:
        self._label.setText(retold(text))
        self.setVisible(bool(text))


class Remark(QWidget):
    """A line of words with an icon, on how something went. Hidden until it has any."""

    def __init__(self) -> None:
        super().__init__()
        self._glyph = Glyph("info")
        self._label = Label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = row(self._glyph, self._label, gap=MEDIUM, grow=self._label)
        layout.setAlignment(self._glyph, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, tone: Tone, glyph: str) -> None:
        text = retold(text)
        self._glyph.change(glyph, tone)
        self._label.setText(without_backticks(text))
        self.show()
        if tone != "muted":
            announce(self, text)


class JobStrip(QFrame):
    """Shown while a job runs, once `delay` milliseconds have passed."""

    def __init__(self, job: Job, title: str, delay: int = 0) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._delay = QTimer(self, singleShot=True, interval=delay)
        self._delay.timeout.connect(self.show)
        self._count = Label(role="small")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(title)
        cancel = Button(self.tr("Cancel"), job.cancel, role="quiet")
        items = (Label(title), self._bar, self._count, cancel)
        self.setLayout(row(*items, gap=MEDIUM, margins=(LARGE, SMALL), grow=self._bar))
        self.hide()
        job.running_changed.connect(self._show_running)
        job.advanced.connect(self._advance)

    def _show_running(self, is_running: bool) -> None:
        # It sweeps until the job has something to count.
        self._bar.setRange(0, 0 if is_running else 1)
        self._bar.setValue(0)
        self._count.clear()
        self.setVisible(is_running and not self._delay.interval())
        if is_running:
            self._delay.start()
        else:
            self._delay.stop()

    def _advance(self, stage: str, done: int, total: int) -> None:
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(done)
        count = self.tr("{done} of %Ln", "", total).format(done=QLocale().toString(done))
        self._count.setText(dotted(retold(stage), count) if stage else "")


class EmptyState(QWidget):
    """Says why there is nothing here, and offers the next step."""

    def __init__(self, glyph: str, *buttons: QWidget) -> None:
        super().__init__()
        self._title = Label(role="heading", wrap=True)
        self._text = Label(role="muted", wrap=True)
        for label in (self._title, self._text):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._buttons = row(*buttons)
        content = frame(
            column(
                STRETCH,
                row(STRETCH, Glyph(glyph, "accent", 2 * HUGE), STRETCH),
                column(self._title, self._text),
                row(STRETCH, self._buttons, STRETCH),
                STRETCH,
                gap=LARGE,
            )
        )
        content.setMaximumWidth(440)
        layout = row(STRETCH, content, STRETCH, margins=(LARGE, 0))
        layout.setStretch(1, 1000)
        self.setLayout(layout)

    def offer(self, *buttons: QWidget) -> None:
        for button in buttons:
            self._buttons.addWidget(button)

    def say(self, title: str, text: str) -> None:
        self._title.setText(title)
        self._text.setText(text)

"""A synthesis: the suggestion to start one, its progress, how it ended, and its card."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from stillroom.core.errors import StillroomError
from stillroom.ui.asking.places import Places, is_mended_in_settings
from stillroom.ui.session import Session
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import without_backticks
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.notices import JobStrip, Notice
from stillroom.workspace.persona.views import Options, PersonaStatus, Synthesis


class RunStrip(QFrame):
    def __init__(self, session: Session, places: Places, launch: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._job = session.agent.synthesis
        self._error: Exception | None = None
        self._card = self._suggestion = ""
        # How the last run ended, until the person has dealt with it.
        self._report = ""
        self._waved_away = ""

        self._launch = Button(self.tr("Synthesize now"), launch)
        self._review = Button(
            self.tr("Review the card"), lambda: places.open_card(self._card), keys="C"
        )
        self._settings = Button(self.tr("Open Settings"), lambda: places.open_settings(self._error))
        self._dismiss = IconButton(self.tr("Dismiss the notice"), "x", self._wave_away)
        ways = (self._launch, self._review, self._settings, self._dismiss)
        self._notice = Notice("drop", "accent", *ways)
        self.setLayout(column(JobStrip(self._job, self.tr("Synthesizing")), self._notice, gap=0))

        self._job.running_changed.connect(self._follow)
        self._job.finished.connect(self._finish)
        self._job.failed.connect(self._fail)
        self._job.cancelled.connect(
            lambda: self._say(self.tr("The synthesis was cancelled. Your persona is as it was."))
        )

    def start(self, options: Options) -> None:
        self._job.begin(
            lambda workspace, to: workspace.persona.synthesize(options, to.progress, to.cancel)
        )

    def show_status(self, status: PersonaStatus | None) -> None:
        card, self._suggestion = (status.card, status.suggestion) if status else ("", "")
        if self._card and not card:
            self._report = ""
        self._card = card
        self._draw()

    def dismiss(self) -> None:
        self._say("")

    def _wave_away(self) -> None:
        if not self._report:
            self._waved_away = self._suggestion
        self.dismiss()

    def _follow(self, is_running: bool) -> None:
        self.dismiss()
        if not is_running:
            self._session.refresh()

    def _finish(self, synthesis: Synthesis) -> None:
        run = synthesis.run
        problems = self.tr("%n problem(s) came up.", "", len(run.problems)) if run.problems else ""
        self._say(" ".join(filter(None, (synthesis.outcome, run.method, problems))))

    def _fail(self, error: Exception) -> None:
        if isinstance(error, StillroomError):
            self._say(self.tr("The synthesis stopped. {reason}").format(reason=error), error)
        else:
            self._session.failed.emit(error)

    def _say(self, report: str, error: Exception | None = None) -> None:
        self._report, self._error = report, error
        self._draw()
        if report:
            announce(self, report)

    def _draw(self) -> None:
        waiting = self.tr("A change to your persona waits in the Inbox.") if self._card else ""
        suggestion = "" if self._suggestion == self._waved_away else self._suggestion
        text = "" if self._job.is_running else self._report or waiting or suggestion
        self._launch.setVisible(not (self._report or waiting))
        self._review.setVisible(bool(waiting) and self._error is None)
        self._settings.setVisible(self._error is not None and is_mended_in_settings(self._error))
        self._dismiss.setVisible(bool(self._report) or not waiting)
        self._notice.say(without_backticks(text))

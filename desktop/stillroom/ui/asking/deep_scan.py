"""The deep scan: its progress above any page, and how it ended."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from stillroom.agent.providers.failures import NoProviderError
from stillroom.core.errors import StillroomError
from stillroom.ui.asking.command_prompt import CommandPrompt
from stillroom.ui.asking.places import Places, is_mended_in_settings
from stillroom.ui.session import Session
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.notices import JobStrip, Notice

if TYPE_CHECKING:
    from stillroom.workspace.assistant.answers import DeepScan


class DeepScanStrip(QFrame):
    def __init__(self, session: Session, places: Places) -> None:
        super().__init__()
        self._session = session
        self._job = session.agent.deep_scan
        self._error: Exception | None = None
        self._first_card = ""
        self._details = ""

        self._settings = Button(self.tr("Open Settings"), lambda: places.open_settings(self._error))
        self._resume = Button(self.tr("Resume"), self.start)
        self._review = Button(self.tr("Review them"), lambda: places.open_card(self._first_card))
        self._explain = Button(self.tr("Details"), self._show_details, role="quiet")
        self._ways = (self._settings, self._resume, self._review, self._explain)
        dismiss = IconButton(self.tr("Dismiss the notice"), "x", lambda: self._say(""))
        self._notice = Notice("sparkle", "accent", *self._ways, dismiss)
        progress = JobStrip(self._job, self.tr("Deep scan"))
        prompt = CommandPrompt(self._job, session.project.root)
        self.setLayout(column(progress, prompt, self._notice, gap=0))

        self._job.running_changed.connect(
            lambda is_running: None if is_running else session.refresh()
        )
        self._job.finished.connect(self._report)
        self._job.failed.connect(self._fail)
        self._job.cancelled.connect(self._offer_to_resume)

    def start(self) -> None:
        self._say("")
        self._job.begin(
            lambda workspace, to: workspace.assistant.deep_scan(to.progress, to.cancel, to.confirm)
        )

    def _say(self, text: str, *ways: Button) -> None:
        for way in self._ways:
            way.setVisible(way in ways)
        self._notice.say(text)
        if text:
            announce(self, text)

    def _offer_to_resume(self) -> None:
        text = self.tr("The deep scan was cancelled. What it had finished is kept.")
        self._say(text, self._resume)

    def _fail(self, error: Exception) -> None:
        self._error = error
        if isinstance(error, NoProviderError):
            self._say(self.tr("A deep scan needs a model, and none is chosen."), self._settings)
        elif isinstance(error, StillroomError):
            ways = [self._settings] if is_mended_in_settings(error) else []
            text = self.tr("The deep scan stopped. {reason}").format(reason=error)
            self._say(text, *ways, self._resume)
        else:
            self._session.failed.emit(error)

    def _report(self, scan: "DeepScan") -> None:
        self._first_card = scan.cards[0].id if scan.cards else ""
        self._details = "\n\n".join(
            "\n".join([title, *(f"- {line}" for line in lines)])
            for title, lines in (
                (self.tr("Studied:"), scan.areas),
                (self.tr("Came to nothing:"), scan.dropped),
                (self.tr("Looked for, and not found:"), scan.not_found),
            )
            if lines
        )
        text = dotted(
            self.tr("The deep scan proposed %n card(s)", "", len(scan.cards)),
            self.tr("%n module(s) left out", "", scan.areas_left_out)
            if scan.areas_left_out
            else "",
            self.tr("%n step(s) resumed", "", scan.resumed) if scan.resumed else "",
            "" if scan.explored else self.tr("from excerpts, since the model calls no tools"),
            self.tr("%Ln token(s)", "", scan.tokens),
        )
        offered = {self._review: self._first_card, self._explain: self._details}
        self._say(text, *(way for way, content in offered.items() if content))

    def _show_details(self) -> None:
        Dialog(self.window(), self.tr("Deep scan"), self._notice.text, details=self._details).open()

"""Asks the person before each test or lint command."""

import shlex
from pathlib import Path

from PySide6.QtWidgets import QFrame

from stillroom.ui.asking.work import CommandRequest, ModelJob
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.code import CodeView, Line
from stillroom.ui.widgets.labels import ElidedLabel, Glyph, Label, tooltip
from stillroom.ui.widgets.layouts import STRETCH, column, row


class CommandPrompt(QFrame):
    """It never takes the focus, so no key that was meant for something else can answer it."""

    def __init__(self, job: ModelJob, folder: Path) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setProperty("tone", "warning")
        self._request: CommandRequest | None = None
        self._title = Label(self.tr("Run this command?"), "strong")
        self._command = CodeView(self.tr("Command"), [])
        place = ElidedLabel(self.tr("It runs the code in {folder}").format(folder=folder), "small")
        place.setToolTip(tooltip(str(folder)))
        buttons = row(
            Button(self.tr("Run"), lambda: self._reply(is_allowed=True), keys="Ctrl+Shift+Y"),
            Button(self.tr("Skip"), lambda: self._reply(is_allowed=False)),
            STRETCH,
        )
        top = row(Glyph("terminal-window", "warning"), self._title, STRETCH)
        self.setLayout(column(top, self._command, place, buttons, margins=(LARGE, MEDIUM)))
        self.hide()
        job.command_wanted.connect(self._ask)
        job.running_changed.connect(lambda: self._reply(is_allowed=False))

    def _ask(self, request: CommandRequest) -> None:
        self._request = request
        command = shlex.join(request.command)
        self._command.set_lines([Line(command, ink="text")])
        self.show()
        announce(self, f"{self._title.text()} {command}")

    def _reply(self, *, is_allowed: bool) -> None:
        request, self._request = self._request, None
        self.hide()
        if request:
            request.reply(is_allowed=is_allowed)

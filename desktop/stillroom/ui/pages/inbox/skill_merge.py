"""The strip under a card of corrections, with which a model merges them into the skill's text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Proposal
from stillroom.ui.asking.places import is_mended_in_settings
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import row
from stillroom.ui.widgets.notices import Remark
from stillroom.workspace.skills.cards import has_notes

if TYPE_CHECKING:
    from stillroom.agent.providers.provider import Choice


class SkillMerge(QFrame):
    # The id of the card that has taken the place of the one on show.
    replaced = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._session = session
        self._job = session.agent.merging
        self._card: OpenCard | None = None
        self._model: Choice | None = None
        self._error: Exception | None = None
        # The card that was last sent to the model. The selection may move on meanwhile.
        self._merged_id = ""

        self._remark = Remark()
        self._merge = Button(self.tr("Merge"), self._start, glyph="sparkle", keys="G")
        self._notes = Button(self.tr("Back to notes"), self._take_back)
        self._cancel = Button(self.tr("Cancel"), self._job.cancel)
        self._settings = Button(
            self.tr("Open Settings"), lambda: session.settings_wanted.emit(self._error)
        )
        buttons = row(self._merge, self._notes, self._cancel, self._settings)
        layout = row(self._remark, buttons, gap=MEDIUM, margins=(LARGE, SMALL), grow=self._remark)
        layout.setAlignment(self._remark, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        self.hide()
        self._job.running_changed.connect(self._draw)
        self._job.finished.connect(self._follow)
        self._job.failed.connect(self._fail)

    def offer_for(self, card: OpenCard | None) -> None:
        card = card if card and card.corrections_as else None
        if card != self._card:
            self._card, self._error = card, None
        if card:
            from stillroom.agent.providers.provider import Job

            self._session.read(
                lambda workspace: workspace.providers.model_for(Job.PERSONA),
                self._name_model,
                # Settings says why they cannot be read.
                lambda unreadable: self._name_model(None),
            )
        else:
            self._draw()

    def _name_model(self, model: Choice | None) -> None:
        self._model = model
        self._draw()

    def _draw(self) -> None:
        is_running = self._job.is_running
        form = self._card.corrections_as if self._card and not is_running else ""
        is_mendable = self._error is not None and is_mended_in_settings(self._error)
        self._cancel.setVisible(is_running)
        self._notes.setVisible(form == "merged")
        is_noted = bool(form and self._card and has_notes(self._card.proposal))
        self._merge.setVisible(is_noted and self._model is not None)
        self._settings.setVisible(is_noted and (self._model is None or is_mendable))
        if self._error:
            self._remark.say(retold(self._error), "danger", "warning-circle")
        elif form or is_running:
            self._remark.say(self._prospect(form), "muted", "info")
        self.setVisible(is_running or bool(form or self._error))

    def _prospect(self, form: str) -> str:
        if self._job.is_running:
            return self.tr("Merging…")
        if form == "merged":
            return self.tr("A model wrote this change. Read it before you accept it.")
        if self._model is None:
            return self.tr("Merging the notes into the text needs a model, and none is chosen.")
        if self._model.provider.is_on_this_machine:
            return self.tr("{model} can work the notes into the text.").format(model=self._model)
        text = self.tr("{model} can work the notes into the text. The skill goes to {address}.")
        return text.format(model=self._model, address=self._model.provider.url)

    def _start(self) -> None:
        if card := self._card:
            self._error, self._merged_id = None, card.id
            self._job.begin(
                lambda workspace, to: workspace.skill_learning.merge(card.id, to.cancel)
            )

    def _take_back(self) -> None:
        if card := self._card:
            self._session.read(
                lambda workspace: workspace.skill_learning.as_notes(card.id), self._follow
            )

    def _follow(self, successor: Proposal) -> None:
        self.replaced.emit(successor.id)
        self._session.refresh()

    def _fail(self, error: Exception) -> None:
        is_about_this_card = self._card is not None and self._card.id == self._merged_id
        if isinstance(error, StillroomError) and is_about_this_card:
            self._error = error
            self._draw()
        else:
            self._session.failed.emit(error)

"""One question, and what came of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Proposal
from stillroom.ui.asking.answer_text import AnswerText
from stillroom.ui.asking.places import Places, is_mended_in_settings
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button, IconButton, LinkButton
from stillroom.ui.widgets.labels import Label, Prose
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.ui.widgets.notices import Remark

if TYPE_CHECKING:
    from stillroom.workspace.assistant.answers import Answer


class Turn(QWidget):
    def __init__(self, question: str, places: Places, retry: Callable[[Turn], None]) -> None:
        super().__init__()
        self.question = question
        # Empty unless the model got to its end.
        self.answer = ""
        self._places = places
        self._text = AnswerText()
        self._text.cited.connect(places.open_citation)
        self._state = Remark()
        self._state.say(self.tr("Working…"), "muted", "circle-dashed")
        self._retry = partial(retry, self)
        bubble = frame(column(Prose(question), margins=(MEDIUM, SMALL)), "bubble")
        self._column = column(bubble, self._text, self._state, gap=MEDIUM)
        self.setLayout(self._column)

    def write(self, piece: str) -> None:
        self._text.add(piece)

    def finish(self, answer: Answer) -> None:
        self.answer = answer.text
        self._text.finish(answer.text, answer.citations)
        self._state.hide()
        if answer.citations:
            self._column.addLayout(self._sources(answer))
        for card in answer.cards:
            self._column.addWidget(self._card(card))
        tokens = Label(self.tr("%Ln token(s)", "", answer.tokens), "small")
        copy = IconButton(self.tr("Copy the answer"), "copy", self._text.copy_source)
        self._column.addLayout(row(tokens, STRETCH, copy))
        announce(self, answer.text)

    def fail(self, error: Exception) -> None:
        is_expected = isinstance(error, StillroomError)
        message = str(error) if is_expected else self.tr("Something went wrong.")
        ways = []
        if is_mended_in_settings(error):
            mend = partial(self._places.open_settings, error)
            ways.append(Button(self.tr("Open Settings"), mend))
        self._stop(message, "danger", "warning-circle", *ways)

    def cancel(self) -> None:
        self._stop(self.tr("Cancelled."), "muted", "stop-circle")

    def _stop(self, message: str, tone: Tone, glyph: str, *ways: Button) -> None:
        self._text.finish(self._text.written)
        self._state.say(message, tone, glyph)
        self._column.addLayout(row(*ways, Button(self.tr("Try again"), self._retry), STRETCH))

    def _sources(self, answer: Answer) -> QLayout:
        kinds = {
            "recipe": self.tr("Recipe"),
            "skill": self.tr("Skill"),
            "memory": self.tr("Memory"),
        }
        links = [
            LinkButton(
                f"[{number}] {citation.title}",
                partial(self._places.open_citation, citation),
                kinds[citation.kind],
            )
            for number, citation in enumerate(answer.citations, 1)
        ]
        return column(Label(self.tr("Sources"), "section"), *links, gap=TINY // 2)

    def _card(self, card: Proposal) -> QWidget:
        review = Button(self.tr("Review the card"), partial(self._places.open_card, card.id))
        review.setAccessibleDescription(card.title)
        parts = (Label(self.tr("Proposed in the Inbox"), "small"), Prose(card.title, "strong"))
        words = column(*parts, gap=TINY)
        return frame(column(words, row(review, STRETCH), margins=(MEDIUM, MEDIUM)), "panel")

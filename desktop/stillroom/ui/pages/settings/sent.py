"""The log of what was sent to providers, as it left."""

import json
from collections.abc import Iterator
from typing import Any

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPlainTextEdit

from stillroom.agent.providers.sent_log import MOST_REQUESTS, Sent
from stillroom.ui.pages.page import Body, footer
from stillroom.ui.pages.settings.section import Section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.labels import ElidedLabel, Label, dotted
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.rows import Row, RowList

_INDENT = "  "


class SentSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wording = Wording(self)
        self.list: RowList[Sent] = RowList(self.tr("Requests"), lambda sent: sent.id, self._row)
        self._facts = Label(wrap=True)
        self._url = ElidedLabel(role="path")
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setProperty("role", "code")
        self._text.setAccessibleName(self.tr("What was sent"))
        top = column(self._facts, self._url, gap=TINY)
        request = column(top, self._text, margins=(LARGE, LARGE), grow=self._text)
        actions = footer(end=Button(self.tr("Clear the log"), self._ask_to_clear))
        detail = frame(column(request, actions, gap=0, grow=request))
        empty = EmptyState("paper-plane-right")
        empty.say(
            self.tr("Nothing has been sent"),
            self.tr("Each request to a provider appears here in full, as it left."),
        )
        self._body = Body(split(self.list, detail), empty, self.list)
        self.setLayout(column(self._body))
        self.setFocusProxy(self._body)
        self.list.picked.connect(self._read_request)

    def read(self) -> None:
        self.session.read(
            lambda workspace: workspace.providers.log.latest(MOST_REQUESTS), self._list, self.report
        )

    def hideEvent(self, event: QHideEvent) -> None:
        # A purge may erase these words before the person is back.
        self._text.clear()

    def _list(self, requests: list[Sent]) -> None:
        self.list.set_items(requests)
        self._body.set_empty(not requests)
        self._read_request()

    def _row(self, sent: Sent) -> Row:
        return Row(
            dotted(sent.job, sent.model),
            dotted(self._wording.moment(sent.at), sent.project),
            "paper-plane-right",
            note=self.tr("%Ln token(s)", "", sent.tokens) if sent.tokens else "",
        )

    def _read_request(self) -> None:
        if sent := self.list.current:
            self.session.read(
                lambda workspace: "\n".join(_outline(workspace.providers.log.body(sent.id))),
                lambda text: self._show(sent, text),
                self.report,
            )
        else:
            self._text.clear()

    def _show(self, sent: Sent, text: str) -> None:
        if sent != self.list.current:
            return
        size = self.tr("%Ln character(s)", "", sent.characters)
        self._facts.setText(dotted(self._wording.moment(sent.at, in_full=True), size, sent.outcome))
        self._url.setText(sent.url)
        if text != self._text.toPlainText():
            self._text.setPlainText(text)

    def _ask_to_clear(self) -> None:
        message = self.tr("This cannot be undone. Today’s count of tokens stays.")
        title = self.tr("Clear the log?")
        dialog = Dialog(self.window(), title, message, confirm=self.tr("Clear it"))
        dialog.accepted.connect(self._clear)
        dialog.open()

    def _clear(self) -> None:
        self.session.read(lambda workspace: workspace.providers.log.clear(), lambda _: self.read())


def _outline(value: Any, indent: str = "") -> Iterator[str]:
    """A JSON value with its texts unescaped, so that a prompt reads as it was written."""
    if not (value and isinstance(value, dict | list)):
        text = value if isinstance(value, str) else json.dumps(value)
        # Indented, a long text would wrap raggedly.
        yield from [*text.split("\n"), ""] if "\n" in text else [indent + text]
        return
    for name, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
        lines = list(_outline(item, indent + _INDENT))
        if len(lines) == 1 and not (item and isinstance(item, dict | list)):
            yield f"{indent}{name}: {lines[0].removeprefix(indent + _INDENT)}"
        else:
            yield from (f"{indent}{name}:", *lines)

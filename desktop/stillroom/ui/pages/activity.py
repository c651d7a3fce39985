"""Activity: which IDE asked what, and what it was given, as it happens."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from stillroom.ui import tabs
from stillroom.ui.pages.page import Body, Page
from stillroom.ui.pages.sections import heading, section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.code import CodeView, Line
from stillroom.ui.widgets.labels import Badge, Label, dotted
from stillroom.ui.widgets.layouts import Pane, column, frame, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.ides.activity import Exchange
from stillroom.workspace.ides.connecting import ide_name


class ActivityPage(Page):
    tab_name = tabs.ACTIVITY

    def __init__(self, session: Session, open_ides: Callable[[], None]) -> None:
        super().__init__(session)
        self._wording = Wording(self)
        self._shown: Exchange | None = None

        self.list: RowList[Exchange] = RowList(self.tr("Requests"), lambda each: each, self._row)
        self._view = Pane(self.tr("Request"))
        empty = EmptyState(self.glyph, Button(self.tr("Connect an IDE"), open_ides, role="primary"))
        empty.say(
            self.tr("No IDE has asked anything yet"),
            self.tr("Each call and hook appears here as it happens, with the answer that it got."),
        )
        self._body = Body(split(self.list, self._view), empty, self.list)
        self.set_content(self.header(), self._body)
        self.list.picked.connect(self._show_selection)
        session.asked.connect(self._read)

    def enter(self) -> None:
        super().enter()
        self._read()

    def _read(self) -> None:
        if self.isVisible():
            self.session.read(lambda workspace: workspace.activity.latest(), self._list)

    def _list(self, exchanges: list[Exchange]) -> None:
        # The newest is followed. Someone who is reading an older one stays put.
        is_following = self.list.currentIndex().row() <= 0
        self.list.set_items(exchanges, select=exchanges[:1] if is_following else ())
        self.subtitle.setText(self.tr("%n request(s)", "", len(exchanges)) if exchanges else "")
        self._body.set_empty(not exchanges)

    def _row(self, exchange: Exchange) -> Row:
        glyph = "lightning" if exchange.door == "hook" else "chat-text"
        return Row(
            dotted(exchange.event, exchange.asked.partition("\n")[0]),
            dotted(self._wording.moment(exchange.at), ide_name(exchange.client)),
            "warning-circle" if exchange.failed else glyph,
            "danger" if exchange.failed else "muted",
            note=self.tr("Failed") if exchange.failed else "",
            dimmed=not exchange.given,
        )

    def _show_selection(self) -> None:
        exchange = self.list.current
        if exchange is None or exchange == self._shown:
            return
        self._shown = exchange
        door = self.tr("Hook") if exchange.door == "hook" else self.tr("Tool call")
        badges = [Badge(door, "accent")]
        if exchange.failed:
            badges.append(Badge(self.tr("Failed"), "danger"))
        facts = dotted(ide_name(exchange.client), self._wording.moment(exchange.at, in_full=True))
        self._view.present(
            column(heading(exchange.event, *badges), Label(facts, "muted", wrap=True)),
            self._text(self.tr("Asked"), exchange.asked),
            self._text(self.tr("Given"), exchange.given),
            subject=str(exchange),
        )

    def _text(self, title: str, text: str) -> QLayout:
        if not text:
            return section(title, Label(self.tr("Nothing"), "muted"))
        lines = CodeView(title, [Line(line, ink="text") for line in text.splitlines()])
        return section(title, frame(column(lines, margins=(MEDIUM, MEDIUM)), "panel"))

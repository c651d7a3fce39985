"""The audit log, a page at a time: every request to change something, granted or refused."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from stillroom.core.actors import Actor, Door
from stillroom.core.audit import AuditEntry, AuditFilter, AuditPage
from stillroom.ui.pages.page import Body, footer
from stillroom.ui.pages.settings.section import Section
from stillroom.ui.pages.settings.wording import number_text
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.filter_bar import FilterBar
from stillroom.ui.widgets.labels import Label, dotted, without_backticks
from stillroom.ui.widgets.layouts import Pane, column, frame, row, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.ui.widgets.segments import Segments

PAGE_SIZE = 200

_ANY, _GRANTED, _REFUSED = "", "granted", "refused"


class AuditFilters(FilterBar):
    def __init__(self) -> None:
        super().__init__()
        self.query.setPlaceholderText(self.tr("Filter the audit log"))
        self.query.setAccessibleName(self.tr("Filter"))
        outcomes = {
            _ANY: self.tr("All"),
            _GRANTED: self.tr("Granted"),
            _REFUSED: self.tr("Refused"),
        }
        wording = Wording(self)
        doors = {door.value: wording.door(door) for door in Door if door is not Door.OUTSIDE}
        outcome = Segments(self.tr("Outcome"), outcomes)
        self._offer(outcome, self.tr("Door"), {_ANY: self.tr("Any door"), **doors}, [Door.WINDOW])

    @property
    def wanted(self) -> AuditFilter:
        is_refused = {_ANY: None, _GRANTED: False, _REFUSED: True}[self._kind.value]
        door = Door(self._standing) if self._standing else None
        return AuditFilter(self.query.text().strip(), is_refused, door)


class AuditSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wording = Wording(self)
        # For each page that was turned, the id of its last entry.
        self._turned: list[int] = []
        self._is_reading = self._is_stale = False
        self._filters = AuditFilters()
        self.list: RowList[AuditEntry] = RowList(self.tr("Requests"), lambda e: e.id, self._row)
        self._detail = Pane(self.tr("Request"), LARGE)
        self._place = Label(role="small")
        self._newer = Button(self.tr("Newer"), self._turn_back, glyph="caret-left")
        self._older = Button(self.tr("Older"), self._turn_on, glyph="caret-right")
        self._empty = EmptyState("clipboard-text")
        parts = split(self.list, self._detail, 0.4)
        pages = footer(self._place, end=row(self._newer, self._older))
        self._body = Body(frame(column(parts, pages, gap=0, grow=parts)), self._empty, self.list)
        self.setLayout(column(self._filters, self._body, gap=0, grow=self._body))
        self.setFocusProxy(self._body)
        self._filters.changed.connect(self._start_over)
        self.list.picked.connect(self._show_entry)

    def read(self) -> None:
        """One at a time, so that typing in the filter piles up no work."""
        self._is_stale = self._is_reading
        if not self._is_reading:
            self._is_reading = True
            wanted, before = self._filters.wanted, next(reversed(self._turned), None)
            self.session.examine(
                lambda workspace: workspace.audit_log.page(wanted, PAGE_SIZE, before),
                self._show,
                self._fail,
            )

    def hideEvent(self, event: QHideEvent) -> None:
        # A purge may erase these words before the person is back.
        self.list.set_items([])

    def _start_over(self) -> None:
        self._turned = []
        self._go_to_top()

    def _turn_on(self) -> None:
        if not self._is_reading:
            self._turned.append(self.list.items[-1].id)
            self._go_to_top()

    def _turn_back(self) -> None:
        del self._turned[-1:]
        self._go_to_top()

    def _go_to_top(self) -> None:
        self.list.step(-PAGE_SIZE)
        self.read()

    def _fail(self, error: Exception) -> None:
        self._is_reading = False
        self.report(error)

    def _show(self, page: AuditPage) -> None:
        self._is_reading = False
        if self._is_stale:
            self.read()
            return
        self.list.set_items(page.entries)
        last = page.newer + len(page.entries)
        numbers = {"first": page.newer + 1, "last": last, "total": page.total}
        place = self.tr("{first}–{last} of {total}")
        self._place.setText(place.format_map({k: number_text(n) for k, n in numbers.items()}))
        self._newer.setEnabled(bool(self._turned))
        self._older.setEnabled(last < page.total)
        if self._filters.wanted == AuditFilter():
            title = self.tr("No requests yet")
            self._empty.say(title, self.tr("Each request to change something will appear here."))
        else:
            self._empty.say(self.tr("Nothing matches"), self.tr("Try a wider filter."))
        self._body.set_empty(not page.entries)

    def _row(self, entry: AuditEntry) -> Row:
        when_and_how = dotted(self._wording.moment(entry.at), self._wording.door(Door(entry.door)))
        if entry.refusal is None:
            granted = self.tr("Granted")
            return Row(retold(entry.summary), when_and_how, "check", description=granted)
        subtitle = dotted(when_and_how, retold(entry.refusal))
        return Row(retold(entry.summary), subtitle, "prohibit", "danger", self.tr("Refused"))

    def _show_entry(self) -> None:
        if not (entry := self.list.current):
            self._detail.present()
            return
        is_system = entry.actor == Actor.SYSTEM
        facts = {
            self.tr("Request"): retold(entry.summary),
            self.tr("Outcome"): self.tr("Granted") if entry.refusal is None else self.tr("Refused"),
            self.tr("Reason"): retold(entry.refusal or ""),
            self.tr("Who"): self.tr("Stillroom") if is_system else self._wording.actor(entry.actor),
            self.tr("Door"): self._wording.door(Door(entry.door)),
            self.tr("Action"): entry.action,
            self.tr("When"): self._wording.moment(entry.at, in_full=True),
        }
        shown = (
            column(Label(name, "small"), _selectable(text), gap=0)
            for name, text in facts.items()
            if text
        )
        self._detail.present(column(*shown, gap=LARGE), subject=str(entry.id))


def _selectable(text: str) -> Label:
    label = Label(without_backticks(text), wrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label

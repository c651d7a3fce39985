"""Bring your history: a preview of what past chats taught, to tick and import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from stillroom.core.actors import Door
from stillroom.ui.pages.editing.editor import Cover
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.pages.page import Body, footer, header
from stillroom.ui.pages.sections import section
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import HUGE, TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import ElidedLabel, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Pane, column, split
from stillroom.ui.widgets.notices import EmptyState, JobStrip, Notice
from stillroom.ui.widgets.rows import Item, Row, RowList

# Its patterns are slow to compile, and most people never need them.
if TYPE_CHECKING:
    from stillroom.workspace.memory.past_chats import Offer, Preview

_MOST_SIGHTINGS = 20


class TickList(RowList[Item]):
    """Space, or a click on its box, asks to tick or untick the current row."""

    toggled = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.toggled.emit()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        if self.indexAt(point).isValid() and point.x() < 2 * HUGE:
            self.toggled.emit()


class PastChatsView(Cover):
    def __init__(self, session: Session) -> None:
        """Starts reading."""
        super().__init__()
        self._session, self._job = session, session.past_chats
        self._wording = MemoryWording(self)
        self._preview: Preview | None = None
        self._left_out: set[str] = set()

        self._counts = ElidedLabel(role="muted")
        self._problems = Notice("warning", "warning")
        self._list: TickList[Offer] = TickList(
            self.tr("Remarks"), lambda offer: offer.id, self._row
        )
        self._view = Pane(self.tr("Remark"))
        self._again = Button(self.tr("Look again"), self._job.start)
        self._empty = EmptyState("chats", self._again)
        self._body = Body(split(self._list, self._view, 0.45), self._empty, self._list)
        self._import = Button("", self._bring_in, role="primary", keys="Ctrl+S")
        self._all = Button("", self._toggle_all, keys="A")
        self._hint = Label(self.tr("What you untick is not offered again."), "small")
        back = Button(self.tr("Back"), self._leave, keys="Esc")

        top = header(Label(self.tr("Bring your history"), "heading"), self._counts)
        strip = JobStrip(self._job, self.tr("Reading past chats"))
        bottom = footer(self._import, self._all, back, end=self._hint)
        parts = (top, strip, self._problems, self._body, bottom)
        self.setLayout(column(*parts, gap=0, grow=self._body))
        self.setFocusProxy(self._body)

        self._list.picked.connect(self._show_offer)
        self._list.toggled.connect(self._toggle)
        self._job.running_changed.connect(self._show_reading)
        self._job.finished.connect(self._show_preview)
        self._show_reading(True)
        self._job.start()

    @property
    def is_dirty(self) -> bool:
        return bool(self._left_out)

    def _leave(self) -> None:
        self._job.cancel()
        self.cancelled.emit()

    def _show_reading(self, is_reading: bool) -> None:
        if self._list.items:
            return
        title = self.tr("Reading") if is_reading else self.tr("Stopped")
        text = self.tr(
            "Stillroom looks for your corrections and standing instructions in this project’s "
            "Claude Code and Codex chats. Nothing is kept until you have seen it."
        )
        self._empty.say(title, text)
        self._again.setVisible(not is_reading)
        self._body.set_empty(True)
        self._show_ticks()

    def _show_preview(self, preview: Preview) -> None:
        self._preview, counts = preview, preview.counts
        read = dotted(
            self.tr("%Ln session(s)", "", counts.sessions),
            self.tr("%Ln message(s)", "", counts.messages),
            self.tr("%Ln memory file(s)", "", counts.memory_files),
            self.tr("%Ln unknown line(s) skipped", "", counts.unknown_lines),
        )
        self._counts.setText(read)
        self._problems.say("\n".join(preview.problems))
        if counts.sessions or counts.memory_files:
            decided = preview.already_decided
            text = self.tr("%Ln remark(s) imported, left out or forgotten before.", "", decided)
            self._empty.say(self.tr("Nothing new to import"), text if decided else "")
        else:
            places = "\n".join(map(str, preview.looked_in))
            text = self.tr("Stillroom looked in:\n{places}").format(places=places)
            self._empty.say(self.tr("This project has no past chats"), text)
        self._list.set_items(preview.offers)
        self._body.set_empty(not preview.offers)
        self._show_ticks()

    def _row(self, offer: Offer) -> Row:
        is_ticked = offer.id not in self._left_out
        times = len(offer.sightings)
        return Row(
            offer.text,
            dotted(
                self._wording.kind(offer.kind),
                self.tr("said %n time(s)", "", times),
                self.tr("written by an agent") if offer.author == "agent" else "",
            ),
            "check-square-fill" if is_ticked else "square",
            "accent" if is_ticked else "muted",
            note=self.tr("Already in memory") if offer.is_known else "",
            dimmed=not is_ticked,
            description=self.tr("Ticked") if is_ticked else self.tr("Unticked"),
        )

    def _show_offer(self) -> None:
        if offer := self._list.current:
            latest = reversed(offer.sightings[-_MOST_SIGHTINGS:])
            lines = (Prose(dotted(self._wording.moment(each.at), each.source)) for each in latest)
            places = section(self.tr("Said in"), column(*lines, gap=TINY))
            self._view.present(Prose(offer.text, "heading"), places, subject=offer.id)

    def _toggle(self) -> None:
        if offer := self._list.current:
            self._left_out ^= {offer.id}
            self._show_ticks()

    def _toggle_all(self) -> None:
        self._left_out = set() if self._left_out else {offer.id for offer in self._list.items}
        self._show_ticks()

    def _show_ticks(self) -> None:
        ticked = len(self._list.items) - len(self._left_out)
        label = self.tr("Import %Ln remark(s)", "", ticked) if ticked else self.tr("Leave all out")
        self._import.set_label(label)
        self._all.set_label(self.tr("Tick all") if self._left_out else self.tr("Untick all"))
        for widget in (self._import, self._all, self._hint):
            widget.setVisible(bool(self._list.items))
        self._list.viewport().update()

    def _bring_in(self) -> None:
        def fail(error: Exception) -> None:
            self.setEnabled(True)
            self._session.failed.emit(error)

        if preview := self._preview:
            left_out = frozenset(self._left_out)
            self.setEnabled(False)
            self._session.perform(
                lambda workspace: workspace.past_chats.bring_in(Door.WINDOW, preview, left_out),
                done=self.saved.emit,
                failed=fail,
            )

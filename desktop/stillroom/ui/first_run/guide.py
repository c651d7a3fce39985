"""A strip above the pages. It turns them and says what to do; the pages do the work."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from stillroom.ui import tabs
from stillroom.ui.first_run.advice import Advice
from stillroom.ui.first_run.steps import Step, Trail
from stillroom.ui.theme.metrics import HUGE, LARGE, MEDIUM
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import STRETCH, column, row

if TYPE_CHECKING:
    from stillroom.ui.pages.connections.page import ConnectionsPage
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.snapshot import Snapshot

_CARDS_FOR_A_START = 3


class Guide(QFrame):
    # Finished, or skipped.
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "guide")
        self.setAccessibleName(self.tr("Guide"))
        self._view: ProjectView | None = None
        self._root: Path | None = None
        self._advice = Advice(self)
        self._start_over(Step.FOLDER)

        self._trail = Trail()
        self._summary = Label(role="heading", wrap=True)
        self._words = Label(wrap=True)
        self._skip = Button(self.tr("Skip the guide"), self.ended.emit, role="quiet")
        self._guard = Button(self.tr("Run Guard"), self._end_at_guard, glyph="play")
        self._next = Button("", self._go_on, keys="Ctrl+Return")
        words = column(row(self._trail, STRETCH), self._summary, self._words)
        buttons = row(self._skip, self._guard, self._next)
        layout = row(words, buttons, gap=HUGE, margins=(LARGE, MEDIUM), grow=words)
        layout.setAlignment(buttons, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(layout)
        self._draw()

    def follow(self, view: ProjectView | None) -> None:
        """None while the window is put away. With another project, the guide starts over."""
        if self._view:
            self._view.session.refreshed.disconnect(self._take_snapshot)
            self._view.session.scan.running_changed.disconnect(self._note_scan)
            self._view.session.scan.cancelled.disconnect(self._note_stop)
            self._view.session.scan.failed.disconnect(self._note_stop)
        self._view = view
        if view is None:
            return
        session = view.session
        session.refreshed.connect(self._take_snapshot)
        session.scan.running_changed.connect(self._note_scan)
        session.scan.cancelled.connect(self._note_stop)
        session.scan.failed.connect(self._note_stop)
        if session.project.root != self._root:
            self._root = session.project.root
            self._start_over(Step.SCAN)
            view.turn_to(tabs.INBOX)
        self._draw()
        if session.snapshot:
            self._take_snapshot(session.snapshot)

    def _start_over(self, step: Step) -> None:
        self._step = step
        self._scan_has_stopped = False
        self._cards_seen: set[str] = set()
        self._decided = 0
        self._connected: set[str] = set()

    @property
    def _goal(self) -> int:
        return min(len(self._cards_seen), _CARDS_FOR_A_START)

    def _note_scan(self, is_running: bool) -> None:
        self._scan_has_stopped = False
        self._draw()

    def _note_stop(self) -> None:
        self._scan_has_stopped = True
        self._draw()

    def _take_snapshot(self, snapshot: Snapshot) -> None:
        waiting = {card.id for card in snapshot.cards if not card.postponed}
        self._cards_seen |= waiting
        self._decided = len(self._cards_seen - waiting)
        before, self._connected = self._connected, {c.id for c in snapshot.clients if c.connected}
        is_scanning = self._view is not None and self._view.session.scan.is_running
        if self._step is Step.SCAN and not (is_scanning or self._scan_has_stopped):
            self._step = Step.REVIEW
        elif self._step is Step.CONNECT and self._connected - before:
            self._go_on()
        self._draw()

    def _go_on(self) -> None:
        if self._step is Step.END or self._view is None:
            self.ended.emit()
            return
        self._step = Step(self._step + 1)
        if self._step is Step.CONNECT:
            self._view.turn_to(tabs.CONNECTIONS)
            cast("ConnectionsPage", self._view.page).select_found()
        elif self._step is Step.END:
            self._view.turn_to(tabs.KNOWLEDGE)
        self._draw()

    def _end_at_guard(self) -> None:
        if self._view:
            self._view.turn_to(tabs.GUARD)
        self.ended.emit()

    def _draw(self) -> None:
        step = self._step
        is_done = {
            Step.FOLDER: True,
            Step.SCAN: not self._scan_has_stopped,
            Step.REVIEW: self._decided > 0,
            Step.CONNECT: bool(self._connected),
        }
        self._trail.mark(step, {each for each in is_done if is_done[each]})
        if (words := self._advise()) != self._words.text():
            self._words.setText(words)
            announce(self, words)
        is_due = step is Step.END or (step is Step.REVIEW and self._decided >= self._goal)
        self._next.set_role("primary" if is_due else "plain")
        self._next.set_label(self.tr("Done") if step is Step.END else self.tr("Next"))
        self._next.setVisible(step > Step.SCAN or self._scan_has_stopped)
        self._skip.setVisible(step is not Step.END)
        self._guard.setVisible(step is Step.END)
        self._summary.setVisible(step is Step.END)
        if step is Step.END and self._view and (snapshot := self._view.session.snapshot):
            self._summary.setText(self._advice.summary(snapshot))

    def _advise(self) -> str:
        snapshot = self._view.session.snapshot if self._view else None
        if self._step is Step.FOLDER:
            return self._advice.on_folder()
        if self._step is Step.SCAN:
            return self._advice.on_scan(has_stopped=self._scan_has_stopped)
        if self._step is Step.REVIEW:
            return self._advice.on_review(self._decided, self._goal)
        if snapshot is None:
            return ""
        if self._step is Step.CONNECT:
            return self._advice.on_connecting(snapshot)
        return self._advice.at_the_end(snapshot)

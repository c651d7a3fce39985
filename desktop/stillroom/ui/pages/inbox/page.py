"""The Inbox: the open cards, and the person's decisions on them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from stillroom.core.actors import Door
from stillroom.evolution.rejections import LIFETIME
from stillroom.ui import tabs
from stillroom.ui.long_work import ScanReport
from stillroom.ui.pages.editing.page import EditingPage
from stillroom.ui.pages.inbox.card_queue import CardQueue
from stillroom.ui.pages.inbox.card_view import CardView
from stillroom.ui.pages.inbox.empty import EmptyInbox
from stillroom.ui.pages.inbox.skill_merge import SkillMerge
from stillroom.ui.pages.page import Body, footer
from stillroom.ui.pages.wording import title_of
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard, Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted, tooltip
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import JobStrip
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.operator import Outcome

Decision = Callable[[Inbox, Door, Sequence[str]], Outcome]

# A key that is pressed this soon after a card came up unasked was meant for another card.
_GLANCE_MILLISECONDS = 400
_MOST_PROBLEMS = 3


class InboxPage(EditingPage):
    tab_name = tabs.INBOX

    def __init__(self, session: Session, toast: Toast, open_ides: Callable[[], None]) -> None:
        super().__init__(session, toast)
        self._shown: list[OpenCard] | None = None
        self._unlisted = 0
        # Decided here, and off the list already, though the workspace has yet to answer.
        self._leaving: set[str] = set()
        # Each is selected when it comes: back by Undo, or in place of one that was merged.
        self._gone: set[str] = set()
        self._glance = QTimer(self, singleShot=True, interval=_GLANCE_MILLISECONDS)

        self._queue = CardQueue()
        self.list = self._queue.list
        self._view = CardView(session)
        self._merge = SkillMerge(session)
        self._edit = Button(self.tr("Edit"), self._edit_first, keys="E")
        self._actions = self._decisions()
        self._scan = Button(
            self.tr("Scan"), session.scan.start, glyph="magnifying-glass", keys="Ctrl+R"
        )
        deep_scan = Button(
            self.tr("Deep scan"), session.agent.deep_scan_wanted.emit, role="quiet", glyph="sparkle"
        )
        detail = column(self._view, self._merge, self._actions, gap=0, grow=self._view)
        content = split(self._queue, frame(detail))
        self._body = Body(content, EmptyInbox(self.glyph, session, open_ides), self.list)
        strip = JobStrip(session.scan, self.tr("Scanning"))
        self.set_content(
            self.header(deep_scan, self._scan), self._queue.filter_bar, strip, self._body
        )

        self.list.picked.connect(self._show_selection)
        self._merge.replaced.connect(self._gone.add)
        self._queue.filtered.connect(self._show_state)
        session.scan.running_changed.connect(self._show_state)
        session.scan.finished.connect(self._report_scan)

    @property
    def takes_decisions(self) -> bool:
        return not self._glance.isActive()

    def draw(self, snapshot: Snapshot) -> None:
        cards = [card for card in snapshot.all_cards if card.id not in self._leaving]
        returned = [card.id for card in cards if card.id in self._gone]
        self._gone.difference_update(returned)
        before = self._shown
        seen = {card.id: card for card in before or ()}
        if before is None or cards != self._queue.cards:
            self._queue.set_cards(cards, select=returned)
        if before is not None and any(seen.get(card.id) != card for card in self.list.selected):
            self._glance.start()
        self._show_state()

    def enter(self) -> None:
        super().enter()
        # A model may have been chosen meanwhile.
        self._show_selection()

    def reveal(self, card_id: str) -> None:
        self._queue.set_cards(self._queue.cards, select=[card_id])
        self._glance.start()
        self._show_state()

    def _decisions(self) -> QFrame:
        reject = Button(self.tr("Reject"), self._reject, keys="R")
        lapse = self.tr("It may come back in %n day(s), or with new evidence", "", LIFETIME.days)
        reject.setToolTip(tooltip(lapse))
        never = Button(self.tr("Never"), self._reject_for_good, role="quiet", keys="N")
        never.setToolTip(tooltip(self.tr("Reject it, and never be asked again")))
        return footer(
            Button(self.tr("Accept"), self._accept, role="primary", keys="A"),
            self._edit,
            Button(self.tr("Later"), self._postpone, keys="L"),
            reject,
            never,
        )

    def _show_selection(self) -> None:
        cards = self.list.selected
        unlisted = self._queue.unlisted if cards[1:] else 0
        if (cards, unlisted) != (self._shown, self._unlisted):
            self._shown, self._unlisted = cards, unlisted
            self._view.show_cards(cards, unlisted)
        self._merge.offer_for(cards[0] if len(cards) == 1 else None)
        self._actions.setEnabled(bool(cards))
        self._edit.setEnabled(len(cards) == 1 and cards[0].preview.entry is not None)

    def _show_state(self) -> None:
        count = len(self._queue.waiting)
        self.subtitle.setText(self.tr("%n card(s)", "", count) if count else "")
        self._scan.setEnabled(not self.session.scan.is_running)
        self._body.set_empty(not self.list.items)

    def _report_scan(self, summary: ScanReport) -> None:
        warnings = list(summary.problems[:_MOST_PROBLEMS])
        if rest := len(summary.problems[_MOST_PROBLEMS:]):
            warnings.append(self.tr("… and %n more, which “stillroom scan” lists", "", rest))
        self.toast.say(
            dotted(
                self.tr("Scanned %n file(s)", "", summary.files),
                self.tr("%n new card(s)", "", summary.new),
            ),
            warnings=warnings,
        )

    def _accept(self) -> None:
        accept = partial(Inbox.accept, baseline=self._view.baselines)
        self._decide(accept, self.tr("Accepted {cards}"))

    def _reject(self) -> None:
        self._decide(Inbox.reject, self.tr("Rejected {cards}"))

    def _reject_for_good(self) -> None:
        self._decide(partial(Inbox.reject, never=True), self.tr("Rejected {cards} for good"))

    def _postpone(self) -> None:
        self._decide(Inbox.later, self.tr("Postponed {cards}"))

    def _decide(self, decision: Decision, message: str) -> None:
        cards = self.list.selected
        if not cards or not self.takes_decisions:
            return
        # Keys can arrive faster than paint events. No card is decided before it is on screen.
        self._view.viewport().repaint()
        ids = [card.id for card in cards]
        self._leaving.update(ids)
        self._take_off(ids)

        def done() -> None:
            self._leaving.difference_update(ids)
            if decision is not Inbox.later:
                self._gone.update(ids)

        def failed(error: Exception) -> None:
            self._leaving.difference_update(ids)
            self.session.failed.emit(error)

        subject = self.tr("%n card(s)", "", len(cards))
        if len(cards) == 1:
            subject = self.tr("“{title}”").format(title=title_of(cards[0].proposal))
        self.session.perform(
            lambda workspace: decision(workspace.inbox, Door.WINDOW, ids),
            message.format(cards=subject),
            done=done,
            failed=failed,
        )

    def _take_off(self, card_ids: Sequence[str]) -> None:
        leaving = set(card_ids)
        self._queue.set_cards([card for card in self._queue.cards if card.id not in leaving])
        self._show_state()

    def _edit_first(self) -> None:
        from stillroom.ui.pages.editing.editor import Task

        card = self.list.current
        if card and self.takes_decisions:
            baseline = self._view.baselines
            task = Task(
                self.tr("Edit the card"),
                self.tr("Accept"),
                lambda workspace, draft: workspace.inbox.accept_edited(
                    Door.WINDOW, card.id, draft, baseline=baseline
                ),
                done=lambda: self._take_off([card.id]),
            )
            self.edit(task, lambda workspace: workspace.inbox.draft(card.proposal))

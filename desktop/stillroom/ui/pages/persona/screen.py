"""The Persona page's content: its tabs, each a list with a pane."""

from collections.abc import Collection, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from stillroom.soul.preferences import Share
from stillroom.ui.asking.places import Places
from stillroom.ui.pages.page import Body, Page
from stillroom.ui.pages.persona.actions import TopicActions
from stillroom.ui.pages.persona.composer import Composer
from stillroom.ui.pages.persona.launcher import Launcher
from stillroom.ui.pages.persona.listing import TopicList
from stillroom.ui.pages.persona.reader import Reader
from stillroom.ui.pages.persona.run_strip import RunStrip
from stillroom.ui.pages.persona.sources import Sources
from stillroom.ui.pages.persona.tabs import EmptyTab, Tab, Tabs
from stillroom.ui.pages.persona.topic_view import TopicView
from stillroom.ui.pages.persona.topics import Core, Told, Topic, key_of, mentions
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import without_backticks
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import Notice


class PersonaScreen(QWidget):
    def __init__(self, page: Page, places: Places) -> None:
        super().__init__()
        session = page.session
        self._subtitle = page.subtitle
        self._job = session.agent.synthesis
        # What was listed before a preference or a version was made, which is then selected.
        self._known: set[object] | None = None

        self.reader = Reader(session, self)
        self.composer = Composer(session)
        self._launcher = Launcher(session)
        self._runs = RunStrip(session, places, self._launch_as_suggested)
        self._trouble = Notice("warning-circle", "danger")
        self._tabs = Tabs()
        self._list = TopicList(page.title)
        self._view = TopicView(Sources(self, session).open)
        self._actions = TopicActions(session, self._write)
        self._empty = EmptyTab(self._launch, self._write)
        self._first_steps = EmptyTab(self._launch, self._write)
        self._first_steps.explain(Tab.ZONES, has_run=False)
        self._synthesize = Button(self.tr("Synthesize"), self._launch, glyph="drop", keys="Ctrl+R")
        write = Button(self.tr("New preference"), self._write, glyph="plus", keys="Ctrl+N")

        detail = frame(column(self._view, self._first_steps, self._actions, gap=0))
        self._first_steps.hide()
        self._body = Body(split(self._list, detail, 0.6), self._empty, self._list)
        strips = (self._trouble, self._runs, self._launcher, self.composer)
        top = page.header(write, self._synthesize)
        self.setLayout(column(top, *strips, self._tabs, self._body, gap=0, grow=self._body))
        self.setFocusProxy(self._body)

        self.reader.changed.connect(self._draw)
        self._tabs.chosen.connect(self._turn)
        self._tabs.query.textChanged.connect(lambda: self._list_front(from_the_top=True))
        self._list.fold_wanted.connect(lambda inwards: self._view.enter() if inwards else None)
        self._list.picked.connect(self._show_selection)
        self._launcher.started.connect(self._runs.start)
        self.composer.saved.connect(self._await_new_preference)
        for strip in (self._launcher, self.composer):
            strip.closed.connect(self.setFocus)
        self._job.running_changed.connect(self._synthesize.setDisabled)
        session.asked.connect(lambda: self.reader.renew() if self.isVisible() else None)

    def clear(self) -> None:
        self._runs.dismiss()
        self._tabs.query.setText("")
        self.reader.forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The keys that the filter and the pane have no use for."""
        key = event.key()
        if key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._list.step(1 if key == Qt.Key.Key_Down else -1)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Left):
            self.setFocus()
        elif key == Qt.Key.Key_Escape:
            self._tabs.query.clear()
            self.setFocus()
        else:
            super().keyPressEvent(event)

    def _launch(self) -> None:
        run = self.reader.topics.status.last_run if self.reader.topics else None
        self._offer_run_of(run.share if run else None)

    def _launch_as_suggested(self) -> None:
        withdrawn = self.reader.topics.status.persona.withdrawn if self.reader.topics else ()
        self._offer_run_of(withdrawn[0].preference.share if withdrawn else None)

    def _offer_run_of(self, share: Share | None) -> None:
        if not self._job.is_running:
            self.composer.put_away()
            self._launcher.begin(Path(share.name) if share and share.is_notes else None)

    def _write(self, text: str = "") -> None:
        self._launcher.put_away()
        self.composer.begin(text)

    def _await_new_preference(self) -> None:
        self._tabs.query.clear()
        self._tabs.turn_to(Tab.ZONES)
        self._known = {key_of(topic) for topic in self._list.items}

    def _topics_in(self, tab: Tab) -> list[Topic]:
        lists: dict[Tab, Sequence[Topic]] = {Tab.VERSIONS: self.reader.versions or ()}
        if topics := self.reader.topics:
            lists[Tab.ZONES] = topics.zones
            lists[Tab.BLOCKED] = topics.blocked
            lists[Tab.TENSIONS] = topics.conflicts
        words = self._tabs.query.text().strip()
        return [topic for topic in lists.get(tab, ()) if not words or mentions(topic, words)]

    def _draw(self) -> None:
        status = self.reader.topics.status if self.reader.topics else None
        self._runs.show_status(status)
        self._trouble.say(without_backticks(self.reader.problem))
        self._subtitle.clear()
        if status and (count := len(status.persona.preferences)):
            self._subtitle.setText(self.tr("%n preference(s)", "", count))
        if self.reader.problem:
            self._tabs.turn_to(Tab.VERSIONS)
        if self._tabs.front is Tab.VERSIONS:
            self._known = {key_of(topic) for topic in self._list.items}
        self._list_front(from_the_top=not self._list.items)

    def _turn(self) -> None:
        self.reader.wants_versions = self._tabs.front is Tab.VERSIONS
        if self.reader.wants_versions:
            self.reader.renew()
        self._list_front(from_the_top=True)

    def _list_front(self, *, from_the_top: bool) -> None:
        tab, is_filtered = self._tabs.front, bool(self._tabs.query.text().strip())
        topics = self._topics_in(tab)
        known, self._known = self._known, None
        if from_the_top:
            passed_over: Collection[object] = (Core, Told) if is_filtered else (Core,)
        else:
            passed_over = known or set(map(key_of, topics))
        wanted = [key for key in map(key_of, topics) if key not in passed_over]
        self._list.show_topics(topics, wanted[:1])
        self._tabs.show_counts({t: len(self._topics_in(t)) for t in (Tab.BLOCKED, Tab.TENSIONS)})
        if is_filtered:
            self._empty.blame_the_filter()
        else:
            has_run = bool(self.reader.topics and self.reader.topics.status.last_run)
            self._empty.explain(tab, has_run=has_run)
        is_read = (self.reader.versions if tab is Tab.VERSIONS else self.reader.topics) is not None
        self._body.set_empty(is_read and not topics)

    def _show_selection(self) -> None:
        topic = self._list.current
        is_blank = isinstance(topic, Told) and not (topic.persona.preferences or topic.run)
        self._view.show_topic(topic)
        self._view.setVisible(not is_blank)
        self._first_steps.setVisible(is_blank)
        self._actions.offer_for(topic)

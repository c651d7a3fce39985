"""The Persona page's content: its tabs, each a list with a pane."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from stillroom.ui.asking.places import Places
from stillroom.ui.pages.page import Body, Page
from stillroom.ui.persona.actions import TopicActions
from stillroom.ui.persona.composer import Composer
from stillroom.ui.persona.launcher import Launcher
from stillroom.ui.persona.listing import TopicList
from stillroom.ui.persona.reader import Reader
from stillroom.ui.persona.run_strip import RunStrip
from stillroom.ui.persona.sources import Sources
from stillroom.ui.persona.tabs import EmptyTab, Tab, Tabs
from stillroom.ui.persona.topic_view import TopicView
from stillroom.ui.persona.topics import Told, Topic, key_of
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted, without_backticks
from stillroom.ui.widgets.layouts import column, frame, split
from stillroom.ui.widgets.notices import Notice


class PersonaScreen(QWidget):
    def __init__(self, page: Page, places: Places) -> None:
        super().__init__()
        session = page.session
        self._subtitle = page.subtitle
        self._job = session.agent.synthesis
        # The preferences as they were before one was written, so that the new one can be selected.
        self._known: set[object] | None = None

        self.reader = Reader(session, self)
        self.composer = Composer(session)
        self._launcher = Launcher(session)
        self._runs = RunStrip(session, places, self._launch)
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
        self._list.picked.connect(self._show_selection)
        self._launcher.started.connect(self._runs.start)
        self.composer.saved.connect(self._await_new_preference)
        for strip in (self._launcher, self.composer):
            strip.closed.connect(self.setFocus)
        self._job.running_changed.connect(self._synthesize.setDisabled)
        session.asked.connect(lambda: self.reader.renew() if self.isVisible() else None)

    def clear(self) -> None:
        self._runs.dismiss()
        self.reader.forget()

    def _launch(self) -> None:
        if self._job.is_running:
            return
        run = self.reader.topics.status.last_run if self.reader.topics else None
        self.composer.put_away()
        self._launcher.begin(Path(run.share.name) if run and run.share.is_notes else None)

    def _write(self, text: str = "") -> None:
        self._launcher.put_away()
        self.composer.begin(text)

    def _await_new_preference(self) -> None:
        self._known = {key_of(topic) for topic in self._topics_in(Tab.ZONES)}
        self._tabs.turn_to(Tab.ZONES)

    def _topics_in(self, tab: Tab) -> Sequence[Topic]:
        topics = self.reader.topics
        if tab is Tab.VERSIONS:
            return self.reader.versions
        if topics is None:
            return ()
        lists: dict[Tab, Sequence[Topic]] = {
            Tab.ZONES: topics.zones,
            Tab.BLOCKED: topics.blocked,
            Tab.TENSIONS: topics.conflicts,
        }
        return lists[tab]

    def _draw(self) -> None:
        status = self.reader.topics.status if self.reader.topics else None
        self._runs.show_status(status)
        self._trouble.say(without_backticks(self.reader.problem))
        self._tabs.show_counts({tab: len(self._topics_in(tab)) for tab in Tab})
        self._subtitle.clear()
        if status and (count := len(status.persona.preferences)):
            tokens = self.tr("%Ln token(s)", "", status.persona.prose_tokens)
            self._subtitle.setText(dotted(self.tr("%n preference(s)", "", count), tokens))
        if self.reader.problem and self.reader.versions:
            self._tabs.turn_to(Tab.VERSIONS)
        known, self._known = self._known, None
        keys = [key_of(topic) for topic in self._topics_in(self._tabs.front)]
        if known is not None:
            self._list_front([key for key in keys if key not in known][:1])
        elif self._tabs.front is Tab.VERSIONS and len(keys) != len(self._list.items):
            self._list_front(keys[:1])
        else:
            self._list_front([] if self._list.items else [Told])

    def _turn(self) -> None:
        topics = self._topics_in(self._tabs.front)
        self._list_front([Told] if self._tabs.front is Tab.ZONES else [*map(key_of, topics[:1])])

    def _list_front(self, select: Sequence[object]) -> None:
        topics = self.reader.topics
        self._list.show_topics(self._topics_in(self._tabs.front), select)
        self._empty.explain(self._tabs.front, has_run=bool(topics and topics.status.last_run))
        self._body.set_empty(not self._list.items)

    def _show_selection(self) -> None:
        topic = self._list.current
        is_blank = isinstance(topic, Told) and not (topic.persona.preferences or topic.run)
        self._view.show_topic(topic)
        self._view.setVisible(not is_blank)
        self._first_steps.setVisible(is_blank)
        self._actions.offer_for(topic)

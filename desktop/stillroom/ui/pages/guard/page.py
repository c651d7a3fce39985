"""Guard: what the Recipes' checks and the built-in rules find in the code."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget

from stillroom.ui import tabs
from stillroom.ui.pages.editing.page import EditingPage
from stillroom.ui.pages.guard.actions import GuardActions
from stillroom.ui.pages.guard.builtin_view import BuiltinView
from stillroom.ui.pages.guard.finding_view import FindingView
from stillroom.ui.pages.guard.listing import Fixture, GuardList
from stillroom.ui.pages.guard.overview_view import OverviewView
from stillroom.ui.pages.guard.wording import GuardWording
from stillroom.ui.pages.page import Body
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row, split
from stillroom.ui.widgets.notices import EmptyState, JobStrip
from stillroom.ui.widgets.segments import Segments
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.guard.checking import Excerpt
from stillroom.workspace.guard.overview import Group, Overview, Place, fixed_lines
from stillroom.workspace.workspace import Workspace

# Most runs are over sooner, and a strip that flashed would shake the page.
_STRIP_DELAY_MILLISECONDS = 700


class GuardPage(EditingPage):
    tab_name = tabs.GUARD

    def __init__(self, session: Session, toast: Toast, open_recipe: Callable[[str], None]) -> None:
        super().__init__(session, toast)
        self._wording = GuardWording(self)
        self._overview: Overview | None = None
        # What the last run depended on, but for the code.
        self._inputs: object = None
        self._is_outdated = False

        self.list = GuardList()
        self._actions = GuardActions(session, self.edit_checks, open_recipe)
        self._summary = OverviewView(self.edit_checks)
        self._builtins = BuiltinView(self._actions.switch)
        self._view = FindingView()
        self._panes = QStackedWidget()
        for pane in (self._summary, self._builtins, self._view):
            self._panes.addWidget(pane)

        self._filter = Segments(
            self.tr("Show"),
            {
                "open": self.tr("All open"),
                "violation": self.tr("Violations"),
                "uncertain": self.tr("Uncertain"),
                "baselined": self.tr("Baseline"),
                "ignored": self.tr("Ignored"),
            },
        )
        self._grouping = Segments(
            self.tr("Group"), {"rule": self.tr("By rule"), "file": self.tr("By file")}
        )
        self._tools = frame(
            row(self._filter, STRETCH, self._grouping, margins=(LARGE, SMALL)), "header"
        )
        self._run = Button(self.tr("Run Guard"), self._check, glyph="play", keys="Ctrl+R")
        new = Button(self.tr("New check"), self.edit_checks, glyph="plus", keys="Ctrl+N")
        self._first_run = Button(self.tr("Check the project"), self._check, role="primary")
        self._empty = EmptyState(self.glyph, self._first_run)

        detail = frame(column(self._panes, self._actions, gap=0, grow=self._panes))
        self._body = Body(split(self.list, detail), self._empty, self.list)
        strip = JobStrip(session.guard, self.tr("Checking"), _STRIP_DELAY_MILLISECONDS)
        self.set_content(self.header(new, self._run), self._tools, strip, self._body)

        self.list.picked.connect(self._show_selection)
        self._filter.chosen.connect(self._list_findings)
        self._grouping.chosen.connect(self._list_findings)
        session.guard.running_changed.connect(self._follow_run)
        session.guard.finished.connect(self._take_overview)

    def draw(self, snapshot: Snapshot) -> None:
        # Any operation, or its undoing, may have changed the baseline, the settings or the code.
        inputs = (snapshot.shelf, snapshot.timeline.mark)
        if inputs != self._inputs:
            self._inputs = inputs
            if self.isVisible():
                self._check()

    def enter(self) -> None:
        super().enter()
        # The code is not watched, so the last run may be out of date.
        self._check()

    def _check(self) -> None:
        self._is_outdated = self.session.guard.is_running
        self.session.guard.start()

    def _follow_run(self, is_running: bool) -> None:
        if not is_running:
            self._actions.setEnabled(True)
        self._show_state()

    def _take_overview(self, overview: Overview) -> None:
        if self._is_outdated:
            self._actions.setEnabled(False)
            self._check()
            return
        self._overview = overview
        self.subtitle.setText(self._wording.counts(overview.counts))
        self._list_findings()
        self._show_state()

    def _list_findings(self) -> None:
        if self._overview:
            self.list.show_groups(self._overview, self._grouping.value, self._filter.value)

    def _show_state(self) -> None:
        is_running = self.session.guard.is_running
        self._run.setEnabled(not is_running)
        self._first_run.setVisible(not is_running)
        self._tools.setVisible(self._overview is not None)
        self._empty.say(
            self.tr("Checking the code") if is_running else self.tr("Not checked yet"),
            self.tr("Guard finds likely bugs, and the places that break your Recipes."),
        )
        self._body.set_empty(self._overview is None)

    def _show_selection(self) -> None:
        item, overview = self.list.current, self._overview
        if overview is None:
            return
        self._actions.offer_for(item, overview)
        if isinstance(item, Place):
            self._show_place(item, overview)
        elif isinstance(item, Group):
            self._view.show_group(item, overview)
            self._panes.setCurrentWidget(self._view)
        elif item is Fixture.BUILTIN_RULES:
            self._builtins.show_rules(overview)
            self._panes.setCurrentWidget(self._builtins)
        else:
            self._summary.show_overview(overview)
            self._panes.setCurrentWidget(self._summary)

    def _show_place(self, place: Place, overview: Overview) -> None:
        finding = place.finding

        def read(workspace: Workspace) -> tuple[Excerpt, list[str]]:
            excerpt = workspace.checking.excerpt(finding.path, finding.line)
            return excerpt, fixed_lines(workspace.project.root, place)

        def show(code: tuple[Excerpt, list[str]]) -> None:
            if self.list.current == place:
                self._view.show_place(place, *code, overview)
                self._panes.setCurrentWidget(self._view)

        self.session.read(
            read,
            show,
            # The finding is still worth reading if its file can no longer be.
            lambda error: show((Excerpt(finding.line, (finding.code,)), [])),
        )

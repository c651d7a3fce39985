"""Settings, and the logs of what was sent and asked. A new subject is one more section."""

from PySide6.QtWidgets import QStackedWidget

from stillroom.agent.providers.failures import CapReachedError, ProviderError
from stillroom.ui import tabs
from stillroom.ui.pages.page import Page
from stillroom.ui.pages.settings.audit import AuditSection
from stillroom.ui.pages.settings.general import BudgetsSection, GeneralSection
from stillroom.ui.pages.settings.jobs import JobsSection
from stillroom.ui.pages.settings.limits import LimitsSection
from stillroom.ui.pages.settings.providers import ProvidersSection
from stillroom.ui.pages.settings.section import Section
from stillroom.ui.pages.settings.sent import SentSection
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.metrics import LARGE, SMALL
from stillroom.ui.widgets.layouts import STRETCH, frame, row
from stillroom.ui.widgets.notices import Notice
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.workspace import Workspace


class SettingsPage(Page):
    tab_name = tabs.SETTINGS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        titles: dict[type[Section], str] = {
            GeneralSection: self.tr("General"),
            BudgetsSection: self.tr("Budgets"),
            ProvidersSection: self.tr("Providers"),
            JobsSection: self.tr("Models"),
            LimitsSection: self.tr("Limits"),
            SentSection: self.tr("What was sent"),
            AuditSection: self.tr("Audit log"),
        }
        self._kinds = {kind.__name__: kind for kind in titles}
        self._sections: dict[str, Section] = {}
        self._tabs = Segments(self.tr("Section"), {kind.__name__: titles[kind] for kind in titles})
        self._trouble = Notice("warning-circle", "danger")
        self._stack = QStackedWidget()
        bar = frame(row(self._tabs, STRETCH, margins=(LARGE, SMALL)), "header")
        self.set_content(self.header(), bar, self._trouble, self._stack)

        self._tabs.chosen.connect(self._show_front)
        for job in session.agent.jobs:
            job.running_changed.connect(self._read)

    @property
    def has_unsaved_typing(self) -> bool:
        return any(section.has_unsaved_typing for section in self._sections.values())

    def draw(self, snapshot: Snapshot) -> None:
        self._read()

    def enter(self) -> None:
        self._show_front()
        self._front.setFocus()

    def turn_to_remedy(self, error: Exception | None) -> None:
        """Shows the section that can mend the failure. None stands for a job with no model."""

        def remedy(workspace: Workspace) -> type[Section]:
            if isinstance(error, CapReachedError):
                return LimitsSection
            if isinstance(error, ProviderError) or not workspace.providers.settings().providers:
                return ProvidersSection
            return JobsSection

        def show(kind: type[Section]) -> None:
            self._tabs.set_value(kind.__name__)
            self.wanted.emit()

        self.session.read(remedy, show, lambda unreadable: show(ProvidersSection))

    @property
    def _front(self) -> Section:
        """Built when it is first looked at, so that the window opens no slower for it."""
        name = self._tabs.value
        if name not in self._sections:
            section = self._sections[name] = self._kinds[name](self.session)
            section.troubled.connect(self._trouble.say)
            self._stack.addWidget(section)
        return self._sections[name]

    def _show_front(self) -> None:
        self._stack.setCurrentWidget(self._front)
        self._read()

    def _read(self) -> None:
        if self.isVisible():
            self._trouble.say("")
            self._front.read()

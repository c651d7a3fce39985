"""The sections that are made of rows from the list of settings."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QLayout

from stillroom.core.settings import catalogue as settings
from stillroom.core.settings.catalogue import Setting
from stillroom.core.settings.file import USER_FILE
from stillroom.core.settings.in_force import InForce, settings_in_force
from stillroom.ui.pages.settings.section import Section, introduction
from stillroom.ui.pages.settings.setting_row import SettingRow
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.layouts import Item, Pane, column


class RowsSection(Section):
    def read(self) -> None:
        root = self.session.project.root
        self.session.read(lambda workspace: settings_in_force(root), self._show_in_force)

    def _rows(self, listed: Iterable[Setting[Any]]) -> QLayout:
        return column(*(SettingRow(self.session, setting) for setting in listed), gap=LARGE)

    def _present(self, name: str, *items: Item) -> None:
        pane = Pane(name)
        pane.present(*items)
        self.setLayout(column(pane))
        self.setFocusProxy(pane)

    def _show_in_force(self, in_force: InForce) -> None:
        for setting_row in self.findChildren(SettingRow):
            setting_row.show_in_force(in_force)


class GeneralSection(RowsSection):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        title = self.tr("General")
        text = self.tr("For all your projects. You can also edit {file}, and it holds at once.")
        listed = (settings.APPEARANCE, settings.LANGUAGE, settings.EDITOR, settings.NOTIFICATIONS)
        self._present(
            title, introduction(title, text.format(file=USER_FILE.name)), self._rows(listed)
        )


class BudgetsSection(RowsSection):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        told = self.tr("How much of an agent’s context Stillroom may take. A project’s value wins.")
        rendered = self.tr("Kept in the project, so that your teammates render the same files.")
        self._present(
            self.tr("Budgets"),
            introduction(self.tr("What agents are told"), told),
            self._rows((settings.PRIME_TOKENS, settings.REMINDER_TOKENS)),
            introduction(self.tr("Rule files"), rendered),
            self._rows(settings.RULE_FILE_BUDGETS),
        )

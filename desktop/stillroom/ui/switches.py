"""The actions that belong to the whole app, which its menus and its palette share."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup

from stillroom.core.platform.login_item import login_item
from stillroom.core.settings.catalogue import APPEARANCE, LANGUAGE, Setting
from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.setting_choices import SettingChoices
from stillroom.ui.worker import Worker


class Switches(QObject):
    failed = Signal(object)
    # A Setting, and the value that the person wants for it.
    chosen = Signal(object, str)

    def __init__(self, worker: Worker, settings: LiveSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self.settings = settings
        self.pause = QAction(self.tr("&Pause"), self, checkable=True)
        self.start_at_login = QAction(self.tr("Start at &login"), self, checkable=True)
        self.quit = QAction(self.tr("&Quit"), self)
        self.actions = (self.pause, self.start_at_login, self.quit)
        self.appearances = self._choices_of(APPEARANCE)
        self.languages = self._choices_of(LANGUAGE)
        self.start_at_login.triggered.connect(self._switch_login_item)
        settings.changed.connect(self._mark_choices)
        self._mark_choices()
        self.refresh()

    def refresh(self) -> None:
        """The person can also change the login item in the system's settings."""
        self._worker.run(
            lambda: login_item().is_on(), self.start_at_login.setChecked, self.failed.emit
        )

    def _switch_login_item(self, on: bool) -> None:
        self._worker.run(lambda: login_item().switch(on), lambda _: None, self.failed.emit)
        self.refresh()

    def _choices_of(self, setting: Setting[str]) -> list[QAction]:
        group = QActionGroup(self)
        for value, label in SettingChoices(self).of(setting).items():
            action = QAction(label, group, checkable=True)
            action.setData(value)
            action.triggered.connect(partial(self._choose, setting, value))
        return group.actions()

    def _choose(self, setting: Setting[str], value: str, checked: bool = True) -> None:
        # The tick moves once the file has changed.
        self._mark_choices()
        self.chosen.emit(setting, value)

    def _mark_choices(self) -> None:
        for setting, actions in ((APPEARANCE, self.appearances), (LANGUAGE, self.languages)):
            for action in actions:
                action.setChecked(action.data() == self.settings[setting])

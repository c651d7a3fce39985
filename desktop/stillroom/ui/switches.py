"""Pause, Start at login and Quit, which the tray's menu and the window both offer."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from stillroom.ui.worker import Worker
from stillroom.workspace.login_item import login_item


class Switches(QObject):
    failed = Signal(object)

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker
        self.pause = QAction(self.tr("&Pause"), self, checkable=True)
        self.start_at_login = QAction(self.tr("Start at &login"), self, checkable=True)
        self.quit = QAction(self.tr("&Quit"), self)
        self.actions = (self.pause, self.start_at_login, self.quit)
        self.start_at_login.triggered.connect(self._switch_login_item)
        self.refresh()

    def refresh(self) -> None:
        """The person can also change the login item in the system's settings."""
        self._worker.run(
            lambda: login_item().is_on(), self.start_at_login.setChecked, self.failed.emit
        )

    def _switch_login_item(self, on: bool) -> None:
        self._worker.run(lambda: login_item().switch(on), lambda _: None, self.failed.emit)
        self.refresh()

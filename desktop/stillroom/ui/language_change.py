"""Follows the language setting. A widget keeps its words, so the window must be made anew."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QLineEdit

from stillroom.core.settings.catalogue import LANGUAGE
from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.translation import SYSTEM, Translation, best_language


class LanguageChange(QObject):
    # Another language has been installed.
    made = Signal()
    # It has to wait, since a new window would lose something.
    put_off = Signal()

    def __init__(
        self,
        application: QApplication,
        settings: LiveSettings,
        holds_work: Callable[[], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._holds_work = holds_work
        self._is_waiting = self._is_stopped = False
        self._translation = Translation(application)
        self._translation.install(settings[LANGUAGE])
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._attempt)
        settings.changed.connect(self.consider)
        # An editor or a dialog that closes moves the focus.
        application.focusChanged.connect(self.consider)

    def consider(self) -> None:
        """Never at once: whoever tells may be a part of the window that would go."""
        self._later.start()

    def stop(self) -> None:
        self._is_stopped = True
        self._translation.remove()

    def _attempt(self) -> None:
        choice = self._settings[LANGUAGE]
        was_waiting, self._is_waiting = self._is_waiting, False
        if self._is_stopped or _language_for(choice) == self._translation.language:
            return
        if self._holds_work() or _is_in_use():
            self._is_waiting = True
            if not was_waiting:
                self.put_off.emit()
        else:
            self._translation.install(choice)
            self.made.emit()


def _language_for(choice: str) -> str:
    return best_language(QLocale.system().uiLanguages()) if choice == SYSTEM else choice


def _is_in_use() -> bool:
    field = QApplication.focusWidget()
    is_typing = isinstance(field, QLineEdit) and field.isModified() and bool(field.text())
    return is_typing or QApplication.activeModalWidget() is not None

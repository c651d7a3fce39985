"""The icon in the tray: a dot while cards wait, and grey while Stillroom is paused."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QSystemTrayIcon

from stillroom.core.bundled import bundled
from stillroom.core.platform.desktop import TRAY_CLICK_OPENS_MENU
from stillroom.ui.theme.colours import DARK
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.tray.wording import without_tags
from stillroom.ui.widgets.labels import dotted

_SIZE = 64
_DOT = QRect(36, 2, 26, 26)


class TrayIcon(QSystemTrayIcon):
    clicked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._follow_message: Callable[[], object] = self.clicked.emit
        self.activated.connect(self._activate)
        self.messageClicked.connect(self._click_message)

    def draw(self, waiting: int, *, is_paused: bool) -> None:
        if is_paused:
            state = self.tr("paused")
        else:
            state = self.tr("%n card(s) waiting", "", waiting) if waiting else ""
        tip = dotted(self.tr("Stillroom"), state)
        if tip != self.toolTip():
            self.setToolTip(tip)
            self.setIcon(QIcon(_picture(has_dot=waiting > 0, is_paused=is_paused)))

    def say(self, title: str, text: str, on_click: Callable[[], object]) -> None:
        self._follow_message = on_click
        self.showMessage(without_tags(title), without_tags(text), app_icon())

    def _click_message(self) -> None:
        # On X11, Qt also counts a right click on the icon, which asks only for the menu.
        if not self.contextMenu().isVisible():
            self._follow_message()

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason is QSystemTrayIcon.ActivationReason.Trigger and not TRAY_CLICK_OPENS_MENU:
            self.clicked.emit()


def _picture(*, has_dot: bool, is_paused: bool) -> QPixmap:
    if is_paused:
        return QIcon(str(bundled("resources/icons/stillroom-paused.svg"))).pixmap(_SIZE)
    picture = app_icon().pixmap(_SIZE)
    if has_dot:
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(DARK.warning))
            painter.drawEllipse(_DOT)
    return picture

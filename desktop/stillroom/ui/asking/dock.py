"""Puts a panel beside the pages."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

_NARROWEST, _WIDEST = 310, 480
_SHARE = 0.32


class Dock(QWidget):
    """A page that cannot get narrow enough goes under the panel, so the window never grows."""

    def __init__(self, main: QWidget, pages: QStackedWidget, panel: QWidget) -> None:
        super().__init__()
        self._main, self._pages, self._panel = main, pages, panel
        main.setParent(self)
        panel.setParent(self)
        panel.hide()
        pages.currentChanged.connect(self._arrange)

    def set_open(self, is_open: bool) -> None:
        self._panel.setVisible(is_open)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return self._main.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        taken = 0
        if not self._panel.isHidden():
            taken = min(max(round(width * _SHARE), _NARROWEST), _WIDEST)
            self._panel.setGeometry(width - taken, 0, taken, height)
        page = self._pages.currentWidget()
        needed = min(page.minimumSizeHint().width(), width) if page else 0
        self._main.setGeometry(0, 0, max(width - taken, needed), height)

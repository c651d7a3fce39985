"""Puts a panel beside the pages."""

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

_NARROWEST, _WIDEST = 310, 480
_SHARE = 0.32


class Dock(QWidget):
    """A page that cannot get narrow enough goes under the panel, so the window never grows."""

    toggled = Signal(bool)
    # The panel has closed with the focus in it.
    left = Signal()

    def __init__(self, main: QWidget, pages: QStackedWidget, panel: QWidget) -> None:
        super().__init__()
        self._main, self._pages, self._panel = main, pages, panel
        main.setParent(self)
        panel.setParent(self)
        panel.hide()
        pages.currentChanged.connect(self._arrange)

    @property
    def is_open(self) -> bool:
        return not self._panel.isHidden()

    @property
    def room_for_pages(self) -> int:
        taken = min(max(round(self.width() * _SHARE), _NARROWEST), _WIDEST)
        return self.width() - (taken if self.is_open else 0)

    def set_open(self, is_open: bool) -> None:
        had_focus = self._has_focus
        self._panel.setVisible(is_open)
        self._arrange()
        self.toggled.emit(is_open)
        if had_focus and not is_open:
            self.left.emit()

    def toggle(self) -> None:
        self.set_open(not self.is_open)
        if self.is_open:
            self._panel.setFocus()

    def visit(self) -> None:
        """Takes the focus into the panel or, if it is there already, closes the panel."""
        if self.is_open and not self._has_focus:
            self._panel.setFocus()
        else:
            self.toggle()

    def minimumSizeHint(self) -> QSize:
        return self._main.minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        # A page needs more or less room as its buttons come and go.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    @property
    def _has_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self._panel.isAncestorOf(focus)

    def _arrange(self) -> None:
        width, height, room = self.width(), self.height(), self.room_for_pages
        if self.is_open:
            self._panel.setGeometry(room, 0, width - room, height)
        page = self._pages.currentWidget()
        needed = min(page.minimumSizeHint().width(), width) if page else 0
        self._main.setGeometry(0, 0, max(room, needed), height)

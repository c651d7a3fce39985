"""Tab goes through a window as the eye does, and a ring shows where it has got to."""

import sys
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QWidget

from stillroom.ui.theme.colours import colours
from stillroom.ui.theme.metrics import RADIUS

_RING_WIDTH = 2
# The place of what floats over a layout, as the toast does.
_AFTER_ALL = (sys.maxsize,)


def in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """It and all within it that is on show and enabled, in the order of the layouts."""
    yield widget
    children = [
        child
        for child in widget.children()
        if isinstance(child, QWidget) and child.isEnabled()
        if not (child.isHidden() or child.isWindow())
    ]
    for child in sorted(children, key=partial(_place_among, widget)):
        yield from in_reading_order(child)


def move_focus(window: QWidget, *, forward: bool) -> bool:
    """Qt's own order is that of making, and so puts whatever is drawn late at the end."""
    widgets = list(in_reading_order(window))[:: 1 if forward else -1]
    focus = window.focusWidget()
    after = widgets.index(focus) + 1 if focus in widgets else 0
    stop = next(filter(_is_stop, [*widgets[after:], *widgets[:after]]), None)
    if stop is None:
        return False
    stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    for area in widgets:
        if isinstance(area, QScrollArea) and area is not stop and area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop)
    if stop is not focus:
        FocusRing(stop)
    return True


class FocusRing(QWidget):
    """Lies on a control until the focus leaves it."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self._control = control
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(control.rect())
        control.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._control.rect())
        elif event.type() == QEvent.Type.FocusOut and self.window().focusWidget() is not watched:
            self.hide()
            self.deleteLater()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        is_filled = self._control.property("role") == "primary"
        inset = _RING_WIDTH * (1.5 if is_filled else 0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().of("on_accent" if is_filled else "accent"), _RING_WIDTH))
            ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(ring, RADIUS - inset, RADIUS - inset)


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.focusProxy() is None


def _place_among(parent: QWidget, child: QWidget) -> tuple[int, ...]:
    if isinstance(parent, QSplitter):
        return (parent.indexOf(child),)
    return _place_in(parent.layout(), child) or _AFTER_ALL


def _place_in(layout: QLayout | None, widget: QWidget) -> tuple[int, ...]:
    """Not by `itemAt`, whose Python wrappers outlive the items that Qt deletes."""
    if layout is None:
        return ()
    if (number := layout.indexOf(widget)) >= 0:
        return (number,)
    for inner in layout.children():
        if isinstance(inner, QLayout) and (place := _place_in(inner, widget)):
            return (layout.indexOf(inner), *place)
    return ()

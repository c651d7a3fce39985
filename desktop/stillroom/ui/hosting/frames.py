"""The native frame around a widget, which says whose pixels are inside."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from stillroom.forge.widget import InstalledWidget
from stillroom.ui.hosting.actions import WidgetActions
from stillroom.ui.hosting.stage import Stage
from stillroom.ui.tabs import WIDGET_GLYPH
from stillroom.ui.theme.metrics import SMALL, TINY
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.labels import ElidedLabel, Glyph
from stillroom.ui.widgets.layouts import column, frame, row


class WidgetFrame(QFrame):
    def __init__(self, title: str, stage: Stage, *controls: QWidget) -> None:
        super().__init__()
        self.stage = stage
        self.setProperty("role", "panel")
        self.setAccessibleName(title)
        name = ElidedLabel(title, "strong")
        bar = row(Glyph(WIDGET_GLYPH), name, *controls, margins=(SMALL, TINY), grow=name)
        inside = column(stage, margins=(TINY, TINY))
        self.setLayout(column(frame(bar, "header"), inside, gap=0, grow=inside))


class InstalledFrame(WidgetFrame):
    def __init__(self, widget: InstalledWidget, actions: WidgetActions) -> None:
        stage = Stage(
            actions.session,
            widget.bundle,
            lambda workspace: workspace.widgets.gate_for(widget.id),
            Button(self.tr("Remove"), partial(actions.remove, widget.id)),
        )
        menu = MenuButton("", role="quiet", glyph="dots-three")
        menu.setAccessibleName(self.tr("Options of {title}").format(title=widget.title))
        super().__init__(widget.title, stage, menu)
        self.widget = widget
        self._actions = actions
        self._menu = menu.choices
        self._menu.aboutToShow.connect(self._fill_menu)

    def runs(self, widget: InstalledWidget) -> bool:
        """A widget starts afresh when it loses a permission, so that what it read goes too."""
        running = self.widget
        return (running.bundle.digest, running.granted) == (widget.bundle.digest, widget.granted)

    def _fill_menu(self) -> None:
        widget, actions = self.widget, self._actions
        self._menu.clear()
        for label, act in actions.placings(widget):
            if act:
                self._menu.addAction(label, act)
        self._menu.addSeparator()
        if not actions.session.is_safe:
            self._menu.addAction(self.tr("Reload"), self.stage.reload)
        details = partial(actions.details_wanted.emit, widget.id)
        self._menu.addAction(self.tr("Permissions and calls"), details)
        self._menu.addAction(self.tr("Disable"), partial(actions.set_enabled, widget.id, False))
        self._menu.addAction(self.tr("Remove"), partial(actions.remove, widget.id))

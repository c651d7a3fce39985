"""What the person does to a widget, from its frame or from the Widgets page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from stillroom.core.actors import Door
from stillroom.forge.widget import COLUMNS, HEIGHTS, InstalledWidget, Size
from stillroom.ui.session import Session

Choice = tuple[str, Callable[[], None]]

_HEIGHT_STEP = 80


class WidgetActions(QObject):
    # The widget's id.
    details_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session

    def placings(self, widget: InstalledWidget) -> list[Choice]:
        """The moves and sizes that are open to the widget, in its slot."""
        return [*self._moves(widget), *self._sizes(widget)]

    def set_enabled(self, widget_id: str, enabled: bool) -> None:
        self.session.perform(
            lambda workspace: workspace.widgets.set_enabled(Door.WINDOW, widget_id, enabled)
        )

    def permit(self, widget_id: str, permission: str, is_granted: bool) -> None:
        self.session.perform(
            lambda workspace: (workspace.widgets.grant if is_granted else workspace.widgets.revoke)(
                Door.WINDOW, widget_id, permission
            )
        )

    def remove(self, widget_id: str) -> None:
        self.session.perform(lambda workspace: workspace.widgets.remove(Door.WINDOW, widget_id))

    def _moves(self, widget: InstalledWidget) -> list[Choice]:
        installed = self.session.snapshot.widgets if self.session.snapshot else ()
        slot = widget.bundle.manifest.slot
        ids = [each.id for each in installed if each.bundle.manifest.slot == slot and each.enabled]
        if widget.id not in ids:
            return []
        place = ids.index(widget.id)
        others = [each for each in ids if each != widget.id]
        return [
            (label, partial(self._arrange, [*others[:to], widget.id, *others[to:]]))
            for label, to in (
                (self.tr("Move earlier"), place - 1),
                (self.tr("Move later"), place + 1),
            )
            if 0 <= to < len(ids)
        ]

    def _sizes(self, widget: InstalledWidget) -> list[Choice]:
        size, slot = widget.size, widget.bundle.manifest.slot
        sizes = {}
        if slot == "dashboard":
            sizes[self.tr("Wider")] = replace(size, columns=size.columns + 1)
            sizes[self.tr("Narrower")] = replace(size, columns=size.columns - 1)
        if slot != "page":
            sizes[self.tr("Taller")] = replace(size, height=size.height + _HEIGHT_STEP)
            sizes[self.tr("Shorter")] = replace(size, height=size.height - _HEIGHT_STEP)
        return [
            (label, partial(self._resize, widget.id, new))
            for label, new in sizes.items()
            if new.columns in COLUMNS and new.height in HEIGHTS
        ]

    def _arrange(self, widget_ids: list[str]) -> None:
        self.session.perform(lambda workspace: workspace.widgets.arrange(Door.WINDOW, widget_ids))

    def _resize(self, widget_id: str, size: Size) -> None:
        self.session.perform(
            lambda workspace: workspace.widgets.resize(Door.WINDOW, widget_id, size)
        )

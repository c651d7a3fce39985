"""What the person does to a widget, from its frame or from the Widgets page."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from stillroom.core.actors import Door
from stillroom.ui.session import Session

if TYPE_CHECKING:
    from stillroom.forge.widget import InstalledWidget, Size

# A label, and what it does. None if the widget can go no further that way.
Choice = tuple[str, Callable[[], None] | None]

_HEIGHT_STEP = 80


class WidgetActions(QObject):
    # The widget's id.
    details_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session = session

    def placings(self, widget: InstalledWidget) -> list[Choice]:
        """The moves and sizes of the widget's slot, in pairs of opposites."""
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

        def move(to: int) -> Callable[[], None] | None:
            order = [*others[:to], widget.id, *others[to:]]
            return partial(self._arrange, order) if 0 <= to < len(ids) else None

        return [
            (self.tr("Move earlier"), move(place - 1)),
            (self.tr("Move later"), move(place + 1)),
        ]

    def _sizes(self, widget: InstalledWidget) -> list[Choice]:
        from stillroom.forge.widget import COLUMNS, HEIGHTS

        size, slot = widget.size, widget.bundle.manifest.slot
        sizes = {}
        if slot == "dashboard":
            sizes[self.tr("Wider")] = replace(size, columns=size.columns + 1)
            sizes[self.tr("Narrower")] = replace(size, columns=size.columns - 1)
        if slot != "page":
            sizes[self.tr("Taller")] = replace(size, height=size.height + _HEIGHT_STEP)
            sizes[self.tr("Shorter")] = replace(size, height=size.height - _HEIGHT_STEP)

        def resize(new: Size) -> Callable[[], None] | None:
            fits = new.columns in COLUMNS and new.height in HEIGHTS
            return partial(self._resize, widget.id, new) if fits else None

        return [(label, resize(new)) for label, new in sizes.items()]

    def _arrange(self, widget_ids: list[str]) -> None:
        self.session.perform(lambda workspace: workspace.widgets.arrange(Door.WINDOW, widget_ids))

    def _resize(self, widget_id: str, size: Size) -> None:
        self.session.perform(
            lambda workspace: workspace.widgets.resize(Door.WINDOW, widget_id, size)
        )

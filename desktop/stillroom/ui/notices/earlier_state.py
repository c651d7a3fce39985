"""Offers a fresh clone the memories and history of an earlier one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from stillroom.core.actors import Door
from stillroom.ui.widgets import toast
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.notices import Notice

if TYPE_CHECKING:
    from stillroom.core.project import Project
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.worker import Worker
    from stillroom.workspace.carrying import Carried
    from stillroom.workspace.earlier_state import Offer


class EarlierStateNotice(Notice):
    # The project at this Path now has another state, and must be opened again.
    changed = Signal(object)
    failed = Signal(object)

    def __init__(self, worker: Worker) -> None:
        adopt, decline = Button(""), Button("", role="quiet")
        super().__init__("clock-counter-clockwise", "accent", adopt, decline)
        adopt.set_label(self.tr("Use it here"))
        adopt.clicked.connect(self._adopt)
        decline.set_label(self.tr("No thanks"))
        decline.clicked.connect(self._decline)
        self._worker = worker
        self._view: ProjectView | None = None
        self._offer: Offer | None = None
        # What to say once the project has been opened again.
        self._report: Callable[[ProjectView], None] | None = None

    def follow(self, view: ProjectView | None) -> None:
        self._view, report, self._report = view, self._report, None
        self.say("")
        if view is None:
            return
        if report:
            report(view)
        project = view.session.project

        def look() -> list[Offer]:
            from stillroom.workspace.earlier_state import offers

            return offers(project)

        self._worker.run(look, partial(self._show_first, view), self.failed.emit)

    def _show_first(self, view: ProjectView, offers: list[Offer]) -> None:
        if view is not self._view or not offers:
            return
        offer = self._offer = offers[0]
        counts = dotted(
            self.tr("Memories: %Ln", "", offer.memories),
            self.tr("Operations: %Ln", "", offer.operations),
        )
        words = self.tr("Stillroom has your history with this project from {root} ({counts}).")
        shared = self.tr("Both folders would share it.") if offer.is_in_use else ""
        self.say(f"{words.format(root=offer.root, counts=counts)} {shared}".strip())

    def _adopt(self) -> None:
        from stillroom.workspace.earlier_state import adopt

        if not (self._view and self._offer):
            return
        project, offer = self._view.session.project, self._offer

        def done(carried: Carried) -> None:
            self._report = partial(self._report_adoption, carried.warnings)
            self.changed.emit(project.root)

        self.say("")
        # Its cards would go to the state that is being left.
        self._view.session.scan.cancel()
        self._worker.run(lambda: adopt(project, offer.id, Door.WINDOW), done, self.failed.emit)

    def _report_adoption(self, warnings: tuple[str, ...], view: ProjectView) -> None:
        undo = toast.Offer(self.tr("Undo"), partial(self._leave, view.session.project))
        message = self.tr("Your earlier memories and history are here.")
        # It is no operation, so Ctrl+Z could not stand in for the button.
        view.toast.say(message, "good", undo, warnings, stays=True)

    def _leave(self, project: Project) -> None:
        from stillroom.workspace.earlier_state import leave

        self._worker.run(
            lambda: leave(project, Door.WINDOW),
            lambda nothing: self.changed.emit(project.root),
            self.failed.emit,
        )

    def _decline(self) -> None:
        from stillroom.workspace.earlier_state import decline

        if self._view and self._offer:
            refuse = partial(decline, self._view.session.project, self._offer.id)
            self._worker.run(refuse, lambda nothing: None, self.failed.emit)
            self.follow(self._view)

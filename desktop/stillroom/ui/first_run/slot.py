"""The guide's place in the window. The guide is imported and built only when it is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from stillroom.ui.widgets.layouts import column

if TYPE_CHECKING:
    from stillroom.ui.first_run.guide import Guide
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.window_state import WindowState


class GuideSlot(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self._guide: Guide | None = None
        self._view: ProjectView | None = None
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def is_under_way(self) -> bool:
        return self._guide is not None and self._view is not None

    def follow(self, view: ProjectView | None) -> None:
        """The window shows this project, or its welcome. The guide starts if it never has."""
        self._view = view
        if self._guide:
            self._lead(self._guide)
        elif not self._state.was_guided:
            self.start()

    def let_go(self) -> None:
        self._view = None
        if self._guide:
            self._guide.follow(None)

    def start(self) -> None:
        from stillroom.ui.first_run.guide import Guide

        self._remove()
        guide = self._guide = Guide()
        guide.ended.connect(self._end)
        self._layout.addWidget(guide)
        self._lead(guide)

    def _lead(self, guide: Guide) -> None:
        guide.follow(self._view)
        # Someone who quits at the welcome has yet to see it.
        if self._view:
            self._state.note_guided()

    def _end(self) -> None:
        self._state.note_guided()
        self._remove()
        if self._view:
            self._view.page.enter()

    def _remove(self) -> None:
        if guide := self._guide:
            self._guide = None
            guide.follow(None)
            guide.hide()
            guide.deleteLater()

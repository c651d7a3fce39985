"""A page that an editor can cover."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtWidgets import QWidget

from stillroom.core.errors import FormatError
from stillroom.ui.pages.page import Page
from stillroom.ui.session import Session
from stillroom.ui.widgets.toast import Offer, Toast
from stillroom.workspace.knowledge.shelf import Problem
from stillroom.workspace.workspace import Workspace

if TYPE_CHECKING:
    from stillroom.ui.pages.editing.editor import Cover, Task
    from stillroom.workspace.knowledge.drafts import Draft, Fields

Loaded = TypeVar("Loaded")


class EditingPage(Page):
    def __init__(self, session: Session, toast: Toast) -> None:
        super().__init__(session)
        self.toast = toast
        self._editor: Cover | None = None
        # The last editor that was cancelled with typing in it, which the toast can bring back.
        self._discarded: Cover | None = None

    @property
    def is_editing(self) -> bool:
        return self._editor is not None

    @property
    def has_unsaved_typing(self) -> bool:
        return self._editor is not None and self._editor.is_dirty

    def enter(self) -> None:
        if self._editor:
            self._editor.resume()
            self._editor.setFocus()
        else:
            super().enter()

    def edit(
        self, task: Task, start: Callable[[Workspace], Draft], problem: Problem | None = None
    ) -> None:
        """With a `problem`, the editor opens on the line at fault."""
        from stillroom.ui.pages.editing.editor import Editor

        def load(workspace: Workspace) -> tuple[Draft, Fields | None]:
            draft = start(workspace)
            try:
                return draft, None if problem else draft.fields()
            except FormatError:
                return draft, None

        def show(loaded: tuple[Draft, Fields | None]) -> None:
            editor = Editor(self.session, task, *loaded)
            self._adopt(editor)
            if problem:
                editor.show_fault(problem.line, problem.message)

        self._load(load, show)

    def edit_checks(self, path: str = "") -> None:
        """Opens the check editor on a Recipe's file or, with no path, on a new Recipe."""
        from stillroom.ui.pages.editing.check_editor import CheckEditor
        from stillroom.workspace.knowledge.check_drafts import CheckDraft, start_checks
        from stillroom.workspace.knowledge.drafts import Draft

        def load(workspace: Workspace) -> CheckDraft:
            return start_checks(workspace.knowledge.draft(path) if path else Draft("recipe"))

        self._load(load, lambda draft: self._adopt(CheckEditor(self.session, draft)))

    def _adopt(self, editor: Cover) -> None:
        self.setEnabled(True)
        editor.saved.connect(lambda: self._uncover(editor).deleteLater())
        editor.cancelled.connect(lambda: self._cancel(editor))
        self._cover(editor)

    def _load(self, load: Callable[[Workspace], Loaded], show: Callable[[Loaded], None]) -> None:
        def fail(error: Exception) -> None:
            self.setEnabled(True)
            self.enter()
            self.session.failed.emit(error)

        if self._editor is None:
            # Keys that are typed ahead for the editor must not act on the list.
            self.setEnabled(False)
            self.session.read(load, show, fail)

    def _cover(self, editor: Cover) -> None:
        self._editor = editor
        self.addWidget(editor)
        self.setCurrentWidget(editor)
        self.toast.hide()
        self._take_focus()

    def _uncover(self, editor: Cover) -> QWidget:
        self._editor = None
        self.removeWidget(editor)
        self._take_focus()
        return editor

    def _cancel(self, editor: Cover) -> None:
        self._uncover(editor)
        if not editor.is_dirty:
            editor.deleteLater()
            return
        if self._discarded:
            self._discarded.deleteLater()
        self._discarded = editor
        offer = Offer(self.tr("Keep editing"), self._bring_back)
        self.toast.say(self.tr("Your changes were not saved."), "warning", offer)

    def _bring_back(self) -> None:
        if self._discarded and self._editor is None:
            editor, self._discarded = self._discarded, None
            self._cover(editor)
            self.wanted.emit()

    def _take_focus(self) -> None:
        if self.isVisible():
            self.enter()

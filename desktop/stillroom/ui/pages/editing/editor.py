"""Editing a Recipe or skill, as a form or as the text of its file."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from stillroom.core.errors import ConflictError, FormatError, StillroomError
from stillroom.ui.pages.editing.forms import RecipeForm, SkillForm
from stillroom.ui.pages.page import footer, header
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import HUGE, LARGE
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import ElidedLabel, Label
from stillroom.ui.widgets.layouts import column
from stillroom.ui.widgets.notices import Notice
from stillroom.ui.widgets.segments import Segments
from stillroom.ui.widgets.source_edit import SourceEdit
from stillroom.workspace.knowledge.drafts import Draft, Fields
from stillroom.workspace.operator import Outcome
from stillroom.workspace.workspace import Workspace

Save = Callable[[Workspace, Draft], Outcome]


@dataclass(frozen=True)
class Task:
    """What an editor is for. `overwrite` saves over a file that has changed meanwhile."""

    title: str
    save_label: str
    save: Save
    overwrite: Save | None = None
    done: Callable[[], None] = lambda: None


class Cover(QWidget):
    """An editor that lies over a page. It stays open until a save has succeeded."""

    saved = Signal()
    cancelled = Signal()

    @property
    def is_dirty(self) -> bool:
        raise NotImplementedError

    def resume(self) -> None:
        """It has come into view, for the first time or again."""


class Editor(Cover):
    """Nothing but the person changes its text."""

    def __init__(self, session: Session, task: Task, draft: Draft, fields: Fields | None) -> None:
        """With no `fields`, it opens on the file's text."""
        super().__init__()
        self._session = session
        self._draft = draft
        self._first_text = draft.text
        self._filled: Fields | None = None
        self._fault_line = 0
        self.saved.connect(task.done)

        self._form = SkillForm() if draft.resource == "skill" else RecipeForm()
        self._source = SourceEdit(self.tr("File text"))
        self._views = QStackedWidget()
        self._views.addWidget(self._form)
        self._views.addWidget(self._source)
        self._mode = Segments(
            self.tr("View"), {"form": self.tr("Form"), "text": self.tr("File text")}
        )
        self._mode.chosen.connect(self._switch)
        places = {"project": self.tr("This project"), "global": self.tr("All my projects")}
        self._place = Segments(self.tr("Where it is kept"), places)
        self._show_line = Button(self.tr("Show the line"), self._go_to_fault)
        self._overwrite = Button(self.tr("Save mine over it"), lambda: self._save(task.overwrite))
        self._can_overwrite = task.overwrite is not None and bool(draft.path)
        self._error = Notice("warning-circle", "danger", self._show_line, self._overwrite)
        self._position = Label(role="small")
        self._source.cursorPositionChanged.connect(self._show_position)
        save = Button(task.save_label, lambda: self._save(task.save), role="primary", keys="Ctrl+S")
        cancel = Button(self.tr("Cancel"), self.cancelled.emit, keys="Esc")

        title, path = Label(task.title, "heading"), ElidedLabel(draft.path, "path")
        top = header(title, path, self._place, self._mode)
        self._place.setVisible(draft.resource == "skill" and not draft.path)
        middle = column(self._views, margins=(HUGE, LARGE))
        bottom = footer(save, cancel, self._position)
        self.setLayout(column(top, self._error, middle, bottom, gap=0, grow=middle))
        self._show(draft, fields)

    @property
    def is_dirty(self) -> bool:
        if self._filled is None:
            return self._source.text() != self._first_text
        return self._draft.text != self._first_text or self._form.fields() != self._filled

    def show_fault(self, line: int, message: str) -> None:
        self._fault_line = line
        self._say(self.tr("Line {line}: {message}").format(line=line, message=retold(message)))
        self._show_line.setVisible(self._filled is not None)
        if self._filled is None:
            self._source.mark_line(line)

    def _show(self, draft: Draft, fields: Fields | None) -> None:
        self._draft = draft
        if fields is None:
            self._source.setText(draft.text)
        else:
            self._form.fill(fields)
        self._filled = None if fields is None else self._form.fields()
        front = self._source if fields is None else self._form
        self._views.setCurrentWidget(front)
        self.setFocusProxy(front)
        self._say("")
        self._resume()

    def _typed(self) -> Callable[[], Draft]:
        """Reads the widgets now, and leaves rewriting the text to the worker."""
        draft = replace(self._draft, is_global=self._place.value == "global")
        text, fields = self._source.text(), self._form.fields()
        if self._filled is None:
            return lambda: draft.with_text(text)
        is_untouched = fields == self._filled
        return lambda: draft if is_untouched else draft.with_fields(fields)

    def _switch(self, mode: str, then: Callable[[], None] = lambda: None) -> None:
        typed = self._typed()

        def convert(workspace: Workspace) -> tuple[Draft, Fields | None]:
            draft = typed()
            return draft, draft.fields() if mode == "form" else None

        def show(converted: tuple[Draft, Fields | None]) -> None:
            self._show(*converted)
            then()

        self._pause()
        self._session.read(convert, show, self._fail)

    def _save(self, save: Save | None) -> None:
        if save:
            typed = self._typed()
            self._pause()
            self._session.perform(
                lambda workspace: save(workspace, typed()), done=self.saved.emit, failed=self._fail
            )

    def _pause(self) -> None:
        """Whatever was typed while the worker has the text would be lost, so nothing can be."""
        self.setEnabled(False)

    def _resume(self) -> None:
        self.setEnabled(True)
        self._mode.set_value("text" if self._filled is None else "form")
        self._show_position()
        if self.isVisible():
            self.setFocus()

    def _fail(self, error: Exception) -> None:
        self._resume()
        if isinstance(error, FormatError):
            self.show_fault(error.line, str(error))
        elif isinstance(error, StillroomError):
            self._say(str(error))
            self._overwrite.setVisible(self._can_overwrite and isinstance(error, ConflictError))
        if isinstance(error, ConflictError) or not isinstance(error, StillroomError):
            self._session.failed.emit(error)

    def _say(self, error: str) -> None:
        self._show_line.hide()
        self._overwrite.hide()
        self._error.say(error)

    def _go_to_fault(self) -> None:
        message = self._error.text

        def mark() -> None:
            self._say(message)
            self._source.mark_line(self._fault_line)

        self._switch("text", mark)

    def _show_position(self) -> None:
        line = self._source.textCursor().blockNumber() + 1
        text = self.tr("Line {line}").format(line=line)
        self._position.setText(text if self._filled is None else "")

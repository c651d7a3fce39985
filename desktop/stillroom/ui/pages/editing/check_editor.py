"""Writing a Recipe's checks, with their matches in the project beside them."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit

from stillroom.core.actors import Door
from stillroom.core.errors import ConflictError, FormatError, StillroomError
from stillroom.ui.pages.editing.editor import Cover
from stillroom.ui.pages.editing.trial_view import TrialView
from stillroom.ui.pages.guard.wording import GuardWording
from stillroom.ui.pages.page import footer, header
from stillroom.ui.pages.sections import section
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import HUGE, LARGE
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.labels import ElidedLabel, Label, dotted, without_backticks
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row, split
from stillroom.ui.widgets.notices import Notice
from stillroom.ui.widgets.source_edit import YamlEdit
from stillroom.workspace.knowledge.check_drafts import CheckDraft, Trial, try_checks
from stillroom.workspace.knowledge.check_templates import TEMPLATES, with_template
from stillroom.workspace.knowledge.knowledge import Knowledge


class CheckEditor(Cover):
    def __init__(self, session: Session, draft: CheckDraft) -> None:
        super().__init__()
        self._session = session
        self._first = draft
        is_new = not draft.base.path

        self._title = self._field(self.tr("Title"), self.tr("Log, never print"), draft.title)
        self._do = self._field(self.tr("Do"), self.tr("What an agent should write instead"), "")
        self._source = YamlEdit(self.tr("Checks"))
        self._source.setText(draft.text)
        self._view = TrialView()
        self._status = Label(role="small")
        self._overwrite = Button(self.tr("Save mine over it"), partial(self._save, over=True))
        self._error = Notice("warning-circle", "danger", self._overwrite)

        tools = row(Label(self.tr("Checks"), "section"), STRETCH, self._templates())
        checks = column(tools, self._source, grow=self._source)
        naming = column(
            section(self.tr("Title"), self._title), section(self.tr("Do"), self._do), gap=LARGE
        )
        names = frame(naming)
        writing = frame(column(names, checks, gap=LARGE, margins=(HUGE, HUGE), grow=checks))
        names.setVisible(is_new)
        middle = split(writing, self._view)
        # Larger than any screen, so that they act as a ratio.
        middle.setSizes([5000, 5000])
        title = self.tr("New check") if is_new else self.tr("Checks")
        top = header(Label(title, "heading"), ElidedLabel(without_backticks(draft.title), "muted"))
        save = Button(self.tr("Save"), self._save, role="primary", keys="Ctrl+S")
        cancel = Button(self.tr("Cancel"), self.cancelled.emit, keys="Esc")
        bottom = footer(save, cancel, self._status)
        self.setLayout(column(top, self._error, middle, bottom, gap=0, grow=middle))
        self.setFocusProxy(self._title if is_new else self._source)

        self._tried: str | None = None
        self._source.textChanged.connect(self._try_if_changed)
        self._source.cursorPositionChanged.connect(self._show_status)
        self._is_trying = False
        self._view.show_trial(None)
        self.saved.connect(session.trial.cancel)
        self.cancelled.connect(session.trial.cancel)
        self._show_status()

    @property
    def is_dirty(self) -> bool:
        return self._typed() != self._first

    def resume(self) -> None:
        # The code may have changed meanwhile, or another editor have overtaken our last trial.
        self._tried = None
        self._try_if_changed()

    def _field(self, name: str, placeholder: str, text: str) -> QLineEdit:
        field = QLineEdit(text, placeholderText=placeholder)
        field.setAccessibleName(name)
        return field

    def _templates(self) -> MenuButton:
        button = MenuButton(self.tr("Add a template"), role="quiet", glyph="plus")
        wording = GuardWording(self)
        for layer in TEMPLATES:
            action = button.choices.addAction(wording.layer(layer))
            action.triggered.connect(lambda checked=False, layer=layer: self._add_template(layer))
        return button

    def _add_template(self, layer: str) -> None:
        # Through a cursor, so that Ctrl+Z takes it back.
        cursor = self._source.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(with_template(self._source.text(), layer))
        self._source.setFocus()

    def _typed(self) -> CheckDraft:
        if self._first.base.path:
            return replace(self._first, text=self._source.text())
        return CheckDraft(
            self._first.base, self._source.text(), self._title.text(), self._do.text()
        )

    def _try_if_changed(self) -> None:
        draft = self._typed()
        # Highlighting counts as a change of the text, too.
        if draft.text != self._tried:
            self._tried, self._is_trying = draft.text, True
            self._error.say("")
            self._show_status()
            self._session.attempt(
                lambda workspace, progress: try_checks(workspace.checking, draft, progress),
                self._show_trial,
                self._show_failure,
            )

    def _show_trial(self, trial: Trial | None) -> None:
        self._is_trying = False
        self._show_status()
        self._view.show_trial(trial)

    def _show_failure(self, error: Exception) -> None:
        self._is_trying = False
        self._show_status()
        if isinstance(error, FormatError):
            self._source.tint_line(error.line)
        if isinstance(error, StillroomError):
            self._view.show_fault(self._words_for(error))
        else:
            self._session.failed.emit(error)

    def _words_for(self, error: StillroomError) -> str:
        if isinstance(error, FormatError):
            return self.tr("Line {line}: {message}").format(line=error.line, message=retold(error))
        return retold(error)

    def _show_status(self) -> None:
        line = self.tr("Line {line}").format(line=self._source.textCursor().blockNumber() + 1)
        self._status.setText(dotted(line, self.tr("Looking…") if self._is_trying else ""))

    def _save(self, *, over: bool = False) -> None:
        typed, save = self._typed(), Knowledge.overwrite if over else Knowledge.save
        # Whatever was typed while the worker has the text would be lost, so nothing can be.
        self.setEnabled(False)
        self._session.perform(
            lambda workspace: save(workspace.knowledge, Door.WINDOW, typed.draft()),
            done=self.saved.emit,
            failed=self._fail_to_save,
        )

    def _fail_to_save(self, error: Exception) -> None:
        self.setEnabled(True)
        self.setFocus()
        is_conflict = isinstance(error, ConflictError)
        if isinstance(error, StillroomError):
            self._overwrite.setVisible(is_conflict and bool(self._first.base.path))
            self._error.say(without_backticks(self._words_for(error)))
        if is_conflict or not isinstance(error, StillroomError):
            self._session.failed.emit(error)

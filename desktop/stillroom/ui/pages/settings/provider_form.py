"""The form for a new provider."""

from collections.abc import Collection
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from stillroom.agent.providers.provider import KINDS
from stillroom.core.actors import Door
from stillroom.ui.pages.settings.section import Field
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM, TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import STRETCH, column, row
from stillroom.ui.widgets.notices import Remark
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.operator import Outcome
from stillroom.workspace.workspace import Workspace


class ProviderForm(QFrame):
    """A field that is left empty takes what its placeholder shows."""

    # The provider's name, and the key that was typed for it, if any.
    added = Signal(str, str)
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._session = session
        self._taken: Collection[str] = ()
        self._kind = Segments(self.tr("Kind"), {name: kind.title for name, kind in KINDS.items()})
        self._name = Field(self.tr("Name"))
        self._url = Field(self.tr("Address"))
        self._key = Field(self.tr("Key"), self.tr("If it needs one. Kept in the keyring"))
        self._key.setEchoMode(QLineEdit.EchoMode.Password)
        self._model = Field(self.tr("Default model"))
        self._fields = (self._url, self._key, self._model, self._name)
        self._problem = Remark()
        self._cancel = Button(self.tr("Cancel"), self._close)
        self._add = Button(self.tr("Add"), self._submit, role="primary")
        layout = column(
            Label(self.tr("New provider"), "strong"),
            self._kind,
            row(_labelled(self._url), _labelled(self._key), gap=MEDIUM),
            row(_labelled(self._model), _labelled(self._name), gap=MEDIUM),
            self._problem,
            row(self._add, self._cancel, STRETCH),
            gap=MEDIUM,
            margins=(LARGE, LARGE),
        )
        self.setLayout(layout)
        self.setFocusProxy(self._url)
        self._kind.chosen.connect(self._suggest)
        for field in self._fields:
            field.returnPressed.connect(self._add.click)

    @property
    def has_typing(self) -> bool:
        return any(field.value for field in self._fields)

    def set_taken(self, names: Collection[str]) -> None:
        self._taken = names
        self._cancel.setVisible(bool(names))
        self._suggest()

    def _suggest(self) -> None:
        kind = KINDS[self._kind.value]
        names = (f"{kind.name}-{number}" if number > 1 else kind.name for number in count(1))
        self._name.setPlaceholderText(next(name for name in names if name not in self._taken))
        self._url.setPlaceholderText(kind.own_url)
        self._model.setPlaceholderText(
            self.tr("Empty keeps your default")
            if self._taken
            else self.tr("As the provider names it")
        )

    def _submit(self) -> None:
        name = self._name.value or self._name.placeholderText()
        kind, url, key, model = (
            self._kind.value,
            self._url.value,
            self._key.value,
            self._model.value,
        )

        def add(workspace: Workspace) -> Outcome:
            return workspace.providers.add(Door.WINDOW, name, kind, url, model=model)

        def done() -> None:
            self._clear()
            self.added.emit(name, key)

        self._add.setEnabled(False)
        message = self.tr("Added the provider {name}").format(name=name)
        self._session.perform(add, message, done=done, failed=self._refuse)

    def _refuse(self, error: Exception) -> None:
        self._add.setEnabled(True)
        self._problem.say(str(error), "danger", "warning-circle")

    def _clear(self) -> None:
        for field in self._fields:
            field.setText("")
        self._problem.hide()
        self._add.setEnabled(True)

    def _close(self) -> None:
        self._clear()
        self.closed.emit()


def _labelled(field: Field) -> QLayout:
    return column(Label(field.accessibleName(), "section"), field, gap=TINY)

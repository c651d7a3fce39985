"""Where a provider's key is, and the way to change that. A stored key is never shown."""

from collections.abc import Callable

import shiboken6
from PySide6.QtWidgets import QLineEdit, QWidget

from stillroom.agent.providers.keys import KEYRING
from stillroom.agent.providers.provider import Provider
from stillroom.core.actors import Door
from stillroom.ui.pages.settings.section import Field
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Glyph, Label
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.ui.widgets.notices import Remark
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.assistant.providers import Providers
from stillroom.workspace.workspace import Workspace

_VARIABLE = "variable"


class KeyRow(QWidget):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self._session, self._name = session, name
        self._provider: Provider | None = None
        self._glyph = Glyph("key")
        self._source = Label(self.tr("Looking for a key…"), "muted", wrap=True)
        self._change = Button(self.tr("Set the key"), self._open_editor, role="quiet")
        self._forget = Button(self.tr("Forget it"), self._forget_key, role="quiet")
        places = {KEYRING: self.tr("Keyring"), _VARIABLE: self.tr("Environment variable")}
        self._place = Segments(self.tr("Where the key is kept"), places)
        self._field = Field("")
        save = Button(self.tr("Save"), self._save, role="primary")
        entry = row(self._field, save, Button(self.tr("Cancel"), self._close_editor))
        self._editor = frame(column(row(self._place, STRETCH), entry))
        self._problem = Remark()
        buttons = row(self._forget, self._change, gap=0)
        state = row(self._glyph, self._source, buttons, gap=MEDIUM, grow=self._source)
        self.setLayout(column(state, self._editor, self._problem))
        self._forget.hide()
        self._editor.hide()
        self._place.chosen.connect(self._open_editor)
        self._field.returnPressed.connect(self._save)

    def show_provider(self, provider: Provider) -> None:
        if provider != self._provider:
            self._provider = provider
            self._use_keyring(lambda providers: None)

    def store(self, key: str) -> None:
        name = self._name
        self._use_keyring(lambda providers: providers.set_key(name, key))

    def _forget_key(self) -> None:
        name = self._name
        self._use_keyring(lambda providers: providers.forget_key(name))

    def _use_keyring(self, act: Callable[[Providers], object]) -> None:
        name = self._name

        def work(workspace: Workspace) -> str | None:
            act(workspace.providers)
            return workspace.providers.key_source(name)

        self._session.agent.use_keyring(work, self._show_source, self._refuse)

    def _show_source(self, source: str | None) -> None:
        # The provider may have been removed while the keyring was asked.
        if not (shiboken6.isValid(self) and self._provider):
            return
        is_missing = source is None and self._provider.needs_key
        if source == KEYRING:
            text = self.tr("Its key is in the keyring")
        elif source:
            text = self.tr("Its key is read from {variable}").format(variable=source)
        elif is_missing:
            text = self.tr("It needs a key, in the keyring or in {variable}")
            text = text.format(variable=self._provider.key_variables[0])
        else:
            text = self.tr("No key. A server of your own may need none")
        self._source.setText(text)
        self._glyph.change("key", "warning" if is_missing else "muted")
        self._change.set_label(self.tr("Change it") if source else self.tr("Set the key"))
        self._forget.setVisible(source == KEYRING)

    def _refuse(self, error: Exception) -> None:
        if shiboken6.isValid(self):
            self._problem.say(str(error), "danger", "warning-circle")

    def _open_editor(self) -> None:
        is_secret = self._place.value == KEYRING
        name = self.tr("New key") if is_secret else self.tr("Name of the variable")
        self._field.setText("" if is_secret or not self._provider else self._provider.key_variable)
        self._field.setAccessibleName(name)
        self._field.setPlaceholderText(name)
        modes = QLineEdit.EchoMode
        self._field.setEchoMode(modes.Password if is_secret else modes.Normal)
        self._editor.show()
        self._field.setFocus()

    def _close_editor(self) -> None:
        self._field.setText("")
        self._problem.hide()
        self._change.setFocus()
        self._editor.hide()

    def _save(self) -> None:
        name, value = self._name, self._field.value
        if self._place.value == KEYRING:
            self._close_editor()
            self.store(value)
        else:
            self._session.perform(
                lambda workspace: workspace.providers.set_key_variable(Door.WINDOW, name, value),
                done=self._close_editor,
                failed=self._refuse,
            )

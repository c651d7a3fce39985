"""One provider: where it is, its key, and a test."""

from PySide6.QtWidgets import QFrame

from stillroom.agent.providers.provider import Provider
from stillroom.core.actors import Door
from stillroom.core.errors import StillroomError
from stillroom.ui.pages.settings.key_row import KeyRow
from stillroom.ui.pages.settings.section import Field
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import ElidedLabel, Glyph, Label, dotted
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.notices import Remark
from stillroom.workspace.assistant.providers import Tested


class ProviderPanel(QFrame):
    def __init__(self, session: Session, provider: Provider) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._session, self._name = session, provider.name
        self._job = session.agent.testing
        self._is_under_test = False
        self._usual_model = ""

        self._glyph = Glyph("cloud")
        self._place = ElidedLabel(role="small")
        remove = self.tr("Remove {name}").format(name=self._name)
        names = column(Label(self._name, "strong"), self._place, gap=0)
        remover = IconButton(remove, "trash", self._remove)
        top = row(self._glyph, names, remover, gap=MEDIUM, grow=names)
        self.key = KeyRow(session, provider.name)
        self._model = Field(self.tr("Model to test"), self.tr("A model to test"))
        self._test = Button(self.tr("Test"), self._start_test)
        self._cancel = Button(self.tr("Cancel"), self._job.cancel)
        self._result = Remark()
        for control in (self._model, self._test):
            control.setAccessibleDescription(self._name)
        test = row(self._model, self._test, self._cancel, grow=self._model)
        test = row(Glyph("cpu"), test, gap=MEDIUM)
        parts = (top, self.key, test, self._result)
        self.setLayout(column(*parts, gap=MEDIUM, margins=(LARGE, MEDIUM)))

        self._model.returnPressed.connect(self._test.click)
        self._job.running_changed.connect(self._draw_buttons)
        self._job.finished.connect(self._pass)
        self._job.failed.connect(self._fail)
        self._job.cancelled.connect(self._call_off)
        self._draw_buttons()

    def show_provider(self, provider: Provider, model: str) -> None:
        self._glyph.change("desktop-tower" if provider.is_on_this_machine else "cloud", "muted")
        self._place.setText(dotted(provider.kind.title, provider.url))
        if self._model.value == self._usual_model:
            self._model.show_saved(model)
        self._usual_model = model
        self.key.show_provider(provider)

    def _remove(self) -> None:
        name = self._name
        self._session.perform(
            lambda workspace: workspace.providers.remove(Door.WINDOW, name),
            self.tr("Removed the provider {name}").format(name=name),
        )

    def _start_test(self) -> None:
        name, model = self._name, self._model.value
        self._is_under_test = True
        self._result.say(self.tr("Sending one fixed sentence…"), "muted", "circle-dashed")
        self._job.begin(lambda workspace, to: workspace.providers.test(name, model, to.cancel))

    def _draw_buttons(self) -> None:
        is_waiting = self._is_under_test and self._job.is_running
        self._test.setEnabled(not self._job.is_running)
        self._test.setVisible(not is_waiting)
        self._cancel.setVisible(is_waiting)

    def _pass(self, tested: Tested) -> None:
        if self._end_test():
            text = self.tr("{model} works. It answered in {seconds:.1f} s.")
            words = text.format(model=tested.model, seconds=tested.seconds)
            self._result.say(words, "good", "check-circle")

    def _fail(self, error: Exception) -> None:
        if self._end_test():
            self._result.say(str(error), "danger", "warning-circle")
            if not isinstance(error, StillroomError):
                self._session.failed.emit(error)

    def _call_off(self) -> None:
        if self._end_test():
            self._result.hide()

    def _end_test(self) -> bool:
        """Whether the test was this provider's."""
        was_mine, self._is_under_test = self._is_under_test, False
        return was_mine

"""What a synthesis is to read, and whether it will call a model, said before it starts."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QFrame

from stillroom.agent.providers.provider import Choice, Job
from stillroom.ui.keys import shortcut
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.buttons import Button, Tick
from stillroom.ui.widgets.labels import ElidedLabel, Label
from stillroom.ui.widgets.layouts import column, frame, row
from stillroom.ui.widgets.notices import Remark
from stillroom.ui.widgets.segments import Segments
from stillroom.workspace.persona.views import Options

_MEMORY, _NOTES = "memory", "notes"


class Launcher(QFrame):
    # The Options.
    started = Signal(object)
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self._session = session
        self._model: Choice | None = None
        self._folder: Path | None = None
        labels = {_MEMORY: self.tr("From memory"), _NOTES: self.tr("From a notes folder")}
        self._source = Segments(self.tr("Source"), labels)
        self._place = ElidedLabel(role="muted")
        self._choose = Button(self.tr("Choose…"), self._ask_for_folder, glyph="folder-open")
        name = self.tr("Use the model")
        self._use_model = Tick(name, keys="M")
        self._use_model.setChecked(True)
        self._consent = frame(self._use_model.beside(row(Label(name))))
        self._plan = Remark()
        self._start = Button(self.tr("Start"), self._begin, role="primary")
        self._start.setDefault(True)
        cancel = Button(self.tr("Cancel"), self.put_away, keys="Esc")

        what = row(self._source, self._place, self._choose, gap=MEDIUM, grow=self._place)
        how = row(self._plan, self._consent, row(self._start, cancel), gap=LARGE, grow=self._plan)
        how.setAlignment(self._plan, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(what, how, gap=MEDIUM, margins=(LARGE, MEDIUM)))
        self.setFocusProxy(self._start)
        self._source.chosen.connect(self._switch)
        self._use_model.toggled.connect(self._draw)
        shortcut(self, "F", self._ask_for_folder)
        self.hide()

    def begin(self, folder: Path | None) -> None:
        """Offers the notes in `folder` or, with none, memory."""
        self._folder = folder or self._folder
        self._source.set_value(_NOTES if folder else _MEMORY)
        self._session.read(lambda workspace: workspace.providers.model_for(Job.PERSONA), self._open)

    def put_away(self) -> None:
        self.hide()
        self.closed.emit()

    def _open(self, model: Choice | None) -> None:
        self._model = model
        self._draw()
        self.show()
        self.setFocus()

    def _draw(self) -> None:
        is_notes = self._source.value == _NOTES
        memory = self.tr("Your memories, and your decisions on cards")
        self._place.setText(str(self._folder or "") if is_notes else memory)
        self._choose.setVisible(is_notes)
        self._consent.setVisible(self._model is not None)
        self._start.setEnabled(not is_notes or self._folder is not None)
        model = self._model if self._use_model.isChecked() else None
        if model is None:
            plan = self.tr("No model will be called. Only explicit statements are gathered.")
        elif model.provider.is_on_this_machine:
            plan = self.tr("{model} will be called, on this computer.").format(model=model)
        else:
            plan = self.tr("{model} will be called. The sources go to {address}.")
            plan = plan.format(model=model, address=model.provider.url)
        self._plan.say(plan, "muted", "sparkle" if model else "info")

    def _switch(self, source: str) -> None:
        self._draw()
        if source == _NOTES and self._folder is None:
            self._ask_for_folder()

    def _ask_for_folder(self) -> None:
        dialog = QFileDialog(self, self.tr("A folder with MEMORY.md, USER.md or memory/"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(self._take_folder)
        dialog.open()

    def _take_folder(self, folder: str) -> None:
        self._folder = Path(folder)
        self._source.set_value(_NOTES)
        self._draw()
        self.setFocus()

    def _begin(self) -> None:
        folder = self._folder if self._source.value == _NOTES else None
        # What was said holds, even if a model has been set up since.
        no_model = self._model is None or not self._use_model.isChecked()
        self.put_away()
        self.started.emit(Options(workspace=folder, no_model=no_model))

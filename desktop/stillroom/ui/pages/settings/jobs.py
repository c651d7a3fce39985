"""Which model does which job."""

from PySide6.QtWidgets import QWidget

from stillroom.agent.providers.provider import Choice, Job
from stillroom.agent.providers.settings import ProviderSettings
from stillroom.core.actors import Door
from stillroom.ui.pages.settings.section import Field, Section, introduction, setting
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.buttons import MenuButton, Tick
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import Pane, column, frame

_CONTROL_WIDTH = 164


class _JobRow(QWidget):
    """A choice is saved as soon as it has both its provider and its model."""

    def __init__(self, session: Session, job: Job, title: str, meaning: str, none: str) -> None:
        super().__init__()
        self._session, self._job, self._title, self._none = session, job, title, none
        self._saved: Choice | None = None
        self._provider = ""
        self._inherited = ""
        self._picker = MenuButton("", role="plain")
        self._picker.setProperty("hinted", True)
        self._picker.set_hint("▾")
        self._model = Field(self.tr("{job}: model").format(job=title))
        for control in (self._picker, self._model):
            control.setFixedWidth(_CONTROL_WIDTH)
        self.setLayout(setting(title, meaning, self._picker, self._model))
        self._model.committed.connect(self._save)
        self._draw()

    def show_settings(self, settings: ProviderSettings) -> None:
        names = [
            name
            for name, provider in settings.providers.items()
            if provider.kind.can_embed or self._job is not Job.EMBEDDINGS
        ]
        menu = self._picker.choices
        menu.clear()
        for name in ("", *names):
            action = menu.addAction(name or self._none)
            action.triggered.connect(lambda checked=False, name=name: self._pick(name))
        self._picker.setEnabled(bool(names))
        self._inherited = str(settings.choice_for(self._job) or "")
        choice = settings.jobs.get(self._job)
        if choice != self._saved or self._provider not in ("", *names):
            self._saved = choice
            self._provider = choice.provider.name if choice else ""
            self._model.setText(choice.model if choice else "")
        self._draw()

    def _draw(self) -> None:
        self._picker.set_label(self._provider or self._none)
        self._picker.setAccessibleName(self.tr("{job}: provider").format(job=self._title))
        self._picker.setAccessibleDescription(self._provider or self._none)
        self._model.setEnabled(bool(self._provider))
        self._model.setPlaceholderText(self.tr("Model") if self._provider else self._inherited)

    def _pick(self, provider: str) -> None:
        if provider != self._provider:
            self._provider = provider
            # One provider's model means nothing to the next.
            is_saved = self._saved is not None and provider == self._saved.provider.name
            self._model.setText(self._saved.model if self._saved and is_saved else "")
            self._draw()
        if provider:
            self._model.setFocus()
        else:
            self._save()

    def _save(self) -> None:
        job = self._job
        model = f"{self._provider}/{self._model.value}" if self._model.value else None
        if model != (str(self._saved) if self._saved else None):
            self._session.perform(
                lambda workspace: workspace.providers.use(Door.WINDOW, job, model)
            )


class JobsSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._embedder: Choice | None = None
        usual = self.tr("As the default")
        jobs = (
            (Job.DEFAULT, self.tr("Default"), self.tr("For a job with no model"), self.tr("None")),
            (Job.ASK, self.tr("Ask"), self.tr("Questions, and Explain"), usual),
            (
                Job.SCAN,
                self.tr("Deep scan"),
                self.tr("Also Write a check. Needs tool calls"),
                usual,
            ),
            (Job.FORGE, self.tr("Widgets"), self.tr("Writes and repairs their code"), usual),
            (Job.PERSONA, self.tr("Persona"), self.tr("Distils it, and revises skills"), usual),
            (
                Job.EMBEDDINGS,
                self.tr("Embeddings"),
                self.tr("Search by meaning"),
                self.tr("Built in"),
            ),
        )
        self._rows = [_JobRow(session, *job) for job in jobs]
        *writers, embedder = self._rows
        name = self.tr("Embed automatically")
        self._automatic = Tick(name)
        meaning = self.tr(
            "Every search, an IDE’s too, then sends its words and any new Recipe or memory. "
            "Otherwise only “stillroom index” and “stillroom search” use this model."
        )
        words = column(Label(name), Label(meaning, "small", wrap=True), gap=0)
        self._consent = frame(self._automatic.beside(words))
        self._consent.hide()
        name = self.tr("Merge corrections into skills automatically")
        self._merges = Tick(name)
        meaning = self.tr(
            "A corrected skill then goes to the Persona model unasked. You still decide its card."
        )
        words = column(Label(name), Label(meaning, "small", wrap=True), gap=0)
        self._merging = frame(self._merges.beside(words))
        self._merging.hide()
        text = self.tr("Choose one of your providers, and name the model as it does.")
        local = self.tr("The built-in model runs on this computer. A provider can take its place.")
        pane = Pane(self.tr("Models"))
        pane.present(
            introduction(self.tr("A model for each job"), text),
            column(*writers, self._merging, gap=LARGE),
            introduction(self.tr("Search"), local),
            column(embedder, self._consent, gap=LARGE),
        )
        self.setLayout(column(pane))
        self.setFocusProxy(pane)
        self._automatic.clicked.connect(self._set_automatic)
        self._merges.clicked.connect(self._set_merging)

    def read(self) -> None:
        self.session.read(lambda workspace: workspace.providers.settings(), self._show, self.report)
        self.session.read(
            lambda workspace: workspace.skill_learning.is_automatic(),
            self._merges.setChecked,
            self.report,
        )

    def _show(self, settings: ProviderSettings) -> None:
        for job_row in self._rows:
            job_row.show_settings(settings)
        self._embedder = settings.choice_for(Job.EMBEDDINGS)
        self._consent.setVisible(self._embedder is not None)
        self._merging.setVisible(settings.choice_for(Job.PERSONA) is not None)
        self._automatic.setChecked(settings.embeds_automatically)

    def _set_merging(self, is_on: bool) -> None:
        self.session.perform(
            lambda workspace: workspace.skill_learning.set_automatic(Door.WINDOW, is_on)
        )

    def _set_automatic(self, is_automatic: bool) -> None:
        model = str(self._embedder)
        self.session.perform(
            lambda workspace: workspace.providers.use(
                Door.WINDOW, Job.EMBEDDINGS, model, automatic=is_automatic
            )
        )

"""Today's use of tokens, and the caps on models."""

from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QProgressBar

from stillroom.agent.providers.settings import Caps
from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.ui.pages.settings.section import Field, Section, introduction, setting
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import Pane, column
from stillroom.workspace.workspace import Workspace

_FIELD_WIDTH = 140
_BAR_STEPS = 1000


class LimitsSection(Section):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._used = Label(role="muted", wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=_BAR_STEPS)
        self._bar.setAccessibleName(self.tr("Tokens used today"))
        self._fields: dict[str, Field] = {}
        caps = column(gap=LARGE)
        for cap, name, meaning in (
            ("tokens_per_run", self.tr("Tokens for a run"), self.tr("One answer, or one scan")),
            ("tokens_per_day", self.tr("Tokens for a day"), self.tr("All projects together")),
            ("timeout_seconds", self.tr("Timeout"), self.tr("Seconds that a model may be silent")),
            ("retries", self.tr("Retries"), self.tr("After a rate limit or a server’s error")),
        ):
            field = self._fields[cap] = Field(name)
            field.setFixedWidth(_FIELD_WIDTH)
            field.setAlignment(Qt.AlignmentFlag.AlignRight)
            field.committed.connect(partial(self._save, cap))
            caps.addLayout(setting(name, meaning, field))
        text = self.tr("Work stops at a cap, and says so. A deep scan can be resumed.")
        pane = Pane(self.tr("Limits"))
        today = column(Label(self.tr("Today"), "heading"), self._used, self._bar)
        pane.present(today, introduction(self.tr("Caps"), text), caps)
        self.setLayout(column(pane))
        self.setFocusProxy(pane)

    def read(self) -> None:
        def read(workspace: Workspace) -> tuple[Caps, int]:
            return workspace.providers.settings().caps, workspace.providers.tokens_today()

        self.session.read(read, lambda found: self._show(*found), self.report)

    def _show(self, caps: Caps, used: int) -> None:
        text = self.tr("{used} of {most} tokens used")
        self._used.setText(text.format(used=_written(used), most=_written(caps.tokens_per_day)))
        share = min(used / caps.tokens_per_day, 1) if caps.tokens_per_day else 1
        self._bar.setValue(round(share * _BAR_STEPS))
        for cap, field in self._fields.items():
            field.show_saved(_written(getattr(caps, cap)))

    def _save(self, cap: str, text: str) -> None:
        number, is_number = _locale().toDouble(text)
        if not is_number:
            refusal = self.tr("“{text}” is not a number.").format(text=text)
            self.session.failed.emit(RefusedError(refusal))
            self.read()
            return
        caps = {cap: int(number) if number.is_integer() else number}
        self.session.perform(lambda workspace: workspace.providers.set_caps(Door.WINDOW, **caps))


def _written(number: float) -> str:
    shortest = QLocale.FloatingPointPrecisionOption.FloatingPointShortest
    return _locale().toString(float(number), "f", shortest.value)


def _locale() -> QLocale:
    """Long numbers are grouped, even where the locale would not."""
    locale = QLocale()
    locale.setNumberOptions(QLocale.NumberOption.DefaultNumberOptions)
    return locale

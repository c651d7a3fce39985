"""Today's use of tokens, and the caps on models."""

from PySide6.QtWidgets import QProgressBar

from stillroom.core.settings.catalogue import CAPS
from stillroom.ui.pages.settings.general import RowsSection
from stillroom.ui.pages.settings.section import introduction
from stillroom.ui.pages.settings.wording import number_text
from stillroom.ui.session import Session
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import column
from stillroom.workspace.workspace import Workspace

_BAR_STEPS = 1000


class LimitsSection(RowsSection):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._used = Label(role="muted", wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=_BAR_STEPS)
        self._bar.setAccessibleName(self.tr("Tokens used today"))
        text = self.tr("Work stops at a cap, and says so. A deep scan can be resumed.")
        today = column(Label(self.tr("Today"), "heading"), self._used, self._bar)
        self._present(
            self.tr("Limits"), today, introduction(self.tr("Caps"), text), self._rows(CAPS)
        )

    def read(self) -> None:
        def read(workspace: Workspace) -> tuple[int, int]:
            providers = workspace.providers
            return providers.tokens_today(), providers.settings().caps.tokens_per_day

        super().read()
        self.session.read(read, lambda found: self._show_use(*found), self.report)

    def _show_use(self, used: int, most: int) -> None:
        text = self.tr("{used} of {most} tokens used")
        self._used.setText(text.format(used=number_text(used), most=number_text(most)))
        self._bar.setValue(round((min(used / most, 1) if most else 1) * _BAR_STEPS))

"""What the person can do about the selected topic: the buttons under the Persona page's pane."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from stillroom.core.actors import Door
from stillroom.ui.pages.page import footer
from stillroom.ui.pages.persona.topics import Belief, Revision, Standing, Topic
from stillroom.ui.session import Session
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import tooltip
from stillroom.ui.widgets.layouts import column
from stillroom.workspace.persona.views import Version


class TopicActions(QWidget):
    def __init__(self, session: Session, write: Callable[[str], None]) -> None:
        super().__init__()
        self._session = session
        self._belief: Belief | None = None
        self._version: Version | None = None

        self._remove = Button(self.tr("Remove"), self._remove_belief, glyph="trash", keys="Del")
        self._adopt = Button(
            self.tr("Write it as mine"),
            lambda: write(self._belief.text if self._belief else ""),
            glyph="pencil-simple",
            keys="W",
        )
        self._adopt.setToolTip(tooltip(self.tr("What you write by hand needs no support")))
        self._restore = Button(self.tr("Restore"), lambda: self._go_back(0), keys="R")
        self._undo = Button(self.tr("Undo this"), lambda: self._go_back(1), keys="U")
        self._undo.setToolTip(tooltip(self.tr("Restores the version before, with its provenance")))
        self.setLayout(column(footer(self._remove, self._adopt, self._restore, self._undo)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def offer_for(self, topic: Topic | None) -> None:
        belief = self._belief = topic if isinstance(topic, Belief) else None
        version = self._version = topic.version if isinstance(topic, Revision) else None
        offers = {
            self._remove: belief is not None and belief.standing is Standing.ACCEPTED,
            self._adopt: belief is not None and belief.standing is not Standing.ACCEPTED,
            self._restore: version is not None and not version.is_current,
            self._undo: version is not None and version.is_current,
        }
        for button, is_offered in offers.items():
            button.setVisible(is_offered)
        self.setVisible(any(offers.values()))

    def _remove_belief(self) -> None:
        if belief := self._belief:
            self._session.perform(
                lambda workspace: workspace.persona.remove(Door.WINDOW, belief.id),
                self.tr("Removed “{text}”").format(text=belief.text),
            )

    def _go_back(self, steps: int) -> None:
        if self._version:
            number = self._version.number - steps
            self._session.perform(lambda workspace: workspace.persona.restore(Door.WINDOW, number))

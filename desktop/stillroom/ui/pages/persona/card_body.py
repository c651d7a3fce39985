"""The body of a `persona.update` card: why each new line is believed, and the change."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame

from stillroom.soul.bar import supports_in
from stillroom.soul.preferences import Preference
from stillroom.ui.pages.persona.provenance import Provenance
from stillroom.ui.pages.persona.sources import Sources
from stillroom.ui.pages.persona.wording import KIND_GLYPHS, PersonaWording
from stillroom.ui.pages.sections import Sections, section
from stillroom.ui.session import Session
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Glyph, Prose, dotted
from stillroom.ui.widgets.layouts import STRETCH, Item, column, frame, row
from stillroom.ui.widgets.paging import Paged


class PersonaCardBody(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._wording = PersonaWording(self)
        self._sections = Sections(self)
        self._provenance = Provenance(self, Sources(self, session).open)

    def parts(self, card: OpenCard) -> Iterator[Item]:
        if card.preferences:
            offers = Paged(card.preferences, self._preference, MEDIUM)
            yield section(self.tr("What it would believe, and why"), offers)
        yield section(self.tr("The change"), self._sections.diffs(card.preview.diffs))

    def _preference(self, preference: Preference) -> QFrame:
        words = column(Prose(preference.text), gap=TINY // 2)
        if preference.share:
            supports = supports_in(preference.signals)
            title = dotted(
                self._wording.kind(preference.kind), self.tr("%n support(s)", "", supports)
            )
            tree = partial(self._provenance.tree, preference.principles, preference.share, {})
            words.addWidget(Disclosure(title, tree))
        mark = column(Glyph(KIND_GLYPHS[preference.kind]), STRETCH, gap=0)
        return frame(row(mark, words, grow=words))

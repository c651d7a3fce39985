"""The tree under a belief: its principles, their signals, and each one's quoted line."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame, QWidget

from stillroom.soul.beliefs import Principle, Signal, Stance
from stillroom.soul.preferences import Share
from stillroom.ui.pages.persona.wording import PersonaWording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, dotted
from stillroom.ui.widgets.layouts import column, frame, row
from stillroom.ui.widgets.paging import Paged

OpenSource = Callable[[Signal, Share], None]

# Of what Stillroom itself keeps, only a memory has a page.
MEMORY_PREFIX = "memory:"


def can_be_opened(signal: Signal, share: Share) -> bool:
    return share.is_notes or signal.path.startswith(MEMORY_PREFIX)


class Provenance(QObject):
    def __init__(self, parent: QObject, open_source: OpenSource) -> None:
        super().__init__(parent)
        self._open_source = open_source
        self._wording = PersonaWording(self)

    def tree(
        self, principles: Sequence[Principle], share: Share, withdrawn: Mapping[str, str]
    ) -> QWidget:
        return _branch(Paged(principles, partial(self._principle, share, withdrawn), LARGE))

    def quotes(
        self, signals: Sequence[Signal], share: Share, withdrawn: Mapping[str, str]
    ) -> QWidget:
        return Paged(_telling_first(signals, withdrawn), partial(self._signal, share, withdrawn))

    def _principle(
        self, share: Share, withdrawn: Mapping[str, str], principle: Principle
    ) -> QFrame:
        count = self.tr("%Ln signal(s)", "", len(principle.signals))
        about = ElidedLabel(dotted(self.tr("Principle"), count, principle.id), "small")
        words = column(about, Prose(principle.text, "strong"), gap=TINY // 2)
        return frame(column(words, _branch(self.quotes(principle.signals, share, withdrawn))))

    def _signal(self, share: Share, withdrawn: Mapping[str, str], signal: Signal) -> QFrame:
        why = withdrawn.get(signal.id, "")
        address = f"{signal.path}:{signal.line}"
        place: QWidget = ElidedLabel(address, "path")
        if can_be_opened(signal, share):
            place = LinkButton(address, partial(self._open_source, signal, share), self.tr("Open"))
            place.setAutoDefault(True)
            place.setProperty("tone", "muted")
        badges = [self._wording.provenance_badge(signal.provenance)]
        if signal.stance is Stance.QUESTIONS:
            badges.append(Badge(self.tr("Questions it"), "good"))
        if why:
            badges.append(Badge(self.tr("Withdrawn"), "warning"))
        quote = Prose(self.tr("“{quote}”").format(quote=signal.quote), "struck" if why else "")
        layout = column(quote, gap=TINY, margins=(MEDIUM, SMALL))
        if why:
            layout.addWidget(Label(retold(why), "small", wrap=True))
        layout.addLayout(row(*badges, place, gap=TINY, grow=place))
        return frame(layout, "panel")


def _branch(content: QWidget) -> QFrame:
    layout = column(content)
    layout.setContentsMargins(MEDIUM, 0, 0, 0)
    return frame(layout, "branch")


def _telling_first(signals: Sequence[Signal], withdrawn: Mapping[str, str]) -> list[Signal]:
    """Each kind of source has its turn, so that an agent's hundred notes hide no other voice."""
    seen: Counter[object] = Counter()

    def turn(signal: Signal) -> int:
        kind = signal.provenance, signal.stance, signal.id in withdrawn
        seen[kind] += 1
        return seen[kind]

    return sorted(signals, key=turn)

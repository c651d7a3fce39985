"""Gathers new cards into few notifications."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from stillroom.core.project import Project
from stillroom.ui.tray.projects import Projects
from stillroom.ui.tray.wording import brief
from stillroom.workspace.lookout import Glance

GATHER_MILLISECONDS = 3_000
QUIET_MILLISECONDS = 60_000
_MOST_LINES = 3


class CardNews(QObject):
    # The title, the text, and the Path of the project with the most new cards.
    announced = Signal(str, str, object)

    def __init__(
        self, projects: Projects, is_in_sight: Callable[[Project], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._projects = projects
        self._is_in_sight = is_in_sight
        self._is_paused = False
        self._untold: dict[Project, set[str]] = {}
        # Runs while cards are being gathered, and through the quiet after a notification.
        self._wait = QTimer(self, singleShot=True)
        self._wait.timeout.connect(self._announce)
        projects.glanced.connect(self._note)

    @property
    def is_waiting(self) -> bool:
        return self._wait.isActive()

    def set_paused(self, is_paused: bool) -> None:
        """What comes during a pause is told after it."""
        self._is_paused = is_paused
        self._gather()

    def mark_seen(self, project: Project) -> None:
        self._untold.pop(project, None)

    def _note(self, glance: Glance) -> None:
        if glance.new_cards and not self._is_in_sight(glance.project):
            self._untold.setdefault(glance.project, set()).update(glance.new_cards)
            self._gather()

    def _gather(self) -> None:
        if self._untold and not self._is_paused and not self.is_waiting:
            self._wait.start(GATHER_MILLISECONDS)

    def _announce(self) -> None:
        if self._is_paused or not (news := self._take_news()):
            return
        total = sum(len(titles) for _, titles in news)
        first, titles = news[0]
        if len(news) == 1:
            title = self.tr("%n new card(s) in {project}", "", total)
            title, lines = title.format(project=brief(first.name)), titles
        else:
            title = self.tr("%n new card(s)", "", total)
            lines = [f"{project.name}: {len(titles)}" for project, titles in news]
        shown = [brief(line) for line in lines[:_MOST_LINES]]
        if rest := len(lines[_MOST_LINES:]):
            shown.append(self.tr("… and %n more", "", rest))
        self._wait.start(QUIET_MILLISECONDS)
        self.announced.emit(title, "\n".join(shown), first.root)

    def _take_news(self) -> list[tuple[Project, list[str]]]:
        """The titles of the untold cards that still wait, the busiest project first."""
        untold, self._untold = self._untold, {}
        # Work trees share their cards, which are told once.
        news: dict[str, tuple[Project, list[str]]] = {}
        for project, card_ids in untold.items():
            glance = self._projects.glances.get(project)
            cards = glance.cards if glance and not self._is_in_sight(project) else {}
            if titles := [title for card, title in cards.items() if card in card_ids]:
                news.setdefault(project.id, (project, titles))
        return sorted(news.values(), key=lambda each: -len(each[1]))

"""The tray's menu: the projects, their IDEs, and the last operation."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from stillroom.core.project import Project
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.tray.projects import Projects
from stillroom.ui.tray.wording import brief
from stillroom.ui.widgets.labels import dotted, without_mnemonics
from stillroom.workspace.ides.connecting import ide_name


class TrayMenu(QMenu):
    window_wanted = Signal()
    # The Path of a project.
    inbox_wanted = Signal(object)
    activity_wanted = Signal(object)

    def __init__(self, projects: Projects, switches: Sequence[QAction]) -> None:
        super().__init__()
        self._projects = projects
        self._switches = switches
        self._drawn: object = None
        projects.changed.connect(self._draw)
        self.aboutToShow.connect(projects.refresh)
        self._draw()

    def _draw(self) -> None:
        glances = self._projects.glances
        state = (
            [(g.project, len(g.cards), g.next_undo, g.connected_ides) for g in glances.values()],
            self._projects.visits,
        )
        # An open menu would flicker, and lose the entry under the pointer.
        if state == self._drawn:
            return
        self._drawn = state
        self.clear()
        self._add(self.tr("Open Stillroom"), self.window_wanted.emit)
        for add_part in (self._add_projects, self._add_ides, self._add_undo):
            self.addSeparator()
            add_part()
        self.addActions(self._switches)

    def _add_projects(self) -> None:
        glances = self._projects.glances.values()
        for glance in sorted(glances, key=lambda each: each.project.name.casefold()):
            count = len(glance.cards)
            waiting = self.tr("%n card(s) waiting", "", count) if count else self.tr("no cards")
            self._add(
                dotted(self._name(glance.project), waiting),
                partial(self.inbox_wanted.emit, glance.project.root),
            )

    def _add_ides(self) -> None:
        glances = self._projects.glances
        running = [(ide_name(client), project) for client, project in self._projects.visits]
        set_up = [(name, each.project) for each in glances.values() for name in each.connected_ides]
        for name, project in dict.fromkeys([*running, *set_up]):
            state = self.tr("running") if (name, project) in running else self.tr("connected")
            self._add(
                dotted(brief(name), self._name(project) if project else "", state),
                partial(self.activity_wanted.emit, project.root) if project else None,
            )
        if not running and not set_up:
            self._add(self.tr("No IDE is connected"), None)

    def _add_undo(self) -> None:
        glances = self._projects.glances.values()
        steps = [(glance.project, glance.next_undo) for glance in glances if glance.next_undo]
        if not steps:
            self._add(self.tr("Undo last"), None)
            return
        project, operation = max(steps, key=lambda step: step[1].at)
        label = self.tr("Undo last in {project}: {summary}")
        self._add(
            label.format(project=self._name(project), summary=brief(retold(operation.summary))),
            partial(self._projects.undo, project, operation),
        )

    def _name(self, project: Project) -> str:
        is_shared = sum(each.name == project.name for each in self._projects.glances) > 1
        return brief(str(Path(*project.root.parts[-2:])) if is_shared else project.name)

    def _add(self, text: str, act: Callable[[], object] | None) -> None:
        action = self.addAction(without_mnemonics(text))
        action.setEnabled(act is not None)
        if act:
            action.triggered.connect(lambda: act())

"""What Knowledge shows of a skill besides its text: whether it is valid, its files and versions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from stillroom.core.actors import Door
from stillroom.core.diffs import FileDiff
from stillroom.core.errors import NotFoundError
from stillroom.core.layout import is_in_home
from stillroom.skills.side_files import side_files
from stillroom.skills.skill import GLOBAL_SUFFIX, SKILL_FILE, split_path
from stillroom.skills.validation import Finding
from stillroom.ui.pages.sections import Sections, callout, section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import SMALL, TINY
from stillroom.ui.widgets.buttons import Button, LinkButton
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Label, Prose, dotted
from stillroom.ui.widgets.layouts import STRETCH, Item, column, frame, row
from stillroom.ui.widgets.paging import Paged
from stillroom.workspace.editors import open_in_editor
from stillroom.workspace.knowledge.files import file_at
from stillroom.workspace.skills.versions import Version
from stillroom.workspace.workspace import Workspace


@dataclass(frozen=True)
class SkillDetail:
    # Of its `SKILL.md`.
    path: str
    findings: Sequence[Finding]
    files: Sequence[str]
    versions: Sequence[Version]


def read_skill_detail(workspace: Workspace, path: str) -> SkillDetail | None:
    skill_id, folder = _id_at(path), file_at(workspace.project.root, path).parent
    try:
        findings = workspace.skills.validate(skill_id)
        versions = workspace.skill_versions.of(skill_id)
    except NotFoundError:
        # It has just been moved or removed, and the list is about to follow.
        return None
    return SkillDetail(path, findings, side_files(folder), versions)


def _id_at(path: str) -> str:
    return split_path(path)[0] + (GLOBAL_SUFFIX if is_in_home(path) else "")


class SkillSections(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._wording = Wording(self)

    def findings(self, findings: Sequence[Finding]) -> QFrame:
        is_invalid = any(finding.is_error for finding in findings)
        title = self.tr("It breaks the Agent Skills format") if is_invalid else self.tr("Advice")
        line = self.tr("Line {line}: {message}")
        lines = Paged(
            findings, lambda f: Prose(line.format(line=f.line, message=retold(f.message))), TINY
        )
        if is_invalid:
            return callout("warning", "warning", Label(title, "strong"), lines)
        return callout("lightbulb", "muted", Label(title, "strong"), lines)

    def below(self, detail: SkillDetail) -> Iterator[Item]:
        if detail.files:
            links = Paged(detail.files, partial(self._file, detail.path), 0)
            panel = frame(column(links, margins=(SMALL, SMALL)), "panel")
            title = self.tr("%n more file(s), which Stillroom never runs", "", len(detail.files))
            yield section(title, panel)
        if detail.versions:
            versions = Paged(detail.versions, partial(self._version, _id_at(detail.path)), TINY)
            yield section(self.tr("Versions"), versions)

    def _file(self, skill_path: str, name: str) -> LinkButton:
        folder = file_at(self._session.project.root, skill_path.removesuffix(SKILL_FILE))

        def open_it() -> None:
            self._session.read(lambda workspace: open_in_editor(folder, name, 1), lambda _: None)

        return LinkButton(name, open_it, self.tr("Open"))

    def _version(self, skill_id: str, version: Version) -> QWidget:
        return Disclosure(
            self.tr("Version {number}").format(number=version.number),
            partial(_Restoring, self._session, skill_id, version),
            note=dotted(
                self.tr("Current") if version.is_current else "",
                self._wording.moment(version.at),
                retold(version.summary),
            ),
        )


class _Restoring(QWidget):
    """What restoring a version would do, and the button that does it."""

    def __init__(self, session: Session, skill_id: str, version: Version) -> None:
        super().__init__()
        self._session, self._skill_id, self._number = session, skill_id, version.number
        self._layout = column()
        self.setLayout(self._layout)
        session.read(
            lambda workspace: workspace.skill_versions.changes(skill_id, version.number),
            # The pane may have moved on by then.
            lambda diffs: self._show(diffs) if isValid(self) else None,
        )

    def _show(self, diffs: Sequence[FileDiff]) -> None:
        if not diffs:
            self._layout.addWidget(Label(self.tr("The skill is like this now."), "muted"))
            return
        name = self.tr("Restore version {number}").format(number=self._number)
        restore = Button(name, self._restore, glyph="clock-counter-clockwise")
        self._layout.addLayout(row(restore, STRETCH))
        self._layout.addWidget(Sections(self).diffs(diffs))

    def _restore(self) -> None:
        skill_id, number = self._skill_id, self._number
        self._session.perform(
            lambda workspace: workspace.skill_versions.restore(Door.WINDOW, skill_id, number)
        )

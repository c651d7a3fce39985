"""The work that reads a whole project. It runs in a child process, so nothing here imports Qt."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from stillroom.core.progress import Progress
from stillroom.workspace.workspace import Workspace

if TYPE_CHECKING:
    from stillroom.ui.pages.map.layout import Atlas


@dataclass(frozen=True)
class ScanReport:
    """What the window shows of a ScanSummary, whose own module would bring the miner with it."""

    files: int
    conventions: int
    new: int
    problems: tuple[str, ...]


def scan(workspace: Workspace, progress: Progress) -> ScanReport:
    summary = workspace.scanning.scan(progress)
    problems = tuple(map(str, summary.problems))
    return ScanReport(summary.files, summary.conventions, summary.new, problems)


def draw_map(workspace: Workspace, progress: Progress) -> "Atlas":
    from stillroom.ui.pages.map.layout import make_atlas

    return make_atlas(workspace.mapping.project_map(progress), progress)

"""The work that reads a whole project. It runs in a child process, so nothing here imports Qt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from stillroom.core.progress import Progress
from stillroom.workspace.apart import run_apart
from stillroom.workspace.workspace import Workspace

if TYPE_CHECKING:
    from stillroom.evolution.health import Standing
    from stillroom.ui.pages.map.layout import Atlas

Result = TypeVar("Result")

# With more, work on all of them takes longer than a process takes to start.
MANY_RECIPES = 1_000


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


def review(workspace: Workspace, progress: Progress) -> None:
    workspace.evolving.review(progress)


def read_health(workspace: Workspace, progress: Progress) -> "Mapping[str, Standing]":
    return workspace.health.all()


def apart_if_large(
    work: Callable[[Workspace, Progress], Result], workspace: Workspace, progress: Progress
) -> Result:
    if len(workspace.knowledge.shelf().recipes) > MANY_RECIPES:
        return run_apart(work, workspace.project.root, progress)
    return work(workspace, progress)

"""Which project a hook is about."""

from pathlib import Path

from stillroom.core.git import ask_git
from stillroom.core.layout import OUR_FOLDER
from stillroom.core.project import project_around


def project_folder(start: Path, current: Path) -> Path | None:
    """A folder in the project, given where the client started and where its agent now is.

    An agent that wanders into another repository must not be handed that one's Recipes. One that
    enters a work tree of the same repository is followed.
    """
    started_in, now_in = project_around(start), project_around(current)
    if not (started_in and now_in and now_in.is_dir()):
        return started_in or now_in
    own, visited = _top(started_in), _top(now_in)
    if own == visited or not (own / OUR_FOLDER).is_dir():
        return now_in
    repository = _repository(own)
    return now_in if repository and repository == _repository(visited) else started_in


def _top(folder: Path) -> Path:
    return next(
        parent
        for parent in (folder, *folder.parents)
        if (parent / ".git").exists() or (parent / OUR_FOLDER).exists()
    )


def _repository(folder: Path) -> Path | None:
    common = ask_git(folder, "rev-parse", "--git-common-dir")
    return (folder / common).resolve() if common else None

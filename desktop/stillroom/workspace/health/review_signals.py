"""The files and folders whose changes call for a review of the Recipes."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from stillroom.source.languages import language_of
from stillroom.source.listing import list_files
from stillroom.workspace.workspace import Workspace

# The system's watches are few, and the person's editor needs them too.
MOST_WATCHES = 2_000


def paths_that_signal(workspace: Workspace, most: int = MOST_WATCHES) -> frozenset[str]:
    """Ask again before each review. A review writes to none of them, so it never starts the next.

    Where the code has more than `most` paths, what Recipes cite comes first, and then what was
    edited last. The rest is noticed when git moves.
    """
    project = workspace.project
    # An agent's feedback, its Guard runs and its fruitless searches all ring this.
    if not (bell := workspace.activity.bell).exists():
        bell.touch()
    paths = {bell}
    if project.git_folder:
        # Not the index, which a mere `git status` rewrites.
        paths |= {project.git_folder / "HEAD", project.git_folder / "logs" / "HEAD"}
    recipes = workspace.knowledge.shelf().active_recipes
    if recipes or workspace.trials.running():
        cited = {source.path for recipe in recipes for source in recipe.sources}
        files = [path for path in list_files(project.root) if path in cited or language_of(path)]
        if len(files) > most // 2:
            files.sort(key=lambda path: (path not in cited, -_edited_at(project.root, path)))
        code = list(dict.fromkeys(_with_their_folders(files)))[:most]
        paths.update(project.root / path for path in code)
    return frozenset(map(str, paths))


def _with_their_folders(files: Iterable[str]) -> Iterator[str]:
    """A folder tells of files that come and go, but not of one that is saved in place."""
    yield "."
    for file in files:
        yield file
        yield from map(str, PurePosixPath(file).parents)


def _edited_at(root: Path, path: str) -> float:
    try:
        return (root / path).lstat().st_mtime
    except OSError:
        return 0.0

"""Finding and reading the files of Recipes and skills, which may come from anyone's repository."""

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from stillroom.core.errors import FormatError
from stillroom.core.layout import RECIPES_FOLDER, SKILLS_FOLDER, resource_at
from stillroom.core.path_guard import real_path
from stillroom.core.text import decode
from stillroom.skills.skill import SKILL_FILE
from stillroom.workspace.shelf import Entry

MAX_FILE_BYTES = 256 * 1024

# A disk's clock can be this coarse, so two writes within it may leave the same signature.
_SETTLING_NANOSECONDS = 2 * 10**9


def signatures(root: Path) -> dict[str, str | None]:
    """Every file by path, with a text that changes when it does, or None if that is not sure."""
    return signatures_of(root, _paths(root))


def signatures_of(root: Path, paths: Iterable[str]) -> dict[str, str | None]:
    settled_before = time.time_ns() - _SETTLING_NANOSECONDS
    found: dict[str, str | None] = {}
    for path in paths:
        try:
            status = os.stat(f"{root}/{path}")  # noqa: PTH116 (half the cost, on every answer)
        except OSError:
            found[path] = None
            continue
        signature = f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"
        found[path] = signature if status.st_ctime_ns < settled_before else None
    return found


def read_file(root: Path, path: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
    """A file's bytes, or None if it is gone. Raises `FormatError` if it may not be read."""
    target = real_path(root, path)
    # Whatever is read here reaches agents, so a link must not bring in a key or an `.env`.
    if target is None or not target.lower().endswith(".md") or target.startswith(".git/"):
        raise FormatError("This is a link to something other than Markdown in the project.")
    try:
        with (root / target).open("rb") as stream:
            content = stream.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise FormatError(f"The file cannot be read: {error.strerror}.") from error
    _require_size(content, max_bytes)
    return content


def parse_file(path: str, content: bytes) -> Entry:
    # Answers from the index never pay for the import of YAML.
    from stillroom.recipes.reading import read_recipe
    from stillroom.skills.format import read_skill

    read = read_skill if resource_at(path) == "skill" else read_recipe
    return read(path, decode(content))


def validate_file(path: str, content: bytes) -> None:
    """The Gateway's validator: we save nothing that we could not read back."""
    if is_side_file(path):
        return
    try:
        _require_size(content, MAX_FILE_BYTES)
        parse_file(path, content)
    except FormatError as error:
        raise error.located_in(path) from error


def is_side_file(path: str) -> bool:
    """Whether this is one of a skill's scripts, references or assets, which may hold anything."""
    within_skill = path.removeprefix(f"{SKILLS_FOLDER}/").partition("/")[2]
    return resource_at(path) == "skill" and within_skill not in ("", SKILL_FILE)


def _require_size(content: bytes, max_bytes: int) -> None:
    if len(content) > max_bytes:
        raise FormatError(f"The file is larger than {max_bytes // 1024} KB.", "Split it.")


def _paths(root: Path) -> Iterator[str]:
    for folder, find in ((RECIPES_FOLDER, _recipe_paths), (SKILLS_FOLDER, _skill_paths)):
        # A link out of the project is not even listed. As a path, it is reported as unreadable.
        yield from find(root) if real_path(root, folder) else [folder]


def _recipe_paths(root: Path) -> Iterator[str]:
    for folder, subfolders, names in os.walk(root / RECIPES_FOLDER):
        # Hidden names are editors' locks and backups.
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        prefix = Path(folder).relative_to(root).as_posix()
        for name in names:
            if name.lower().endswith(".md") and not name.startswith("."):
                yield f"{prefix}/{name}"


def _skill_paths(root: Path) -> Iterator[str]:
    for file in (root / SKILLS_FOLDER).glob(f"*/{SKILL_FILE}"):
        yield file.relative_to(root).as_posix()

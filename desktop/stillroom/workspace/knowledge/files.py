"""Finding and reading the files of Recipes and skills, which may come from anyone's repository."""

import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from stat import S_ISREG

from stillroom.core.errors import FormatError
from stillroom.core.layout import (
    GLOBAL_SKILLS_FOLDER,
    RECIPES_FOLDER,
    SKILLS_FOLDER,
    home_file,
    is_in_home,
    resource_at,
)
from stillroom.core.path_guard import real_path
from stillroom.core.text import decode
from stillroom.skills.side_files import read_side_file, side_files
from stillroom.skills.skill import SKILL_FILE, split_path
from stillroom.workspace.knowledge.shelf import Entry

MAX_FILE_BYTES = 256 * 1024

# A disk's clock can be this coarse, so two writes within it may leave the same signature.
_SETTLING_NANOSECONDS = 2 * 10**9


def file_at(root: Path, path: str) -> Path:
    """The file at a Change's path, in the project or in Stillroom's home."""
    return home_file(path) if is_in_home(path) else root / path


def signatures(root: Path) -> dict[str, str | None]:
    """Every file by path, with a text that changes when it does, or None if that is not sure."""
    return signatures_of(root, _paths(root))


def signatures_of(root: Path, paths: Iterable[str]) -> dict[str, str | None]:
    settled_before = time.time_ns() - _SETTLING_NANOSECONDS
    found: dict[str, str | None] = {}
    for path in paths:
        try:
            file = home_file(path) if is_in_home(path) else f"{root}/{path}"
            status = os.stat(file)  # noqa: PTH116 (half the cost, on every answer)
        except OSError:
            found[path] = None
            continue
        signature = f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}"
        found[path] = signature if status.st_ctime_ns < settled_before else None
    return found


def read_file(root: Path, path: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
    """A file's bytes, or None if it is gone. Raises `FormatError` if it may not be read."""
    target = _target_of(root, path)
    # Whatever is read here reaches agents, so a link must not bring in a key or an `.env`.
    if target is None or not target.lower().endswith(".md") or target.startswith(".git/"):
        raise FormatError("This is a link to something other than Markdown in the project.")
    try:
        # Opening a named pipe would wait for ever.
        if not S_ISREG((root / target).stat().st_mode):
            raise FormatError("This is not a regular file.", "Move it away.")
        with (root / target).open("rb") as stream:
            content = stream.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise FormatError(f"The file cannot be read: {error.strerror}.") from error
    _require_size(content, max_bytes)
    return content


def read_tracked(root: Path, path: str) -> bytes | None:
    """As `read_file`, but side files too. They go to the journal, and never to an agent."""
    if not is_side_file(path):
        return read_file(root, path)
    if _target_of(root, path) is None:
        raise FormatError("This is a link out of the project.")
    return read_side_file(file_at(root, path))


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
    return split_path(path)[1] not in ("", SKILL_FILE)


def _target_of(root: Path, path: str) -> str | None:
    """A link in Stillroom's home is the person's own, as to their dotfiles, and may lead out."""
    return os.path.realpath(home_file(path)) if is_in_home(path) else real_path(root, path)


def _require_size(content: bytes, max_bytes: int) -> None:
    if len(content) > max_bytes:
        raise FormatError(f"The file is larger than {max_bytes // 1024} KB.", "Split it.")


def _paths(root: Path) -> Iterator[str]:
    for folder, find in ((RECIPES_FOLDER, _recipe_paths), (SKILLS_FOLDER, _skill_paths)):
        # A link out of the project is not even listed. As a path, it is reported as unreadable.
        yield from find(root) if real_path(root, folder) else [folder]
    yield from _skill_paths(root, GLOBAL_SKILLS_FOLDER)


def _recipe_paths(root: Path) -> Iterator[str]:
    for folder, subfolders, names in os.walk(root / RECIPES_FOLDER):
        # Hidden names are editors' locks and backups.
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        prefix = Path(folder).relative_to(root).as_posix()
        for name in names:
            if name.lower().endswith(".md") and not name.startswith("."):
                yield f"{prefix}/{name}"


def _skill_paths(root: Path, top: str = SKILLS_FOLDER) -> Iterator[str]:
    for file in file_at(root, top).glob(f"*/{SKILL_FILE}"):
        folder = f"{top}/{file.parent.name}"
        yield f"{folder}/{SKILL_FILE}"
        if folder.isprintable() and _target_of(root, folder):
            yield from (f"{folder}/{name}" for name in side_files(file.parent))

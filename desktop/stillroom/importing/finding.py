"""Finding and opening rule files, which may have come with a clone."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from stillroom.core.errors import FormatError
from stillroom.core.path_guard import real_path
from stillroom.importing.formats import USUAL_FILES, USUAL_FOLDERS, Place, is_document, place_of
from stillroom.source.listing import is_ignored

MAX_FILE_BYTES = 256 * 1024
MAX_FILES = 1000
# Links can make a folder endless.
_MAX_WALKED = 20_000


@dataclass(frozen=True)
class RuleFile:
    path: str
    place: Place
    is_personal: bool


class Files:
    """A project's files, given the listing of those that git does not ignore."""

    def __init__(self, root: Path, listing: Sequence[str]) -> None:
        self.root = root
        self.listing = listing
        self._listed = frozenset(listing)

    def rule_files(self) -> list[RuleFile]:
        """Those for the whole project come first, and a file comes before the links to it."""
        places = {path: place for path in self.listing if (place := place_of(path))}
        for folder in {"", *(place.folder for place in places.values())}:
            unlisted = (path for path in self._usual_paths(folder) if path not in places)
            places |= {path: place for path in unlisted if (place := place_of(path))}
        found = [
            RuleFile(path, place, self.is_personal(path))
            for path, place in places.items()
            # Git still lists a file that was deleted, and lists a link to a folder.
            if os.path.lexists(self.root / path) and not (self.root / path).is_dir()
        ]
        return sorted(found, key=self._precedence)

    def is_listed(self, path: str) -> bool:
        return path in self._listed

    def is_personal(self, path: str) -> bool:
        if path.lower().endswith(".local.md"):
            return True
        target = real_path(self.root, path) or path
        return target not in self._listed and is_ignored(self.root, target)

    def read_document(self, path: str) -> bytes:
        target = real_path(self.root, path)
        if target and not is_document(target):
            raise FormatError(f"This is a link to {target}, which is not a rule file.")
        return self.read(path, MAX_FILE_BYTES)

    def read(self, path: str, max_bytes: int) -> bytes:
        """Raises `FormatError`, with the cause."""
        if not path.isprintable():
            raise FormatError("The file's name is not text.", "Rename it.")
        target = real_path(self.root, path)
        if target is None:
            raise FormatError("This link leads out of the project.", "Copy the file in.")
        file = self.root / target
        try:
            if not file.is_file():
                raise FormatError("This is not a file, or is a link that leads nowhere.")
            with file.open("rb") as stream:
                content = stream.read(max_bytes + 1)
        except OSError as error:
            raise FormatError(f"The file cannot be read: {error.strerror}.") from error
        if len(content) > max_bytes:
            raise FormatError(f"The file is larger than {max_bytes // 1024} KB.", "Split it.")
        return content

    def walk(self, folder: str) -> list[str]:
        """The files under a folder, ignored or not. Links are followed only within the project."""
        return sorted(islice(self._walk(folder, ()), _MAX_WALKED))

    def _walk(self, folder: str, above: tuple[str, ...]) -> Iterator[str]:
        target = real_path(self.root, folder)
        # A link back up would bring in the rest of the project.
        if not target or any(f"{path}/".startswith(f"{target}/") for path in above):
            return
        try:
            entries = list(os.scandir(self.root / target))
        except OSError:
            return
        for entry in entries:
            path = f"{folder}/{entry.name}"
            if not os.path.isdir(entry):  # noqa: PTH112 (`is_dir` raises on a loop of links)
                yield path
            elif entry.name not in (".git", "node_modules", "__pycache__", ".venv"):
                yield from self._walk(path, (*above, target))

    def _usual_paths(self, folder: str) -> Iterator[str]:
        try:
            # By its exact name, or a disk that ignores case would show one file twice.
            names = {entry.name for entry in (self.root / folder).iterdir()}
        except OSError:
            return
        yield from (folder + path for path in USUAL_FILES if path.partition("/")[0] in names)
        for path in USUAL_FOLDERS:
            if path.partition("/")[0] in names:
                yield from self.walk(folder + path)

    def _precedence(self, file: RuleFile) -> tuple[bool, bool, int, bool, str]:
        is_link = real_path(self.root, file.path) != file.path
        depth = file.place.folder.count("/")
        return file.is_personal, is_link, depth, file.path.startswith("."), file.path

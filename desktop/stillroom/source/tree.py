"""A project's source files and their facts."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.progress import Progress, no_progress
from stillroom.source.cache import ReadingCache
from stillroom.source.languages import language_of
from stillroom.source.listing import is_ignored, list_files
from stillroom.source.parsers import DEADLINE_SECONDS, ParserPool
from stillroom.source.reader import Reader
from stillroom.source.reading import Demand, Reading

MAX_SHOWN_BYTES = 20_000_000

_PATH_HINT = "Give a path relative to the project's root."


class SourceTree:
    """Safe to share between threads. It opens its cache and starts parsers on first use."""

    def __init__(
        self, root: Path, cache_folder: Path, *, deadline: float = DEADLINE_SECONDS
    ) -> None:
        self.root = root.resolve()
        self._cache_folder = cache_folder
        self._cache: ReadingCache | None = None
        self._lock = threading.Lock()
        self._parsers = ParserPool(deadline)

    def select(self, paths: Sequence[str] = ()) -> tuple[list[str], list[str]]:
        """The files that `paths` stand for, and the named paths that are ignored.

        A folder, or no path at all, stands for the files in a language that can be read. A file
        that is named stands for itself, whatever it is.
        """
        listed = list_files(self.root)
        if not paths:
            return [path for path in listed if language_of(path)], []
        known = set(listed)
        files, ignored, folders = set(), set(), []
        for path in map(self._existing, paths):
            if (self.root / path).is_dir():
                folders.append(f"{path}/" if path else "")
                if path and is_ignored(self.root, f"{path}/"):
                    ignored.add(path)
            elif path in known:
                files.add(path)
            else:
                ignored.add(path)
        prefixes = tuple(folders)
        files.update(path for path in listed if path.startswith(prefixes) and language_of(path))
        return sorted(files), sorted(ignored)

    def read(
        self,
        demands: Mapping[str, Demand],
        *,
        use_cache: bool = True,
        progress: Progress = no_progress,
    ) -> list[Reading]:
        """Reads each selected file for what is asked of it."""
        cache = self._open_cache() if use_cache else None
        return Reader(self.root, self._parsers).read_files(demands, cache, progress)

    def read_content(self, path: str, content: bytes, demand: Demand) -> Reading:
        """Reads code as if it were saved at `path`."""
        return Reader(self.root, self._parsers).read_content(path, content, demand)

    def content(self, path: str) -> bytes:
        """The bytes of a file that was just read, or none if it has gone since."""
        try:
            return (self.root / path).read_bytes()
        except OSError:
            return b""

    def lines(self, path: str) -> list[str]:
        """The text lines of any project file that is not ignored."""
        real = self._existing(path)
        file = self.root / real
        if not file.is_file():
            raise NotFoundError(f"{path} is not a file.", "Give the path of a file.")
        if is_ignored(self.root, real):
            raise NotFoundError(
                f"{path} is ignored by git.", "Name a file that is part of the project."
            )
        try:
            if file.stat().st_size > MAX_SHOWN_BYTES:
                raise RefusedError(f"{path} is over {MAX_SHOWN_BYTES // 10**6} MB.")
            return split_lines(file.read_bytes())
        except OSError as error:
            raise NotFoundError(f"{path} cannot be read: {error.strerror}.") from error

    def relative(self, path: str) -> str:
        """A path as the tree names it, with symbolic links resolved. The file need not exist."""
        try:
            real = Path(os.path.realpath(self.root / path))
        except ValueError as error:
            raise NotFoundError(f"{path!r} is not a valid path.", _PATH_HINT) from error
        if not real.is_relative_to(self.root):
            raise NotFoundError(f"{path} is outside the project.", _PATH_HINT)
        return "/".join(real.relative_to(self.root).parts)

    def close(self) -> None:
        self._parsers.close()
        with self._lock:
            if self._cache:
                self._cache.close()
                self._cache = None

    def _existing(self, path: str) -> str:
        relative = self.relative(path)
        if not os.path.lexists(self.root / relative):
            raise NotFoundError(f"{path} does not exist in the project.", _PATH_HINT)
        return relative

    def _open_cache(self) -> ReadingCache:
        with self._lock:
            self._cache = self._cache or ReadingCache(self._cache_folder)
            return self._cache


def split_lines(content: bytes) -> list[str]:
    """Lines as parsers and editors count them: a form feed, say, does not start one."""
    lines = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]

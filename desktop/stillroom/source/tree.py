"""A project's source files and their facts."""

import os
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.progress import Progress, no_progress
from stillroom.source.cache import ReadingCache
from stillroom.source.languages import language_of
from stillroom.source.listing import is_ignored, list_project
from stillroom.source.parsers import DEADLINE_SECONDS, ParserPool
from stillroom.source.reader import Reader
from stillroom.source.reading import Demand, Reading
from stillroom.source.screening import IGNORED, NESTED

MAX_SHOWN_BYTES = 20_000_000

_PATH_HINT = "Give a path relative to the project's root."


class Survey(NamedTuple):
    """`named` holds the paths that were given, and `left_out` says why some are not in `files`."""

    files: list[str]
    named: frozenset[str]
    left_out: Mapping[str, str]
    whole_project: list[str]


class SourceTree:
    """Safe to share between threads. It opens its cache and starts parsers on first use."""

    def __init__(
        self, root: Path, cache_folder: Path, *, deadline: float = DEADLINE_SECONDS
    ) -> None:
        self.root = root.resolve()
        self.cache_folder = cache_folder
        self._cache: ReadingCache | None = None
        self._lock = threading.Lock()
        self._parsers = ParserPool(deadline)

    def select(self, paths: Sequence[str] = ()) -> tuple[list[str], list[str]]:
        """The files that `paths` stand for, and the paths that are not part of the project.

        A folder, or no path at all, stands for the files in a language that can be read. A file
        that is named stands for itself, whatever it is.
        """
        survey = self.survey(paths)
        files = [path for path in survey.files if path in survey.named or language_of(path)]
        return files, sorted(survey.left_out)

    def survey(self, paths: Sequence[str] = (), unsaved: Collection[str] = ()) -> Survey:
        """What `paths` stand for, in any language. The files in `unsaved` need not be on disk."""
        listed, nested = list_project(self.root)
        if unsaved:
            listed = sorted({*listed, *unsaved})
        if not paths:
            return Survey(listed, frozenset(), dict.fromkeys(nested, NESTED), listed)
        known, inside_nested = set(listed), tuple(f"{path}/" for path in nested)
        named, folders, left_out = set(), [], {}
        for path in (each if each in unsaved else self._existing(each) for each in paths):
            named.add(path)
            if f"{path}/".startswith(inside_nested):
                left_out[path] = NESTED
            elif path not in unsaved and (self.root / path).is_dir():
                folders.append(f"{path}/" if path else "")
                if path and is_ignored(self.root, f"{path}/"):
                    left_out[path] = IGNORED
            elif path not in known:
                left_out[path] = IGNORED
        prefixes = tuple(folders)
        left_out.update((path, NESTED) for path in nested if path.startswith(prefixes))
        files = [path for path in listed if path in named or path.startswith(prefixes)]
        return Survey(files, frozenset(named), left_out, listed)

    def read(
        self,
        demands: Mapping[str, Demand],
        *,
        contents: Mapping[str, bytes] = {},
        use_cache: bool = True,
        progress: Progress = no_progress,
    ) -> list[Reading]:
        """Reads each selected file for what is asked of it. `contents` stands in for the disk."""
        cache = self._open_cache() if use_cache else None
        return Reader(self.root, self._parsers).read_files(demands, contents, cache, progress)

    def warm_up(self, *, for_many_files: bool) -> None:
        """Lets parsers start while the files are being listed."""
        self._parsers.warm_up(self._parsers.size if for_many_files else 1)

    @contextmanager
    def scratch(self, files: Mapping[str, bytes]) -> Iterator["SourceTree"]:
        """A temporary project of these files, which borrows our parsers."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory() as folder:
            tree = SourceTree(Path(folder, "project"), Path(folder, "cache"))
            tree._parsers = self._parsers
            for path, content in files.items():
                file = tree.root / tree.relative(path)
                try:
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_bytes(content)
                except OSError as error:
                    raise RefusedError(
                        f"{path} cannot be a file: {error.strerror}.", "Name another path."
                    ) from error
            try:
                yield tree
            finally:
                tree._close_cache()

    def read_content(self, path: str, content: bytes, demand: Demand) -> Reading:
        """Reads code as if it were saved at `path`."""
        return Reader(self.root, self._parsers).read_content(path, content, demand)

    def read_example(self, path: str, content: bytes, demand: Demand) -> Reading:
        """The same for a few lines, which are not screened: they may lack a file's telltales."""
        return Reader(self.root, self._parsers, screens=False).read_content(path, content, demand)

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
        self._close_cache()

    def _close_cache(self) -> None:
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
            self._cache = self._cache or ReadingCache(self.cache_folder)
            return self._cache


def split_lines(content: bytes) -> list[str]:
    """Lines as parsers and editors count them: a form feed, say, does not start one."""
    lines = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]

"""The project as resolvers see it: which files there are, and what its manifests say."""

import os
import posixpath
import stat
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from stillroom.source.listing import list_files
from stillroom.source.screening import MAX_FILE_BYTES, skip_by_name

# Where a path leads that leaves the project. No file has this name.
OUTSIDE = ".."

_SETTLED_NS = 2_000_000_000


class ProjectFiles:
    """Paths are relative to the project, whose own folder is the empty path.

    Remembers what it has seen, so make a new one for each graph.
    """

    def __init__(self, root: Path, contents: Mapping[str, bytes]) -> None:
        self._root = root
        self._contents = contents
        self._documents: dict[str, dict[str, Any]] = {}
        self.paths = sorted({*list_files(root), *contents})
        self._known = set(self.paths)
        self._is_real = cache(lambda folder: os.path.realpath(root / folder) == str(root / folder))

    def stamp(self) -> Hashable | None:
        """Changes whenever a file does. None while one is so young that it could change unseen."""
        states = []
        for path in self.paths:
            with suppress(OSError):
                status = os.lstat(f"{self._root}/{path}")
                states.append((max(status.st_mtime_ns, status.st_ctime_ns), status.st_size, path))
        is_settled = not states or time.time_ns() - max(states)[0] >= _SETTLED_NS
        return tuple(states) if is_settled else None

    def __contains__(self, path: str) -> bool:
        return path in self._known

    def first(self, candidates: Iterable[str]) -> str | None:
        return next((path for path in candidates if path in self._known), None)

    @cached_property
    def folders(self) -> Mapping[str, list[str]]:
        """Every folder, with the files directly in it."""
        folders: dict[str, list[str]] = {"": []}
        for path in self.paths:
            folder = folder_of(path)
            if folder not in folders:
                for outer in folders_above(path):
                    folders.setdefault(outer, [])
            folders[folder].append(path)
        return folders

    def named(self, name: str) -> list[str]:
        """The project's own files of that name, in any folder."""
        return [path for path in self._by_name.get(name, ()) if not skip_by_name(path)]

    def ending(self, *suffixes: str) -> list[str]:
        return [path for path in self.paths if path.endswith(suffixes) and not skip_by_name(path)]

    def nearest(self, path: str, *names: str) -> str | None:
        """The first file of one of these names in the folders above `path`."""
        return self.first(join(folder, name) for folder in folders_above(path) for name in names)

    def text(self, path: str) -> str:
        """Empty for a file that is not the project's, is too large, or is behind a link."""
        content = self._contents[path] if path in self._contents else self._read(path)
        return content.decode("utf-8-sig", errors="replace")

    def json(self, path: str) -> dict[str, Any]:
        """With the comments and trailing commas that tsconfig.json may have."""
        import pyjson5

        return self._document(path, pyjson5.decode, pyjson5.Json5Exception)

    def toml(self, path: str) -> dict[str, Any]:
        import tomllib

        return self._document(path, tomllib.loads, tomllib.TOMLDecodeError)

    def _document(
        self, path: str, parse: Callable[[str], Any], refusal: type[Exception]
    ) -> dict[str, Any]:
        """A broken manifest says nothing."""
        if path not in self._documents:
            try:
                self._documents[path] = table(parse(self.text(path)))
            except (refusal, ValueError, RecursionError):
                self._documents[path] = {}
        return self._documents[path]

    def _read(self, path: str) -> bytes:
        if path not in self._known:
            return b""
        file = self._root / path
        try:
            status = file.lstat()
            is_plain = stat.S_ISREG(status.st_mode) and status.st_size <= MAX_FILE_BYTES
            is_inside = self._is_real(folder_of(path))
            return file.read_bytes() if is_plain and is_inside else b""
        except OSError:
            return b""

    @cached_property
    def _by_name(self) -> Mapping[str, list[str]]:
        by_name = defaultdict(list)
        for path in self.paths:
            by_name[name_of(path)].append(path)
        return by_name


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def folders_above(path: str) -> Iterator[str]:
    """From the path's own folder up to the project's."""
    while path:
        path = folder_of(path)
        yield path


def is_under(path: str, folder: str) -> bool:
    return not folder or f"{path}/".startswith(f"{folder}/")


def join(*parts: str) -> str:
    path = posixpath.normpath(posixpath.join(*parts))
    if path.startswith(("/", "../")):
        return OUTSIDE
    return "" if path == "." else path


def closest(path: str, candidates: Iterable[str]) -> str:
    """Of several that could be meant, the one that shares most folders with `path`."""
    return min(candidates, key=lambda other: (-shared_depth(path, other), other.count("/"), other))


def shared_depth(path: str, other: str) -> int:
    return len(posixpath.commonprefix([path.split("/"), other.split("/")]))


def table(value: Any, *keys: str) -> dict[str, Any]:
    """The table under `keys` in a manifest. Empty if anything else stands there."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, dict) else {}


def texts(value: Any) -> list[str]:
    """A manifest's text or list of texts."""
    return [
        item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)
    ]

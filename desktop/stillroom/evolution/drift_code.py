"""The project's code as one review sees it, and what has changed since the review before."""

import os
import stat
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import PurePosixPath

from stillroom.core.progress import Progress
from stillroom.core.proposals import Evidence
from stillroom.core.redaction import redact
from stillroom.evolution.definitions import DEFINITIONS, Outline, mentions
from stillroom.evolution.drift_store import Seen
from stillroom.source.languages import language_of
from stillroom.source.listing import list_files
from stillroom.source.reader import stamp_of
from stillroom.source.screening import MAX_FILE_BYTES
from stillroom.source.tree import SourceTree, split_lines

_MAX_CODE_CHARACTERS = 200


class Code:
    """Make one for each review: it remembers what it has read."""

    def __init__(self, tree: SourceTree, before: Mapping[str, Seen], progress: Progress) -> None:
        self.tree = tree
        self.review = 1 + max((seen.changed for seen in before.values()), default=0)
        self._contents: dict[str, bytes] = {}
        self._outlines: dict[str, Outline] = {}
        # Every file that a review has ever seen, and those of them that must be stored again.
        self.seen = dict(before)
        self.news: dict[str, Seen] = {}
        self.files: set[str] = set()
        # SQLite takes only valid text, which a file's name need not be.
        listed = [path for path in list_files(tree.root) if path.isprintable()]
        for done, path in enumerate(listed):
            if done % 200 == 0:
                progress("Looking for changes", done, len(listed))
            self._look_at(path)
        for path in before.keys() - self.files:
            if before[path].stamp is not None:
                self.news[path] = before[path]._replace(stamp=None, changed=self.review)
        self.seen.update(self.news)
        self.changed = {path for path, seen in self.news.items() if seen.changed == self.review}
        self.came = {path for path in self.changed if self.seen[path].born == self.review}
        self.went = self.changed - self.files
        if not self.changed:
            self.review -= 1

    @cached_property
    def folders(self) -> set[str]:
        return folders_of(self.files)

    @cached_property
    def deprecating(self) -> set[str]:
        """The source files that speak of deprecation at all."""
        return {path for path in self.files if self.seen[path].deprecates}

    def has(self, path: str) -> bool:
        """What git ignores is there too. A folder that only holds leftovers is not."""
        if path in self.files or path in self.folders:
            return True
        was_listed = any(each == path or each.startswith(f"{path}/") for each in self.seen)
        file = self.tree.root / path
        return os.path.lexists(file) and not (was_listed and os.path.isdir(file))  # noqa: PTH112

    def content(self, path: str) -> bytes:
        """Empty for a link, a huge file, or one that is not the project's."""
        if path not in self._contents:
            is_readable = path in self.files and self.seen[path].digest
            self._contents[path] = self.tree.content(path) if is_readable else b""
        return self._contents[path]

    def mentioning(self, name: str, paths: Iterable[str]) -> list[str]:
        return sorted(path for path in paths if mentions(self.content(path), name))

    def outline(self, path: str) -> Outline:
        self.read_outlines([path])
        return self._outlines[path]

    def read_outlines(self, paths: Iterable[str]) -> None:
        """Many at once are parsed side by side."""
        wanted = set(paths) - self._outlines.keys()
        demands = {path: DEFINITIONS for path in wanted & self.files if language_of(path)}
        # The cache holds Guard's answers, which these must not push out.
        readings = self.tree.read(demands, use_cache=False) if demands else []
        by_path = {reading.path: reading for reading in readings}
        for path in wanted:
            self._outlines[path] = Outline(self.content(path), by_path.get(path))

    def outline_of(self, path: str, content: bytes) -> Outline:
        """Of a file as it once was."""
        reading = self.tree.read_content(path, content, DEFINITIONS) if language_of(path) else None
        return Outline(content, reading)

    def evidence(self, path: str, line: int | None) -> Evidence:
        line = line or 1
        text = "".join(split_lines(self.content(path))[line - 1 : line])
        return Evidence(path, line, redact(text.strip())[:_MAX_CODE_CHARACTERS])

    def _look_at(self, path: str) -> None:
        try:
            status = os.lstat(f"{self.tree.root}/{path}")
        except OSError:
            # Git lists a file until its deletion is staged.
            return
        self.files.add(path)
        known, stamp = self.seen.get(path), stamp_of(status)
        if known and stamp and known.stamp == stamp:
            return
        is_readable = stat.S_ISREG(status.st_mode) and status.st_size <= MAX_FILE_BYTES
        content = self.tree.content(path) if is_readable else b""
        digest = sha256(content).hexdigest()[:16] if content else ""
        lowered = content.lower() if language_of(path) else b""
        deprecates = b"deprecat" in lowered or b"[obsolete" in lowered
        if known is None or known.stamp is None:
            self.news[path] = Seen(stamp, digest, self.review, self.review, deprecates)
        elif known.digest != digest:
            self.news[path] = Seen(stamp, digest, known.born, self.review, deprecates)
        elif known.stamp != stamp:
            self.news[path] = known._replace(stamp=stamp)


def folders_of(paths: Iterable[str]) -> set[str]:
    nearest = {path.rpartition("/")[0] for path in paths}
    above = {str(parent) for folder in nearest for parent in PurePosixPath(folder).parents}
    return (nearest | above) - {"", "."}

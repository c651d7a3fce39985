"""After a few edits to a large project, counts the known conventions again instead of searching."""

import hashlib
import os
import pickle
import zlib
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from stillroom.checks.evaluator import Evaluator
from stillroom.core.bundled import bundled
from stillroom.core.storage.cache import LooseCache
from stillroom.mining.evidence import Spot, measure
from stillroom.mining.finding import Finding
from stillroom.source.cache import reader_version
from stillroom.source.reader import stamp_of
from stillroom.source.reading import Reading
from stillroom.source.tree import SourceTree

# A smaller project is searched in about the time that it takes to start.
MIN_FILES = 500
MAX_EDITED_FILES = 5

_SCHEMA = "CREATE TABLE search (version TEXT PRIMARY KEY, stamps BLOB, findings BLOB)"


class Earlier(NamedTuple):
    findings: list[Finding]
    edited: list[str]


class LastSearch:
    """Make it before reading the files, so that an edit during the search counts as a later one."""

    def __init__(self, tree: SourceTree, files: Sequence[str]) -> None:
        self._file = tree.cache_folder / "conventions-2.db"
        is_large = len(files) >= MIN_FILES
        self._stamps = {path: _stamp(tree.root / path) for path in files} if is_large else {}

    def recall(self) -> Earlier | None:
        """Nothing if a file came or went since, or more than a few were edited."""
        if not self._stamps:
            return None
        with closing(self._open()) as cache:
            rows = cache.run("SELECT stamps, findings FROM search WHERE version = ?", _version())
        try:
            # Compressed for its checksum: SQLite does not notice damage within a long value.
            kept = [zlib.decompress(column) for row in rows for column in row]
        except zlib.error:
            return None
        # Only Stillroom writes its cache folder, and the version pins the classes in it.
        stamps = pickle.loads(kept[0]) if kept else {}
        edited = [path for path, now in self._stamps.items() if not now or now != stamps.get(path)]
        if stamps.keys() != self._stamps.keys() or len(edited) > MAX_EDITED_FILES:
            return None
        return Earlier(pickle.loads(kept[1]), edited)

    def keep(self, findings: list[Finding]) -> None:
        if self._stamps:
            kept = (zlib.compress(pickle.dumps(each), 1) for each in (self._stamps, findings))
            with closing(self._open()) as cache, cache.transaction():
                cache.run("DELETE FROM search")
                cache.run("INSERT INTO search VALUES (?, ?, ?)", _version(), *kept)

    def _open(self) -> LooseCache:
        return LooseCache(self._file, _SCHEMA)


def recount(earlier: Earlier, readings: Sequence[Reading]) -> list[Finding] | None:
    """None if a convention no longer holds, since it may still do so in a narrower scope."""
    findings = []
    for finding in earlier.findings:
        before = finding.evidence
        evaluator = Evaluator(before.check, before.applies_to)
        fresh = measure(evaluator, ((reading, None) for reading in readings))
        rest = before.only(lambda spot: spot.path not in earlier.edited)
        follows, breaks = rest.follows + fresh.follows, rest.breaks + fresh.breaks
        after = replace(rest, follows=_by_file(follows), breaks=_by_file(breaks))
        # A trend comes from the history, which only a search reads.
        is_same = (len(follows), len(breaks)) == (len(before.follows), len(before.breaks))
        if not (is_same if before.trend else after.bears_out(finding.candidate)):
            return None
        findings.append(finding._replace(evidence=after))
    return findings


def _by_file(spots: list[Spot]) -> list[Spot]:
    return sorted(spots, key=lambda spot: spot.path)


def _stamp(file: Path) -> str:
    try:
        return stamp_of(os.lstat(file))
    except OSError:
        return "gone"


def _version() -> str:
    """Changes with any code or table that decides what is found."""
    package = Path(__file__).parent.parent
    files = [file for name in ("mining", "checks") for file in (package / name).rglob("*.py")]
    files += bundled("resources/conventions").glob("*.yaml")
    content = b"".join(file.read_bytes() for file in sorted(files))
    return hashlib.sha256(reader_version().encode() + content).hexdigest()

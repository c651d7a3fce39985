"""What the latest commits wrote, which tells the newer of two forms from the older."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from stillroom.core.git import run_git
from stillroom.source.languages import LANGUAGES

COMMITS = 400

_LOG = (
    "-c", "core.quotePath=false", "log", f"--max-count={COMMITS}", "--format=%x00", "--patch",
    "--unified=0", "--find-renames", "--ignore-all-space", "--relative", "--no-prefix",
    "--no-color",
    # A first commit, or the end of a shallow clone, only seems to have written all that it holds.
    "--min-parents=1", "--no-merges",
    # Each of these could run a program that the repository names.
    "--no-ext-diff", "--no-textconv", "--no-show-signature",
)  # fmt: skip
_FILE = re.compile(r"^diff --git .*$", re.MULTILINE)
_NEW_PATH = re.compile(r"^\+\+\+ (.*?)\t?$", re.MULTILINE)


class Hunk(NamedTuple):
    """`age` counts commits back from the latest, which has 0."""

    age: int
    path: str
    removed: list[str]
    added: list[str]


class History:
    """Git is asked only when a question needs it. Without git, nothing has an age."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def age_of(self, path: str, line: str) -> int | None:
        """How many commits ago a line with this text was added to the file, if lately."""
        return self._ages.get((path, line.strip()))

    @cached_property
    def hunks(self) -> list[Hunk]:
        patterns = [f"*{suffix}" for each in LANGUAGES.values() for suffix in each.grammars]
        log = os.fsdecode(run_git(self._root, *_LOG, "--", *patterns).stdout)
        return [
            hunk
            for age, commit in enumerate(log.split("\0")[1:])
            for patch in _FILE.split(commit)[1:]
            for hunk in _hunks(age, patch)
        ]

    @cached_property
    def _ages(self) -> dict[tuple[str, str], int]:
        # The oldest writing counts, so that moving a line does not make it new.
        return {(hunk.path, line): hunk.age for hunk in self.hunks for line in hunk.added}


def _hunks(age: int, patch: str) -> Iterator[Hunk]:
    head, *bodies = patch.split("\n@@ ")
    if named := _NEW_PATH.search(head):
        for body in bodies:
            lines = body.split("\n")[1:]
            removed, added = ([s[1:].strip() for s in lines if s[:1] == sign] for sign in "-+")
            yield Hunk(age, named[1], removed, added)

"""The files that each recent commit changed, for commits that were one piece of work."""

import re
from pathlib import Path

from stillroom.core.git import ask_git

_MAX_COMMITS = 1000
_MAX_FILES = 20
_CHORE = re.compile(
    r"(?i)^(\w+(\(.*?\))?!?: *)?(v?\d+\.\d+|(bump|release|revert|merge|publish|prepare)\b)"
    r"|^\w+\((deps|release)|\bversion bump|\b(bump|update|new|start) version"
)
# Each would run a program that the repository's configuration names, or change what is printed.
_PLAINLY = ("--no-show-signature", "--no-ext-diff", "--no-textconv", "--no-notes", "--no-color")


def recent_commits(root: Path) -> list[frozenset[str]]:
    """The newest first. A shallow clone gives none, since what it shows is not the history."""
    git_folder = root / ".git"
    if not git_folder.exists() or ask_git(root, "rev-parse", "--is-shallow-repository") != "false":
        return []
    log = ask_git(
        root,
        # A partial clone would otherwise download what it lacks.
        *("-c", "protocol.allow=never"),
        "log",
        *_PLAINLY,
        f"--max-count={_MAX_COMMITS}",
        "--no-merges",
        "--no-renames",
        "--name-only",
        "-z",
        "--format=%x00%x00%an %x01%s",
        "HEAD",
        "--",
    )
    commits = []
    for entry in re.split(r"\0\0+", log or ""):
        heading, _, names = entry.partition("\0\n")
        author, _, subject = heading.partition(" \x01")
        files = frozenset(filter(None, names.split("\0")))
        if 0 < len(files) <= _MAX_FILES and not (_CHORE.search(subject) or "[bot]" in author):
            commits.append(files)
    return commits

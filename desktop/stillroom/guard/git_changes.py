"""What git says has changed: for `--staged` and `--changed`, and over an agent's turn."""

import os
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.git import ask_git, run_git

_REGULAR_FILE_MODES = ("100644", "100755")
_OWN_COMMITS = ("commit:", "commit (amend):", "commit (initial):")
_MAX_MOVES = 200


def staged_paths(root: Path) -> list[str]:
    """The files that the next commit adds or changes."""
    return _fields(root, "diff", "--cached", "--name-only", "--no-renames", "--diff-filter=d")


def blobs_behind_unstaged_edits(root: Path) -> dict[str, str]:
    """The index's object id for each file that differs from it on disk."""
    fields = _fields(root, "diff", "--raw", "--no-abbrev", "--no-renames")
    changes = zip(map(str.split, fields[::2]), fields[1::2], strict=True)
    return {
        path: old_id for (mode, _, old_id, *_), path in changes if mode[1:] in _REGULAR_FILE_MODES
    }


def read_blobs(root: Path, object_ids: Iterable[str]) -> list[bytes]:
    request = [f"{object_id}\n".encode() for object_id in object_ids]
    answer = BytesIO(_output(root, "cat-file", "--batch", stdin=b"".join(request)))
    contents = []
    for _ in request:
        size = int(answer.readline().split()[-1])
        contents.append(answer.read(size + 1)[:size])
    return contents


def commit_named(root: Path, reference: str) -> str | None:
    return ask_git(root, "rev-parse", "--verify", "--end-of-options", f"{reference}^{{commit}}")


def changed_paths(root: Path, reference: str) -> list[str]:
    """The files that are new or changed since this branch left `reference`, committed or not."""
    untracked = _fields(root, "ls-files", "--others", "--exclude-standard")
    if commit := commit_named(root, reference):
        # A shallow clone may lack the commit at which the two parted.
        base = ask_git(root, "merge-base", commit, "HEAD") or commit
        tracked = _fields(root, "diff", "--name-only", "--no-renames", base)
    elif reference == "HEAD":
        # Before the first commit, everything is new.
        tracked = _fields(root, "ls-files")
    else:
        raise NotFoundError(
            f"git knows no commit or branch named {reference}.",
            "Check the name. In CI, fetch it first.",
        )
    return sorted(path for path in {*tracked, *untracked} if os.path.lexists(root / path))


def differing_paths(root: Path, commit: str) -> list[str]:
    """The files that are not as in `commit`: changed, untracked or deleted."""
    untracked = _fields(root, "ls-files", "--others", "--exclude-standard")
    return sorted({*untracked, *_fields(root, "diff", "--name-only", "--no-renames", commit, "--")})


def written_since(root: Path, moment: str) -> set[str]:
    """The files changed since a time in ISO 8601, committed or not. A checkout changes none."""
    written = set(changed_paths(root, "HEAD"))
    if ask_git(root, "rev-parse", "--quiet", "--verify", "HEAD"):
        options = ("--no-show-signature", "--name-only", "--no-renames", "--format=")
        written.update(_fields(root, "log", *options, f"--since={moment}"))
    return written


def contents_at(root: Path, commit: str, paths: Sequence[str]) -> dict[str, bytes]:
    """Those of the files that `commit` holds. None, if it is a HEAD with no commit yet."""
    listing = run_git(root, "--literal-pathspecs", "ls-tree", "-z", commit, "--", *paths).stdout
    entries = (entry.split("\t", 1) for entry in os.fsdecode(listing).split("\0")[:-1])
    blobs = {
        path: details.split()[2]
        for details, path in entries
        if details.startswith(_REGULAR_FILE_MODES)
    }
    return dict(zip(blobs, read_blobs(root, blobs.values()), strict=True)) if blobs else {}


def before_own_commits(root: Path, earlier_head: str | None) -> str:
    """HEAD without the commits made here since it was `earlier_head`. Empty stands for no commit.

    It stops at a pull, a merge or a switch of branch, since those bring in other people's code.
    """
    head = ask_git(root, "rev-parse", "--quiet", "--verify", "HEAD") or ""
    if earlier_head in (None, head):
        return head
    options = (f"--max-count={_MAX_MOVES}", "--no-show-signature", "--format=%H %gs")
    log = ask_git(root, "log", "--walk-reflogs", *options, "HEAD", "--") or ""
    moves = [line.partition(" ")[::2] for line in log.split("\n") if line]
    for (commit, action), (previous, _) in pairwise([*moves, ("", "")]):
        is_own = action.startswith(_OWN_COMMITS) or commit == previous
        if commit == earlier_head or not is_own:
            return commit
    return "" if moves and not earlier_head else head


def _fields(root: Path, command: str, *arguments: str) -> list[str]:
    return os.fsdecode(_output(root, command, "-z", *arguments)).split("\0")[:-1]


def _output(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    if not (root / ".git").exists():
        raise NotFoundError(f"{root} is not a git repository.", "Name the files to check instead.")
    result = run_git(root, *arguments, stdin=stdin)
    if result.returncode:
        raise StillroomError(
            f"git {arguments[0]} failed: {os.fsdecode(result.stderr).strip()}",
            "See whether `git status` works here.",
        )
    return result.stdout

"""The files that `--staged` and `--changed` stand for."""

import os
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.git import ask_git, run_git

_REGULAR_FILE_MODES = ("100644", "100755")


def staged_blobs(root: Path) -> dict[str, str]:
    """The object id of each file that the next commit adds or changes."""
    fields = _fields(root, "diff", "--cached", "--raw", "--no-abbrev", "--no-renames")
    blobs = {}
    for description, path in zip(fields[::2], fields[1::2], strict=True):
        _, new_mode, _, new_id, _ = description.split()
        if new_mode in _REGULAR_FILE_MODES:
            blobs[path] = new_id
    return blobs


def read_blobs(root: Path, object_ids: Iterable[str]) -> list[bytes]:
    request = [f"{object_id}\n".encode() for object_id in object_ids]
    answer = BytesIO(_output(root, "cat-file", "--batch", stdin=b"".join(request)))
    contents = []
    for _ in request:
        size = int(answer.readline().split()[-1])
        contents.append(answer.read(size + 1)[:size])
    return contents


def changed_paths(root: Path, reference: str) -> list[str]:
    """The files that are new or changed since this branch left `reference`, committed or not."""
    untracked = _fields(root, "ls-files", "--others", "--exclude-standard")
    commit = ask_git(root, "rev-parse", "--verify", "--end-of-options", f"{reference}^{{commit}}")
    if commit:
        # A shallow clone may lack the commit at which the two parted.
        base = ask_git(root, "merge-base", commit, "HEAD") or commit
        tracked = _fields(root, "diff", "--name-only", "--no-renames", base)
    elif reference == "HEAD":
        # Before the first commit, everything is new.
        tracked = _fields(root, "ls-files")
    else:
        raise NotFoundError(
            f"git knows no commit or branch named {reference}.", "In CI, fetch it first."
        )
    return sorted(path for path in {*tracked, *untracked} if (root / path).is_file())


def _fields(root: Path, command: str, *arguments: str) -> list[str]:
    return os.fsdecode(_output(root, command, "-z", *arguments)).split("\0")[:-1]


def _output(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    if not (root / ".git").exists():
        raise NotFoundError(f"{root} is not a git repository.", "Name the files to check instead.")
    result = run_git(root, *arguments, stdin=stdin)
    if result.returncode:
        raise StillroomError(f"git {arguments[0]} failed: {os.fsdecode(result.stderr).strip()}")
    return result.stdout

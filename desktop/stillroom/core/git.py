"""Running git. Stillroom only reads from it."""

import os
import subprocess
from pathlib import Path

from stillroom.core.errors import StillroomError


def run_git(
    folder: Path, *arguments: str, stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    """Runs git in `folder` and returns the result, whatever its exit code."""
    try:
        return subprocess.run(
            # A downloaded repository's configuration could name any program as its monitor, and a
            # partial clone would fetch what it lacks.
            ["git", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never", *arguments],
            cwd=folder,
            input=stdin,
            capture_output=True,
            env={**os.environ, "GIT_OPTIONAL_LOCKS": "0", "LC_ALL": "C"},
            check=False,
        )
    except FileNotFoundError as error:
        raise StillroomError(
            f"Could not run git in {folder}: {error.strerror}.",
            "Check that git is installed and that the folder still exists.",
        ) from error


def ask_git(folder: Path, *arguments: str) -> str | None:
    """What git prints, without the last newline, or None if it fails."""
    result = run_git(folder, *arguments)
    return os.fsdecode(result.stdout).removesuffix("\n") if result.returncode == 0 else None

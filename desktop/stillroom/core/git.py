"""Running git. Stillroom only reads from it."""

import os
import subprocess
from pathlib import Path

from stillroom.core.errors import NotFoundError

NO_GIT = "git is not installed, or is not on the PATH"

_FATAL = 128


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
        if not folder.is_dir():
            raise NotFoundError(
                f"{folder} is gone.", "Open the project where it is now."
            ) from error
        # A folder that is no repository needs no git, and gets the answer that git would give.
        return subprocess.CompletedProcess(arguments, _FATAL, b"", NO_GIT.encode())


def ask_git(folder: Path, *arguments: str) -> str | None:
    """What git prints, without the last newline, or None if it fails."""
    result = run_git(folder, *arguments)
    return os.fsdecode(result.stdout).removesuffix("\n") if result.returncode == 0 else None

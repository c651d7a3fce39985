"""The one way to start a child process that runs Stillroom's own code.

A child is a module with a `serve(requests, answers)` function, which reads and writes bytes on
private pipes, and returns when `requests` ends. The pipe ends when the parent does.
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

_PACKAGES = str(Path(__file__).resolve().parents[2])
_BOOTSTRAP = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from stillroom.core.children import run_child; run_child(sys.argv[2])"
)


def own_command(*arguments: str) -> list[str]:
    """How another program starts this installation's `stillroom`, whatever its PATH."""
    # -P and -E keep the current folder and PYTHONPATH, and so a project's code, off sys.path.
    return [sys.executable, "-P", "-E", "-m", "stillroom", *arguments]


def start_child(module: str) -> subprocess.Popen[bytes]:
    """Starts `module`, connected to the `stdin` and `stdout` of the result."""
    return subprocess.Popen(
        # -E and -P keep PYTHONPATH and the current folder, which may be a project that we must
        # not run, off the child's import path.
        [sys.executable, "-E", "-P", "-c", _BOOTSTRAP, _PACKAGES, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=_PACKAGES,
        # Ctrl+C is for the parent, which then stops its children.
        start_new_session=True,
    )


def run_child(module: str) -> None:
    """The child's side of `start_child`."""
    answers = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not land in the middle of an answer.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        import_module(module).serve(sys.stdin.buffer, answers)
    except BrokenPipeError:
        # The parent is gone, and a normal exit would try to write to it again.
        os._exit(0)

"""The one way to start a child process that runs Stillroom's own code.

A child is a module with a `serve(requests, answers)` function, which reads and writes bytes on
private pipes, and returns when `requests` ends. The pipe ends when the parent does.
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from stillroom.core.bundled import IS_BUNDLE
from stillroom.core.platform.processes import APART

# -P and -E keep the current folder and PYTHONPATH, and so a project's code, off sys.path.
PYTHON_ARGUMENTS = ("-P", "-E", "-m", "stillroom")

_PACKAGES = str(Path(__file__).resolve().parents[2])
_BOOTSTRAP = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from stillroom.core.children import run_child; run_child(sys.argv[2])"
)


def own_command(*arguments: str) -> list[str]:
    """How another program starts this installation's `stillroom`, whatever its PATH."""
    return [sys.executable, *(() if IS_BUNDLE else PYTHON_ARGUMENTS), *arguments]


def start_child(module: str) -> subprocess.Popen[bytes]:
    """Starts `module`, connected to the `stdin` and `stdout` of the result."""
    # A bundle has no Python to run, so it starts itself: see packaging/bundling/entry.py.
    start = ["--child"] if IS_BUNDLE else ["-E", "-P", "-c", _BOOTSTRAP, _PACKAGES]
    return subprocess.Popen(
        [sys.executable, *start, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=_PACKAGES,
        # Ctrl+C is for the parent, which then stops its children.
        **APART,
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

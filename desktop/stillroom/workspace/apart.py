"""Long work in a process of its own, for an app that stays running.

Python never gives back the memory that reading a whole project takes, and one thread's work
would hold up the window and every IDE's call.
"""

import os
import pickle
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, TypeVar, cast

from stillroom.core.children import start_child
from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.progress import Progress
from stillroom.source.pipe import receive, send
from stillroom.workspace.workspace import Workspace

Result = TypeVar("Result")

_REPORT_SECONDS = 0.05


def run_apart(
    work: Callable[[Workspace, Progress], Result], root: Path, progress: Progress
) -> Result:
    """`work` must be a module's own function, in a module that does not import Qt."""
    # Leaving the block closes the pipes, which cancels the child, and then waits for it.
    with suppress(BrokenPipeError), start_child(__name__) as child:
        assert child.stdin and child.stdout  # noqa: PT018
        send(child.stdin, pickle.dumps((work, root, stillroom_home())))
        while message := receive(child.stdout):
            match pickle.loads(message):
                case "progress", (stage, done, total):
                    progress(stage, done, total)
                    send(child.stdin, b"go on")
                case "result", result:
                    return cast(Result, result)
                case "error", error:
                    raise error
    raise StillroomError(
        f"The process that was reading {root} ended with code {child.returncode}.", "Try again."
    )


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    if not (request := receive(requests)):
        return
    work, root, home = pickle.loads(request)
    # A relative one would mean another folder here.
    os.environ["STILLROOM_HOME"] = str(home)
    try:
        with Workspace(root) as workspace:
            answer = "result", work(workspace, _Reporter(requests, answers))
    except StillroomError as error:
        answer = "error", error
    except Exception:
        answer = "error", RuntimeError(traceback.format_exc())
    send(answers, pickle.dumps(answer))


class _Reporter:
    """Reports each stage, and its count now and then, and goes on only when it is told to."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self._requests, self._answers = requests, answers
        self._lock = threading.Lock()
        self._stage: str | None = None
        self._due = 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        with self._lock:
            if stage == self._stage and done < total and time.monotonic() < self._due:
                return
            with suppress(BrokenPipeError):
                send(self._answers, pickle.dumps(("progress", (stage, done, total))))
            if not receive(self._requests):
                raise CancelledError
            self._stage, self._due = stage, time.monotonic() + _REPORT_SECONDS

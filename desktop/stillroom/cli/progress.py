"""Progress on a terminal, and none anywhere else."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from stillroom.core.progress import Progress, no_progress

_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return

    def show(stage: str, done: int, total: int) -> None:
        sys.stderr.write(f"{_CLEAR_LINE}{stage} {done}/{total}")
        sys.stderr.flush()

    try:
        yield show
    finally:
        sys.stderr.write(_CLEAR_LINE)

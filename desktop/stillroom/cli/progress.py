"""Progress and colour on a terminal, and none anywhere else."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from stillroom.core.progress import Progress, no_progress

_CLEAR_LINE = "\r\x1b[K"


def wanted_colour() -> bool | None:
    """None leaves it to click, which colours a stream only if that is a terminal."""
    return False if os.environ.get("NO_COLOR") or _is_dumb() else None


def _is_dumb() -> bool:
    return os.environ.get("TERM") == "dumb"


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty() or _is_dumb():
        yield no_progress
        return

    def show(stage: str, done: int, total: int) -> None:
        count = f" {done}/{total}" if total else ""
        sys.stderr.write(f"{_CLEAR_LINE}{stage}{count}")
        sys.stderr.flush()

    try:
        yield show
    finally:
        sys.stderr.write(_CLEAR_LINE)

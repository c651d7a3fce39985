"""Sets Python up for a process with a window, where a pause is seen."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Qt calls into Python many times for one frame, and each call may wait this long for a busy thread.
_SWITCH_SECONDS = 0.0005
# Young objects are collected in batches that take a few milliseconds.
_YOUNG = (10_000, 2)
_USUALLY, _NEVER = 10, 2**30


def tune_interpreter() -> None:
    """Call it before the rest of `ui` is imported."""
    import PySide6  # noqa: F401

    # PySide's hook reads the source of every module that is imported after it, and keeps it, to
    # look for `from __feature__`. We use none.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    sys.setswitchinterval(_SWITCH_SECONDS)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For imports: the garbage collector never looks at what they make."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def put_off_full_collections(is_watched: bool) -> None:
    """One of a large project stops every thread for long, so it waits until nobody is looking."""
    gc.set_threshold(*_YOUNG, _NEVER if is_watched else _USUALLY)

"""Sets Python up for a process with a window, where a pause is seen."""

import builtins
import sys

# Qt calls into Python many times for one frame, and each call may wait this long for a busy thread.
_SWITCH_SECONDS = 0.0005


def tune_interpreter() -> None:
    """Call it before the rest of `ui` is imported."""
    import PySide6  # noqa: F401

    # PySide's hook reads the source of every module that is imported after it, and keeps it, to
    # look for `from __feature__`. We use none, and without the hook imports take half the time.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    sys.setswitchinterval(_SWITCH_SECONDS)

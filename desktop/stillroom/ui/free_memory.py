"""Gives back to the system what a closed view, with its scan and its map, has left behind."""

import ctypes
import gc
import sys


def give_back_memory() -> None:
    """Call it on the UI thread, where Qt's objects must die."""
    gc.collect()
    # glibc keeps freed memory for later, which in the tray may be days away.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

"""Gives back to the system what a closed view, with its scan and its map, has left behind."""

import gc

from stillroom.core.platform.desktop import trim_heap


def give_back_memory() -> None:
    """Call it on the UI thread, where Qt's objects must die."""
    gc.collect()
    trim_heap()

"""What file systems tell in different ways."""

import os
import sys


def changed_at_ns(status: os.stat_result) -> int:
    """When a file was last written or, except on Windows where ctime is its birth, moved."""
    return status.st_mtime_ns if sys.platform == "win32" else status.st_ctime_ns

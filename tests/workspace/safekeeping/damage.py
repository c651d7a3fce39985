"""The ways in which a file comes to harm."""

import subprocess
import sys

PAGE = 4096
# Each gives the new content, from the old.
HARMS = {
    "garbage": "b'not a database' * 500",
    "truncated": "old[: len(old) // 2 + 100]",
    "emptied": "b''",
    "damaged in the middle": f"old[:{PAGE}] + bytes([0xA5]) * (len(old) - {PAGE})",
    "deleted": "None",
}
_SCRIPT = """
import pathlib, sys
for file in map(pathlib.Path, sys.argv[2:]):
    new = eval(sys.argv[1], {"old": file.read_bytes()})
    file.unlink() if new is None else file.write_bytes(new)
"""


def harm(how, *files):
    """In another process: closing a database's file here would drop this one's locks on it."""
    assert files
    subprocess.run([sys.executable, "-I", "-S", "-c", _SCRIPT, HARMS[how], *files], check=True)

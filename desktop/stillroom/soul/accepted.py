"""The accepted preferences as agents get them. A hook reads this, so it imports little."""

import json
from dataclasses import dataclass
from typing import Any

from stillroom.core.errors import FormatError, StillroomError
from stillroom.core.layout import PREFERENCES_FILE, home_file

FORMAT = 1
MEND = "Restore a version: `stillroom soul versions` lists them."


@dataclass(frozen=True)
class Accepted:
    """Both are empty until a preference has been accepted or written."""

    notation: str = ""
    prose: str = ""


def read_accepted() -> Accepted:
    """Reads only the file's first line. Raises `StillroomError` if that is damaged, or newer."""
    file = home_file(PREFERENCES_FILE)
    try:
        with file.open("rb") as stream:
            head = read_head(stream.readline())
    except FileNotFoundError:
        return Accepted()
    except OSError as error:
        raise unreadable(error) from error
    return Accepted(head["notation"], head["prose"])


def read_head(line: bytes) -> dict[str, Any]:
    try:
        head = dict(json.loads(line))
        is_newer = head["format"] > FORMAT
        is_whole = is_newer or all(isinstance(head[name], str) for name in ("notation", "prose"))
    except (ValueError, TypeError, KeyError) as error:
        raise damaged(1) from error
    if not is_whole:
        raise damaged(1)
    if is_newer:
        raise StillroomError(
            f"{home_file(PREFERENCES_FILE)} was written by a newer Stillroom.", "Upgrade this one."
        )
    return head


def unreadable(error: OSError) -> StillroomError:
    return StillroomError(
        f"Cannot read {home_file(PREFERENCES_FILE)}: {error.strerror}.",
        "Make it a file that you can read, and try again.",
    )


def damaged(line: int) -> FormatError:
    error = FormatError("The persona's file is damaged.", MEND, line=line)
    return error.located_in(str(home_file(PREFERENCES_FILE)))

"""Times as other tools write them."""

import re
from datetime import UTC, datetime

_YEAR_OR_MONTH = re.compile(r"(\d{4})(?:-(\d\d))?")
_UNIX_SECONDS = re.compile(r"\d{9,10}(?:\.\d+)?")
_UNIX_MILLISECONDS = re.compile(r"\d{12,13}")


def read_time(written: str) -> datetime:
    """ISO 8601 or Unix time, in UTC unless it says. Raises `ValueError` or `OverflowError`."""
    if match := _YEAR_OR_MONTH.fullmatch(written):
        return datetime(int(match[1]), int(match[2] or 1), 1, tzinfo=UTC)
    if _UNIX_SECONDS.fullmatch(written):
        return datetime.fromtimestamp(float(written), UTC)
    if _UNIX_MILLISECONDS.fullmatch(written):
        return datetime.fromtimestamp(int(written) / 1000, UTC)
    moment = datetime.fromisoformat(written.upper())
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    # A time at the calendar's very edge has no UTC.
    moment.astimezone(UTC)
    return moment

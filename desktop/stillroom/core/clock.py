"""The time, as a collaborator that tests can replace."""

from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def timestamp(clock: Clock) -> str:
    """The time as it is stored and printed: ISO 8601, in UTC."""
    return clock().astimezone(UTC).isoformat(timespec="milliseconds")

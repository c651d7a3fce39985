"""How long work reports itself, and how it is stopped."""

from typing import Protocol


class Progress(Protocol):
    """Called as work advances. To cancel the work, raise `CancelledError`."""

    def __call__(self, stage: str, done: int, total: int) -> None: ...


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers that do not watch."""

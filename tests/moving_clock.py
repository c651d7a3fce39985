"""A clock that moves only when a test moves it."""

from datetime import UTC, datetime, timedelta


class MovingClock:
    def __init__(self):
        self.now = datetime(2026, 3, 1, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **length):
        self.now += timedelta(**length)

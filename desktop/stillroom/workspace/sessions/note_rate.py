"""How many notes one agent may leave, so that one caught in a loop cannot bury the memory."""

import threading
from collections import defaultdict, deque
from datetime import datetime, timedelta

from stillroom.core.clock import Clock, system_clock
from stillroom.core.errors import RefusedError

MOST_PER_HOUR = 1000

_HOUR = timedelta(hours=1)


class NoteRate:
    def __init__(self, clock: Clock = system_clock) -> None:
        self._clock = clock
        self._times: dict[str, deque[datetime]] = defaultdict(deque)
        self._lock = threading.Lock()

    def count_one(self, connection: str) -> None:
        """Raises `RefusedError` if that is one too many."""
        now = self._clock()
        with self._lock:
            times = self._times[connection]
            while times and now - times[0] >= _HOUR:
                times.popleft()
            if len(times) >= MOST_PER_HOUR:
                raise RefusedError(
                    f"This session has reached the rate limit of {MOST_PER_HOUR:,} notes an hour.",
                    "Carry on without noting more.",
                )
            times.append(now)

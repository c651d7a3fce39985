"""A review that its caller waits for only briefly, and that cannot fail the caller."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from stillroom.core.errors import CancelledError
from stillroom.workspace.health.evolving import Evolving, Review

PATIENCE_SECONDS = 1.5


class BackgroundReview:
    def __init__(self, evolving: Evolving) -> None:
        self._evolving = evolving
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix="review")
        self._latest: Future[Review] | None = None
        self._closed = threading.Event()

    def run(self) -> tuple[str, ...]:
        """The warnings of a review that ends in time. A longer one goes on by itself."""
        if self._latest:
            # One that has not begun would only see what this one will.
            self._latest.cancel()
        self._latest = review = self._executor.submit(self._evolving.catch_up, self._go_on)
        has_ended = threading.Event()
        review.add_done_callback(lambda _: has_ended.set())
        is_in_time = has_ended.wait(PATIENCE_SECONDS) and not review.cancelled()
        return review.result().warnings if is_in_time else ()

    def close(self) -> None:
        self._closed.set()
        self._executor.shutdown(cancel_futures=True)

    def _go_on(self, stage: str, done: int, total: int) -> None:
        if self._closed.is_set():
            raise CancelledError

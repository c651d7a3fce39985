"""Waits for what another thread or process does."""

import time


def wait_until(is_so, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := is_so()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return result

"""A cache for what follows from one frozen object, such as a Recipe, which has no hash."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Frozen = TypeVar("Frozen")
Result = TypeVar("Result")


def per_object(work: Callable[[Frozen], Result]) -> Callable[[Frozen], Result]:
    """A result lives as long as its object, so nothing outlasts an edit or a purge."""
    results: dict[int, tuple[weakref.ref[Frozen], Result]] = {}

    @wraps(work)
    def once(subject: Frozen) -> Result:
        key = id(subject)
        if key not in results:
            results[key] = weakref.ref(subject, lambda gone: results.pop(key, None)), work(subject)
        return results[key][1]

    return once

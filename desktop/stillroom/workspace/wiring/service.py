"""A service is imported and built when it is first used, so a command pays only for its own."""

import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

ServiceT = TypeVar("ServiceT")

_building = threading.RLock()


class service(Generic[ServiceT]):  # noqa: N801 (a decorator, like `property`)
    """A `cached_property` that builds once, even if two threads ask together."""

    def __init__(self, build: Callable[[Any], ServiceT]) -> None:
        self._build = build

    def __get__(self, owner: object, kind: type | None = None) -> ServiceT:
        built, name = vars(owner), self._build.__name__
        with _building:
            if name not in built:
                built[name] = self._build(owner)
        return cast(ServiceT, built[name])

"""The signal bus: how one part of the process learns what another has done."""

import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

SignalT = TypeVar("SignalT")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Changed:
    """Data changed. `resources` are the constitution's, with `proposal` for the inbox."""

    resources: frozenset[str]


class SignalBus:
    """Calls listeners in the order that they subscribed, on the thread that emits."""

    def __init__(self) -> None:
        self._listeners: dict[type, list[Callable[[Any], None]]] = defaultdict(list)

    def subscribe(self, kind: type[SignalT], listener: Callable[[SignalT], None]) -> None:
        self._listeners[kind].append(listener)

    def unsubscribe(self, kind: type[SignalT], listener: Callable[[SignalT], None]) -> None:
        self._listeners[kind].remove(listener)

    def emit(self, signal: object) -> None:
        for listener in tuple(self._listeners[type(signal)]):
            try:
                listener(signal)
            except Exception:
                _log.exception("A listener failed on %r", signal)

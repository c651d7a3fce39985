"""What surrounds each of the person's operations: a fresh look before, and rule files after."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.gateway import Gateway
from stillroom.core.journal import Operation
from stillroom.workspace.ides.rendering import Rendering
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Shelf


@dataclass(frozen=True)
class Outcome:
    """`operation` is None if there was nothing to do. A warning did not stop the operation."""

    operation: Operation | None
    # The files that the operation itself changed.
    paths: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def with_warnings(self, *warnings: str) -> "Outcome":
        return replace(self, warnings=(*warnings, *self.warnings))


class Operator:
    def __init__(self, gateway: Gateway, library: Library, rendering: Rendering) -> None:
        self._gateway = gateway
        self._library = library
        self._rendering = rendering

    def submit(self, door: Door, action: Action, build: Callable[[Shelf], Change]) -> Outcome:
        """Builds a Change from what is there now, and applies it before anyone else can write."""

        def act(shelf: Shelf) -> Operation | None:
            change = build(shelf)
            return self._gateway.submit(door, action, change) if change.edits else None

        return self.perform(act)

    def perform(self, act: Callable[[Shelf], Operation | None]) -> Outcome:
        with self._gateway.exclusive():
            operation = act(self._library.shelf())
            if operation is None:
                return Outcome(None)
            change = Change(
                operation.summary, self._gateway.journal.edits_outside_memory(operation)
            )
            warnings = self._rendering.follow(operation.action, change)
        return Outcome(operation, tuple(change.paths), tuple(warnings))

    def catch_up(self) -> Outcome:
        """Renders without an operation, as when the person connects a client once more."""
        paths, warnings = self._rendering.deliver()
        return Outcome(None, tuple(paths), tuple(warnings))

    def require_fit(self, change: Change) -> None:
        self._gateway.require_fit(change)

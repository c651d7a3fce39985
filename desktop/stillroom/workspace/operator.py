"""What surrounds each of the person's operations: a fresh look before, and rule files after."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.errors import StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.journal import Operation
from stillroom.core.storage.errors import StorageError
from stillroom.core.unfinished import unfinished_rendering
from stillroom.workspace.ides.rendering import BEHIND, Rendering
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Shelf


@dataclass(frozen=True)
class Outcome:
    """`operation` is None if there was nothing to do. A warning did not stop the operation."""

    operation: Operation | None
    # The files that the operation itself changed.
    paths: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    # The rule files that were written or removed in its wake.
    rendered: tuple[str, ...] = ()

    def with_warnings(self, *warnings: str) -> "Outcome":
        return replace(self, warnings=(*warnings, *self.warnings))


class Operator:
    def __init__(self, gateway: Gateway, library: Library, rendering: Rendering) -> None:
        self._gateway = gateway
        self._library = library
        self._rendering = rendering
        self._unfinished = unfinished_rendering(gateway.project)

    def submit(self, door: Door, action: Action, build: Callable[[Shelf], Change]) -> Outcome:
        """Builds a Change from what is there now, and applies it before anyone else can write."""

        def act(shelf: Shelf) -> Operation | None:
            change = build(shelf)
            return self._gateway.submit(door, action, change) if change.edits else None

        return self.perform(act)

    def perform(self, act: Callable[[Shelf], Operation | None]) -> Outcome:
        with self._gateway.exclusive():
            self.finish_rendering()
            shelf, latest = self._library.shelf(), self._gateway.journal.latest_here()
            self._unfinished.begin({"after": latest.id if latest else 0})
            try:
                operation = act(shelf)
                outcome = self._follow(operation) if operation else Outcome(None)
            except StillroomError:
                self._unfinished.end()
                raise
            self._unfinished.end()
        return outcome

    def finish_rendering(self) -> None:
        """Renders for an operation whose process died before it had."""
        with self._gateway.exclusive():
            if note := self._unfinished.note():
                for operation in self._operations_after(note["after"]):
                    self._follow(operation)
            if self._unfinished.exists():
                self._unfinished.end()

    def catch_up(self) -> Outcome:
        """Renders without an operation, as when the person connects a client once more."""
        paths, warnings = self._rendering.deliver()
        return Outcome(None, tuple(paths), tuple(warnings))

    def require_fit(self, change: Change) -> None:
        self._gateway.require_fit(change)

    def _operations_after(self, operation_id: int) -> list[Operation]:
        here = self._gateway.project.worktree
        return [
            each
            for each in reversed(self._gateway.journal.operations())
            if each.id > operation_id and each.worktree == here and each.door is not Door.OUTSIDE
        ]

    def _follow(self, operation: Operation) -> Outcome:
        change = Change(operation.summary, self._gateway.journal.edits_outside_memory(operation))
        try:
            rendered, warnings = self._rendering.follow(operation.action, change)
        except StorageError as error:
            # The operation stands, and must not be reported as failed.
            rendered, warnings = [], [str(error), BEHIND]
        return Outcome(operation, tuple(change.paths), tuple(warnings), tuple(rendered))

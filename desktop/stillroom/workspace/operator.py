"""What surrounds each of the person's operations: a fresh look before, and rule files after."""

from collections.abc import Callable
from dataclasses import dataclass

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.errors import StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.journal import Operation
from stillroom.delivery.delivery import Delivery
from stillroom.workspace.library import Library
from stillroom.workspace.shelf import Shelf


@dataclass(frozen=True)
class Outcome:
    """`operation` is None if there was nothing to do. A warning did not stop the operation."""

    operation: Operation | None
    warnings: tuple[str, ...] = ()


class Operator:
    def __init__(self, gateway: Gateway, library: Library, delivery: Delivery) -> None:
        self._gateway = gateway
        self._library = library
        self._delivery = delivery

    def submit(self, door: Door, action: Action, build: Callable[[Shelf], Change]) -> Outcome:
        """Builds a Change from what is there now, and applies it before anyone else can write."""

        def act(shelf: Shelf) -> Operation | None:
            change = build(shelf)
            return self._gateway.submit(door, action, change) if change.edits else None

        return self.perform(act)

    def perform(self, act: Callable[[Shelf], Operation | None]) -> Outcome:
        with self._gateway.exclusive():
            operation = act(self._library.shelf())
            try:
                self._render()
            except StillroomError as error:
                return Outcome(operation, (f"The rule files were not updated. {error}",))
        return Outcome(operation)

    def _render(self) -> None:
        change = self._delivery.render(self._library.shelf().recipes, automatic=True)
        if change.edits:
            self._gateway.render(change)

"""Connecting IDEs, and keeping their rule files in line with the Recipes."""

from collections.abc import Sequence

from stillroom.core.actors import Action, Door
from stillroom.core.gateway import Gateway
from stillroom.delivery.delivery import ClientStatus, Delivery
from stillroom.workspace.library import Library
from stillroom.workspace.operator import Operator, Outcome


class Connections:
    def __init__(
        self, delivery: Delivery, gateway: Gateway, library: Library, operator: Operator
    ) -> None:
        self._delivery = delivery
        self._gateway = gateway
        self._library = library
        self._operator = operator

    def clients(self) -> list[ClientStatus]:
        return self._delivery.clients()

    def connect(self, door: Door, client_ids: Sequence[str]) -> Outcome:
        return self._operator.submit(
            door, Action.CONNECT, lambda shelf: self._delivery.connect(client_ids)
        )

    def disconnect(self, door: Door, client_ids: Sequence[str] | None) -> Outcome:
        """None stands for all."""
        return self._operator.submit(
            door, Action.DISCONNECT, lambda shelf: self._delivery.disconnect(client_ids)
        )

    def drift(self) -> list[str]:
        """The rule files that differ from what the Recipes render to, as after a pull."""
        return self._delivery.render(self._library.shelf().recipes, automatic=False).paths

    def deliver(self) -> list[str]:
        """Renders the rule files, and returns those that changed."""
        with self._gateway.exclusive():
            change = self._delivery.render(self._library.shelf().recipes, automatic=False)
            if change.edits:
                self._gateway.render(change)
        return change.paths

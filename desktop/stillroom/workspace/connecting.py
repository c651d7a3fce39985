"""Connecting and disconnecting IDEs."""

from collections.abc import Sequence

from stillroom.core.actors import Action, Door
from stillroom.delivery.delivery import ClientStatus, Delivery
from stillroom.workspace.operator import Operator, Outcome


class Connecting:
    def __init__(self, delivery: Delivery, operator: Operator) -> None:
        self._delivery = delivery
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

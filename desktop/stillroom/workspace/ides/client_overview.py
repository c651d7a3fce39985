"""All that the window shows of the selected clients. Reading it starts and writes nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from stillroom.core.errors import StillroomError
from stillroom.delivery.budgets import Portion
from stillroom.delivery.delivery import ClientStatus
from stillroom.delivery.duplicates import Duplicate
from stillroom.workspace.ides.connecting import Connecting, Firing, Preview


@dataclass(frozen=True)
class ClientOverview:
    """A text in place of a preview says why that step cannot be taken."""

    client: ClientStatus
    # Those that `connect` takes too, in the same operation.
    others: tuple[ClientStatus, ...]
    globally: bool
    connect: Preview | str
    disconnect: Preview | str | None
    last_fired: tuple[Firing, ...]
    duplicates: tuple[Duplicate, ...]
    over_budget: tuple[Portion, ...]

    @property
    def clients(self) -> tuple[ClientStatus, ...]:
        return self.client, *self.others


def take_client_overview(
    connections: Connecting, clients: Sequence[ClientStatus], *, globally: bool
) -> ClientOverview:
    client, *others = clients
    ids = [each.id for each in clients]
    duplicates, over_budget = [], []
    # What keeps the rule files from being planned shows in the previews.
    with suppress(StillroomError):
        duplicates = [each for each in connections.duplicates() if each.client.id == client.id]
        over_budget = [each for each in connections.budgets(client.id) if any(each.shortfalls())]
    return ClientOverview(
        client,
        tuple(others),
        globally,
        _attempt(lambda: connections.preview_connect(ids, globally=globally)),
        _attempt(lambda: connections.preview_disconnect(ids[:1])) if client.connected else None,
        tuple(connections.last_fired(client.id)) if client.connected else (),
        tuple(duplicates),
        tuple(over_budget),
    )


def _attempt(preview: Callable[[], Preview]) -> Preview | str:
    try:
        return preview()
    except StillroomError as error:
        return str(error)

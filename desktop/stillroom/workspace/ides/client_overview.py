"""All that the window shows of one client. Reading it starts nothing and writes nothing."""

from collections.abc import Callable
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
    globally: bool
    connect: Preview | str
    disconnect: Preview | str | None
    last_fired: tuple[Firing, ...]
    duplicates: tuple[Duplicate, ...]
    over_budget: tuple[Portion, ...]


def take_client_overview(
    connections: Connecting, client: ClientStatus, *, globally: bool
) -> ClientOverview:
    ids = [client.id]
    duplicates, over_budget = [], []
    # What keeps the rule files from being planned shows in the previews.
    with suppress(StillroomError):
        duplicates = [each for each in connections.duplicates() if each.client.id == client.id]
        over_budget = [each for each in connections.budgets(client.id) if any(each.shortfalls())]
    return ClientOverview(
        client,
        globally,
        _attempt(lambda: connections.preview_connect(ids, globally=globally)),
        _attempt(lambda: connections.preview_disconnect(ids)) if client.connected else None,
        tuple(connections.last_fired(client.id)) if client.connected else (),
        tuple(duplicates),
        tuple(over_budget),
    )


def _attempt(preview: Callable[[], Preview]) -> Preview | str:
    try:
        return preview()
    except StillroomError as error:
        return str(error)

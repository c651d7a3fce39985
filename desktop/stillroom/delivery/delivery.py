"""Builds the Changes that connect clients and keep their rule files in line with the Recipes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import StillroomError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.records import Records
from stillroom.core.settings import parse_settings, read_settings_text
from stillroom.delivery.clients import Client, clients_named, known_clients
from stillroom.delivery.connections import Connections
from stillroom.delivery.rule_files import rule_files
from stillroom.delivery.rule_text import render_rules
from stillroom.recipes.recipe import Recipe


@dataclass(frozen=True)
class ClientStatus:
    id: str
    name: str
    connected: bool
    # What connecting writes. Rules for particular paths go beside the first of these.
    files: tuple[str, ...]


class RequestedRender(Change):
    """A render that the person asked for. It may start on a target that nobody connected here."""


class Delivery:
    def __init__(self, root: Path, records: Records, worktree: str) -> None:
        self._root = root
        self._connections = Connections(root, records, worktree)

    def clients(self) -> list[ClientStatus]:
        return [
            ClientStatus(
                id=client.id,
                name=client.name,
                connected=self._connections.get(client) is not None,
                files=(client.rules.path, *([client.mcp.path] if client.mcp else [])),
            )
            for client in known_clients().values()
        ]

    def connect(self, client_ids: Iterable[str]) -> Change:
        return self._connections.connect(clients_named(client_ids))

    def disconnect(self, client_ids: Iterable[str] | None) -> Change:
        """None stands for the clients connected here or, if there are none, for every client."""
        if client_ids is None:
            clients = self._connections.connected() or list(known_clients().values())
        else:
            clients = clients_named(client_ids)
        return self._connections.disconnect(clients)

    def render(self, recipes: Sequence[Recipe], *, automatic: bool) -> Change:
        """The edits that bring the rule files in line. None at all means that there is no drift."""
        targets = self._targets()
        if not automatic:
            # Only to refuse a misspelt target.
            clients_named(targets, where=f" (named in {SETTINGS_FILE})")
        edits: list[FileEdit | PartEdit] = []
        for client in known_clients().values():
            files = rule_files(self._root, client.rules)
            is_in_use = self._connections.get(client) is not None
            if automatic and not is_in_use and not self._has_rule_files(client):
                continue
            edits += files.edits(
                render_rules(client.rules, recipes) if client.id in targets else {}
            )
        return (Change if automatic else RequestedRender)("Update the rule files", tuple(edits))

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        for client in known_clients().values():
            is_allowed = edit.after is None or self._connections.is_connected(client, change)
            if is_allowed and _is_server_entry(client, edit):
                return "client_config"
            if rule_files(self._root, client.rules).covers(edit) and (
                is_allowed or self._is_delivered_to(client, change)
            ):
                return "rule_file"
        return None

    def _is_delivered_to(self, client: Client, change: Change) -> bool:
        """Whether a client that nobody connected here receives rule files all the same."""
        return client.id in self._targets() and (
            isinstance(change, RequestedRender) or self._has_rule_files(client)
        )

    def _has_rule_files(self, client: Client) -> bool:
        try:
            return bool(rule_files(self._root, client.rules).existing())
        except StillroomError:
            # A fault in the file of a client that is not connected must not mar every operation.
            return False

    def _targets(self) -> frozenset[str]:
        return parse_settings(read_settings_text(self._root)).targets


def _is_server_entry(client: Client, edit: FileEdit | PartEdit) -> bool:
    if client.mcp is None or not isinstance(edit, PartEdit):
        return False
    return (edit.path, edit.format) == (client.mcp.path, client.mcp.format)

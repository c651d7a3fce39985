"""Builds the Changes that connect clients and keep their rule files in line with the Recipes."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import StillroomError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.records import Records
from stillroom.core.settings import read_settings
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


class Delivery:
    def __init__(self, root: Path, records: Records, worktree: str) -> None:
        self._root = root
        self._connections = Connections(root, records, worktree)

    def clients(self) -> list[ClientStatus]:
        return [
            ClientStatus(
                id=client.id,
                name=client.name,
                connected=self._is_connected(client),
                files=(client.rules.path, *([client.mcp.path] if client.mcp else [])),
            )
            for client in known_clients().values()
        ]

    def connect(self, client_ids: Iterable[str]) -> Change:
        return self._connections.connect(clients_named(client_ids))

    def disconnect(self, client_ids: Iterable[str] | None) -> Change:
        """None stands for the clients connected here or, if there are none, for the targets."""
        if client_ids is not None:
            return self._connections.disconnect(clients_named(client_ids))
        targets = [client for client in known_clients().values() if client.id in self._targets()]
        return self._connections.disconnect(self._connections.connected() or targets)

    def render(self, recipes: Sequence[Recipe], client_id: str | None = None) -> Change:
        """The edits that bring one client's rule files in line, or all. None means no drift."""
        targets = self._targets()
        if client_id is None:
            # Only to refuse a misspelt target.
            clients_named(targets, where=f" (named in {SETTINGS_FILE})")
        edits: list[FileEdit | PartEdit] = []
        for client in clients_named([client_id] if client_id else known_clients()):
            files = rule_files(self._root, client.rules)
            if client.id in targets:
                unknown = [recipe for recipe in recipes if client.id not in recipe.read_by]
                edits += files.edits(render_rules(client.rules, unknown))
            else:
                # A fault in the file of a client that is not in use must not mar every operation.
                with suppress(StillroomError):
                    edits += files.edits({})
        return Change("Update the rule files", tuple(edits))

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        is_removal = edit.after is None
        for client in known_clients().values():
            if _is_server_entry(client, edit) and (
                is_removal
                or self._connections.is_connected(client, change)
                # Undoing a disconnect in a clone puts back the target and the entry together.
                or SETTINGS_FILE in change.paths
            ):
                return "client_config"
            if rule_files(self._root, client.rules).covers(edit) and (
                is_removal or client.id in self._targets()
            ):
                return "rule_file"
        return None

    def _is_connected(self, client: Client) -> bool:
        """The connection is this work tree's, but another branch may lack the target."""
        if self._connections.get(client) is None:
            return False
        try:
            return client.id in self._targets()
        except StillroomError:
            # Rendering reports the broken settings.
            return True

    def _targets(self) -> frozenset[str]:
        return read_settings(self._root).targets


def _is_server_entry(client: Client, edit: FileEdit | PartEdit) -> bool:
    if client.mcp is None or not isinstance(edit, PartEdit):
        return False
    return (edit.path, edit.format) == (client.mcp.path, client.mcp.format)

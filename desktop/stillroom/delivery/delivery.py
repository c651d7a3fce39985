"""Builds the Changes that connect clients and keep their files in line with the knowledge."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import StillroomError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.records import Records
from stillroom.core.settings.of_project import parse_settings, read_settings
from stillroom.delivery.clients import Client, clients_named, known_clients
from stillroom.delivery.config_parts import config_parts, global_file
from stillroom.delivery.connections import Connections
from stillroom.delivery.plan import Plan, places_of
from stillroom.delivery.rule_files import rule_place
from stillroom.delivery.set_up import has_traces_in, is_installed
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill


@dataclass(frozen=True)
class ClientStatus:
    id: str
    name: str
    connected: bool
    installed: bool
    # The project holds files of its own for this client.
    in_project: bool
    has_hooks: bool
    # What connecting it alone writes. Rules for particular paths go beside the first of these.
    files: tuple[str, ...]
    # The file for all projects that connecting `globally` writes too, if the client needs one.
    global_file: str
    # What the person must still do in the client.
    next_step: str

    @property
    def is_found(self) -> bool:
        return self.installed or self.in_project


class Delivery:
    def __init__(self, root: Path, records: Records, worktree: str) -> None:
        self._root = root
        self._connections = Connections(root, records, worktree)

    def clients(self) -> list[ClientStatus]:
        return [self._status(client) for client in known_clients().values()]

    def connected(self) -> list[Client]:
        """A connection is this work tree's, but another branch may lack the target."""
        clients = self._connections.connected()
        try:
            targets = self._targets()
        except StillroomError:
            # Rendering reports the broken settings.
            return clients
        return [client for client in clients if client.id in targets]

    def connect(
        self,
        client_ids: Iterable[str],
        entries: Sequence[Recipe | Skill] = (),
        *,
        globally: bool = False,
    ) -> Change:
        clients = clients_named(client_ids)
        change = self._connections.connect(clients, globally=globally)
        # Raises now, before anything is applied, if the files could not be written afterwards.
        self.plan(entries, after=change).require_writable(clients)
        return change

    def disconnect(self, client_ids: Iterable[str] | None) -> Change:
        """None stands for the clients connected here or, if there are none, for the targets."""
        if client_ids is not None:
            return self._connections.disconnect(clients_named(client_ids))
        targets = _known(self._targets())
        return self._connections.disconnect(self._connections.connected() or targets)

    def plan(self, entries: Sequence[Recipe | Skill], after: Change | None = None) -> Plan:
        """The derived files as they should be now, or `after` a Change to the targets."""
        targets = self._targets()
        for edit in after.edits if after else ():
            if isinstance(edit, FileEdit) and edit.path == SETTINGS_FILE:
                targets = parse_settings((edit.after or b"").decode()).targets
        return Plan(self._root, _known(targets), entries)

    def render(self, entries: Sequence[Recipe | Skill]) -> Change:
        """The edits that bring all derived files in line. None means no drift."""
        clients_named(self._targets(), where=f" (named in {SETTINGS_FILE})")
        return self.plan(entries).change()

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        is_removal = edit.after is None
        for client in known_clients().values():
            if _is_config_part(client, edit):
                is_connected = self._connections.is_connected(client, change)
                if edit.path in client.global_mcp:
                    return "global_config" if is_connected else None
                # Undoing a disconnect in a clone puts back the target and the entry together.
                if is_removal or is_connected or SETTINGS_FILE in change.paths:
                    return "client_config"
            if any(place.covers(edit, change) for place in places_of(self._root, client)) and (
                is_removal or client.id in self._targets()
            ):
                return "rule_file"
        return None

    def _status(self, client: Client) -> ClientStatus:
        place = rule_place(self._root, client)
        configs = [config.path for config in (client.mcp, client.hooks) if config]
        connection = self._connections.get(client)
        is_global = connection and any(
            name.startswith(HOME_PREFIX) for name in connection.parts_before
        )
        return ClientStatus(
            id=client.id,
            name=client.name,
            connected=connection is not None and client in self.connected(),
            installed=is_installed(client),
            in_project=has_traces_in(self._root, client),
            has_hooks=client.hooks is not None,
            files=(place if isinstance(place, str) else place.path(), *dict.fromkeys(configs)),
            global_file=global_file(client),
            next_step="" if is_global else client.next_step,
        )

    def _targets(self) -> frozenset[str]:
        return read_settings(self._root).targets


def _known(client_ids: frozenset[str]) -> list[Client]:
    return [client for client in known_clients().values() if client.id in client_ids]


def _is_config_part(client: Client, edit: FileEdit | PartEdit) -> bool:
    places = [part.place for part in config_parts(client)]
    return isinstance(edit, PartEdit) and (edit.path, edit.format) in places

"""Connecting and disconnecting clients in one work tree."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from stillroom.core.change import Change, Edit, FileEdit, PartEdit, RecordEdit
from stillroom.core.errors import RefusedError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.path_guard import locate
from stillroom.core.records import CONNECTIONS, Records
from stillroom.core.settings.of_project import parse_settings, read_settings_text, with_targets
from stillroom.delivery.clients import Client, known_clients
from stillroom.delivery.config_parts import ConfigPart, IgnorePart, config_parts, global_file
from stillroom.delivery.plan import has_rules
from stillroom.delivery.reading import read_part, require_room


@dataclass(frozen=True)
class Connection:
    """What `connect` found, so that `disconnect` can put it back."""

    # The settings file before any of the present connections changed it.
    settings_before: str | None
    # The project already delivered to this client, for the whole team, and will go on doing so.
    was_delivered_to: bool = False
    # For each part that we set, what stood there: nothing, or what `connect` wrote elsewhere and
    # came with a clone. The person's own part stays out of our state: it may hold secrets.
    parts_before: Mapping[str, str | None] = field(default_factory=dict)
    # The client's local file was not there, so git has never listed it.
    made_local_file: bool = False


class Connections:
    def __init__(self, root: Path, records: Records, worktree: str) -> None:
        self._root = root
        self._records = records
        self._worktree = worktree

    def get(self, client: Client) -> Connection | None:
        record = self._records.get(CONNECTIONS, self._key(client))
        return None if record is None else Connection(**record)

    def connected(self) -> list[Client]:
        return [client for client in known_clients().values() if self.get(client)]

    def is_connected(self, client: Client, change: Change) -> bool:
        """Whether the client is connected before or after the change."""
        return self.get(client) is not None or any(
            isinstance(edit, RecordEdit)
            and (edit.collection, edit.key) == (CONNECTIONS, self._key(client))
            and edit.after is not None
            for edit in change.edits
        )

    def connect(self, clients: Sequence[Client], *, globally: bool) -> Change:
        if globally and not any(client.global_mcp for client in clients):
            raise RefusedError(
                f"{_names(clients)} can be set up in the project alone.", "Leave out --global."
            )
        settings = read_settings_text(self._root)
        targets = parse_settings(settings).targets
        original = self._original_settings(settings)
        edits = _settings_edits(settings, original, targets | {client.id for client in clients})
        summary = f"Connect {_names(clients)}"
        connections = {client.id: self.get(client) for client in known_clients().values()}
        for client in clients:
            connection = connections[client.id] or Connection(
                original,
                has_rules(self._root, client),
                made_local_file=self._lacks_local_file(client),
            )
            if client.id not in targets:
                connection = replace(connection, was_delivered_to=False)
            parts_before = dict(connection.parts_before)
            for part in config_parts(client):
                path = part.place[0]
                if path in client.global_mcp and not (globally and path == global_file(client)):
                    continue
                present = read_part(self._root, *part.place)
                if present is not None and not part.is_generated(present):
                    summary += f", keeping the stillroom {part.noun} that {path} has"
                    continue
                holders = self._holders(part, connections)
                first, before = holders[0] if holders else (part, present)
                parts_before.setdefault(_name_of(part), before)
                edits.append(self._part_edit(first, present, first.wanted(self._root, present)))
            connections[client.id] = replace(connection, parts_before=parts_before)
            edits.append(self._record_edit(client, connections[client.id]))
        return _change(summary, edits)

    def disconnect(self, clients: Sequence[Client]) -> Change:
        settings = read_settings_text(self._root)
        targets = set(parse_settings(settings).targets)
        edits: list[Edit] = []
        summary = f"Disconnect {_names(clients)}"
        staying = {each.id: self.get(each) for each in self.connected() if each not in clients}
        for client in clients:
            connection = self.get(client)
            if connection is None and client.id not in targets:
                continue
            # Raises now if broken markers would leave our block behind.
            has_rules(self._root, client)
            if connection is None or not connection.was_delivered_to:
                targets.discard(client.id)
            edits.append(self._record_edit(client, None))
            # In reverse, since the first part in a file is the one that may have made it.
            for part in reversed(list(config_parts(client))):
                path, name = part.place[0], _name_of(part)
                was_set = (
                    name in connection.parts_before if connection else path not in client.global_mcp
                )
                if not was_set or self._holders(part, staying) or self._must_stay(part, connection):
                    continue
                present = read_part(self._root, *part.place)
                if present is not None and part.is_generated(present):
                    after = connection.parts_before[name] if connection else None
                    edits.append(self._part_edit(part, present, after))
                elif present is not None:
                    # A part that the person has added to is theirs, and may now hold a secret.
                    summary += f", leaving the edited stillroom {part.noun} in {path}"
        edits += _settings_edits(settings, self._original_settings(settings), targets)
        return _change(summary, edits)

    def _lacks_local_file(self, client: Client) -> bool:
        hooks = client.hooks
        return bool(hooks and hooks.is_local and not locate(self._root, hooks.path).exists())

    def _must_stay(self, part: ConfigPart, connection: Connection | None) -> bool:
        """A local file that we made, and that the client has since added to, stays out of git."""
        is_ours = bool(connection and connection.made_local_file)
        return is_ours and isinstance(part, IgnorePart) and part.is_still_needed(self._root)

    def _holders(
        self, part: ConfigPart, connections: Mapping[str, Connection | None]
    ) -> list[tuple[ConfigPart, str | None]]:
        """The connected clients' parts in the same place, each with what stood there before.

        Two clients share a part if they name one file, or if one's file links to the other's.
        """
        return [
            (other, connection.parts_before[_name_of(other)])
            for client_id, connection in connections.items()
            if connection
            for other in config_parts(known_clients()[client_id])
            if _name_of(other) in connection.parts_before
            and other.place[1] == part.place[1]
            and locate(self._root, other.place[0]) == locate(self._root, part.place[0])
        ]

    def _part_edit(self, part: ConfigPart, before: str | None, after: str | None) -> PartEdit:
        edit = PartEdit(*part.place, before, after)
        require_room(self._root, edit)
        return edit

    def _original_settings(self, settings: str | None) -> str | None:
        """The text that the present settings were made from, or they themselves if edited since.

        Setting the targets in that text again is what makes the order of clients irrelevant.
        """
        targets = parse_settings(settings).targets
        for connection in filter(None, map(self.get, known_clients().values())):
            if with_targets(connection.settings_before, targets) == settings:
                return connection.settings_before
        return settings

    def _record_edit(self, client: Client, connection: Connection | None) -> RecordEdit:
        key = self._key(client)
        after = asdict(connection) if connection else None
        return RecordEdit(CONNECTIONS, key, self._records.get(CONNECTIONS, key), after)

    def _key(self, client: Client) -> str:
        return f"{self._worktree}:{client.id}"


def _settings_edits(
    settings: str | None, original: str | None, targets: Collection[str]
) -> list[Edit]:
    wanted = with_targets(original, targets)
    if wanted == settings:
        return []
    before = None if settings is None else settings.encode()
    # The Gateway writes no blank file, so one that was blank to begin with goes.
    after = wanted.encode() if wanted and wanted.strip() else None
    return [FileEdit(SETTINGS_FILE, before, after)]


def _change(summary: str, edits: Sequence[Edit]) -> Change:
    """A part that clients share is edited once."""
    real = [edit for edit in edits if edit.before != edit.after]
    return Change(summary, tuple(edit for n, edit in enumerate(real) if edit not in real[:n]))


def _name_of(part: ConfigPart) -> str:
    return " ".join(part.place)


def _names(clients: Sequence[Client]) -> str:
    return ", ".join(client.name for client in clients)

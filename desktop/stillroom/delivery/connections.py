"""Connecting and disconnecting clients in one work tree."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from stillroom.core.change import Change, Edit, FileEdit, PartEdit, RecordEdit
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.path_guard import real_path
from stillroom.core.records import CONNECTIONS, Records
from stillroom.core.settings import parse_settings, read_settings_text, with_targets
from stillroom.delivery.clients import Client, known_clients
from stillroom.delivery.reading import read_part
from stillroom.delivery.rule_files import rule_files
from stillroom.delivery.rule_text import render_rules
from stillroom.delivery.server_entry import is_generated, server_entry


@dataclass(frozen=True)
class Connection:
    """What `connect` found, so that `disconnect` can put it back."""

    # The settings file before any of the present connections changed it.
    settings_before: str | None
    # The project already delivered to this client, for the whole team, and will go on doing so.
    was_delivered_to: bool = False
    # An entry that `connect` wrote elsewhere, and that came with a clone.
    entry_before: str | None = None
    # The person's own entry stays in their file and out of our state: it may hold secrets.
    has_own_entry: bool = False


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

    def connect(self, clients: Sequence[Client]) -> Change:
        settings = read_settings_text(self._root)
        targets = parse_settings(settings).targets
        original = self._original_settings(settings)
        edits = _settings_edits(settings, original, targets | {client.id for client in clients})
        summary = f"Connect {_names(clients)}"
        configured: set[str | None] = set()
        for client in clients:
            files = rule_files(self._root, client.rules)
            # Raises now, before anything is applied, if rules could not be written afterwards.
            files.edits(render_rules(client.rules, ()))
            before = self.get(client)
            after = before or Connection(original, was_delivered_to=bool(files.existing()))
            if client.id not in targets:
                after = replace(after, was_delivered_to=False)
            if config := client.mcp:
                entry = read_part(self._root, config.path, config.format)
                # Two clients may share one file through a link, and so one entry.
                is_shared = real_path(self._root, config.path) in configured
                configured.add(real_path(self._root, config.path))
                if is_shared or (entry is not None and not is_generated(config, entry)):
                    after = after if before else replace(after, has_own_entry=True)
                    summary += f", keeping the stillroom entry that {config.path} has"
                else:
                    entry_before = after.entry_before if before else entry
                    after = replace(after, entry_before=entry_before, has_own_entry=False)
                    edits.append(PartEdit(config.path, config.format, entry, server_entry(config)))
            edits.append(self._record_edit(client, after))
        return _change(summary, edits)

    def disconnect(self, clients: Sequence[Client]) -> Change:
        settings = read_settings_text(self._root)
        targets = set(parse_settings(settings).targets)
        edits: list[Edit] = []
        summary = f"Disconnect {_names(clients)}"
        for client in clients:
            # Raises now if broken markers would leave our block behind.
            rule_files(self._root, client.rules).existing()
            connection = self.get(client)
            if connection is None or not connection.was_delivered_to:
                targets.discard(client.id)
            edits.append(self._record_edit(client, None))
            config = client.mcp
            if config is None or (connection and connection.has_own_entry):
                continue
            entry = read_part(self._root, config.path, config.format)
            if entry is not None and is_generated(config, entry):
                after = connection.entry_before if connection else None
                edits.append(PartEdit(config.path, config.format, entry, after))
            elif entry is not None:
                # An entry that the person has added to is theirs, and may now hold a secret.
                summary += f", leaving the edited stillroom entry in {config.path}"
        edits += _settings_edits(settings, self._original_settings(settings), targets)
        return _change(summary, edits)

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
    return Change(summary, tuple(edit for edit in edits if edit.before != edit.after))


def _names(clients: Sequence[Client]) -> str:
    return ", ".join(client.name for client in clients)

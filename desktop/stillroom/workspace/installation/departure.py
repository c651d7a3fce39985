"""Takes out of one work tree what this machine's `connect` put in."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from stillroom.core.actors import Door
from stillroom.core.git import ask_git
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.path_guard import HOME_PREFIX, locate
from stillroom.core.settings.of_project import read_settings
from stillroom.delivery.clients import Client
from stillroom.delivery.config_parts import IgnorePart, config_parts
from stillroom.delivery.connections import Connections
from stillroom.delivery.reading import read_part
from stillroom.workspace.ides.connecting import Connecting
from stillroom.workspace.ides.rendering import has_failed
from stillroom.workspace.installation.report import EDITED, Left, Removed, Report

_FOR_THE_TEAM = (
    "It gave {names} rule files before you connected, so they stay. "
    "`stillroom disconnect --all` there removes them for everyone."
)
_CALLS_US = "It is yours, and runs Stillroom. Take that line out by hand."


class Departure:
    def __init__(self, root: Path, connections: Connections, connecting: Connecting) -> None:
        self._root = root
        self._connections = connections
        self._connecting = connecting

    def leave(self, door: Door, report: Report, *, dry_run: bool) -> None:
        report.left += self._own_scripts()
        if not (clients := self._connections.connected()):
            return
        ids = [client.id for client in clients]
        left = [*self._edited_parts(clients), *self._for_the_team(clients)]
        paths = [diff.path for diff in self._connecting.preview_disconnect(ids).diffs]
        if not dry_run:
            outcome = self._connecting.disconnect(door, ids)
            notes = report.failed if has_failed(outcome.warnings) else left
            notes += [Left(str(self._root), warning) for warning in outcome.warnings]
        report.removed += [
            Removed(_kind_of(path), str(locate(self._root, path))) for path in dict.fromkeys(paths)
        ]
        report.left += left

    def _for_the_team(self, clients: Sequence[Client]) -> list[Left]:
        targets = read_settings(self._root).targets
        connections = {client.id: self._connections.get(client) for client in clients}
        ours = {name for name, each in connections.items() if each and not each.was_delivered_to}
        names = ", ".join(sorted(targets - ours))
        return [Left(str(self._root), _FOR_THE_TEAM.format(names=names))] if names else []

    def _edited_parts(self, clients: Sequence[Client]) -> list[Left]:
        return [
            Left(str(self._root / part.place[0]), EDITED.format(noun=part.noun))
            for client in clients
            for part in config_parts(client)
            if not isinstance(part, IgnorePart) and not part.place[0].startswith(HOME_PREFIX)
            if (text := read_part(self._root, *part.place)) and not part.is_generated(text)
        ]

    def _own_scripts(self) -> list[Left]:
        """Stillroom writes no git hook and no editor task, but the docs show how to."""
        files = [self._root / ".vscode/tasks.json"]
        if hooks := ask_git(self._root, "rev-parse", "--git-path", "hooks"):
            files += [self._root / hooks / name for name in ("pre-commit", "pre-push")]
        return [Left(str(file), _CALLS_US) for file in files if _mentions_us(file)]


def _kind_of(path: str) -> str:
    return "targets" if path == SETTINGS_FILE else "IDE files"


def _mentions_us(file: Path) -> bool:
    with suppress(OSError):
        return file.is_file() and b"stillroom" in file.read_bytes()
    return False

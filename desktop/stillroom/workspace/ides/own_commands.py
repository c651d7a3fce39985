"""Which of the commands in the clients' files may be run.

Those files may have come with a clone, and can name any command under our key. The journal is the
person's own, so it shows what their `connect` wrote, even from another installation.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from stillroom.core.actors import Action
from stillroom.core.change import PartEdit
from stillroom.core.journal import Journal
from stillroom.delivery.clients import known_clients
from stillroom.delivery.config_parts import HooksPart, ServerPart, config_parts, hook_commands
from stillroom.delivery.set_up import Hook, Server


class OwnCommands:
    def __init__(self, root: Path, journal: Journal) -> None:
        self._root = root
        self._journal = journal

    def __contains__(self, found: Server | Hook) -> bool:
        if found.is_current:
            return True
        if isinstance(found, Hook):
            written = (pair for part in self._written(HooksPart) for pair in hook_commands(part))
            return any(command == found.command for _, command in written)
        return any(self._starts(json.loads(part), found) for part in self._written(ServerPart))

    def _starts(self, entry: dict[str, str], server: Server) -> bool:
        words = [entry["command"], *entry["args"]]
        command = tuple(word.replace("${workspaceFolder}", str(self._root)) for word in words)
        return (command, entry.get("env", {})) == (server.command, server.env)

    def _written(self, kind: type[ServerPart | HooksPart]) -> Iterator[str]:
        """Only a `connect` counts: a `disconnect` or an undo puts back what came with the clone."""
        parts = (part for client in known_clients().values() for part in config_parts(client))
        places = {part.place for part in parts if isinstance(part, kind)}
        for operation in self._journal.operations():
            edits = self._journal.edits(operation) if operation.action is Action.CONNECT else ()
            for edit in edits:
                if isinstance(edit, PartEdit) and edit.after and (edit.path, edit.format) in places:
                    yield edit.after

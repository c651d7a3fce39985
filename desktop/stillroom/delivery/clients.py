"""The client table, `config/clients.yaml`, which explains each field."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from stillroom.core.bundled import bundled
from stillroom.core.errors import NotFoundError


@dataclass(frozen=True)
class RuleLayout:
    folder: str
    always: Sequence[str]
    paths: Sequence[str]
    topic: Sequence[str] = ()
    suffix: str = ".md"
    former: str = ""
    max_tokens: int | None = None

    def path(self, scope: str = "") -> str:
        return f"{self.folder}/stillroom{'-' if scope else ''}{scope}{self.suffix}"


@dataclass(frozen=True)
class McpConfig:
    path: str
    format: str = "json_server"
    project: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    # The client cuts `command` at its spaces.
    splits_command: bool = False


@dataclass(frozen=True)
class HookConfig:
    path: str
    events: Mapping[str, str | None]
    format: str = "json_hooks"
    timeout: int = 30
    is_local: bool = False
    # On Windows.
    uses_powershell: bool = False
    also_run_by: Sequence[str] = ()


@dataclass(frozen=True)
class Switch:
    key: str
    value: bool | str
    stops: str
    files: Sequence[str]


@dataclass(frozen=True)
class Client:
    """It has either `block` or `rules`."""

    id: str
    name: str
    skills: Sequence[str]
    signs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    traces: Sequence[str] = ()
    announces: Sequence[str] = ()
    next_step: str = ""
    block: str = ""
    hidden_by: str = ""
    max_block_file_bytes: int = 0
    context: Mapping[str, str] = field(default_factory=dict)
    rules: RuleLayout | None = None
    mcp: McpConfig | None = None
    global_mcp: Sequence[str] = ()
    hooks: HookConfig | None = None
    switches: Sequence[Switch] = ()


@cache
def known_clients() -> Mapping[str, Client]:
    import yaml

    table = yaml.load(bundled("config/clients.yaml").read_bytes(), yaml.CSafeLoader)
    return {client_id: _client(client_id, row) for client_id, row in table.items()}


def clients_named(names: Iterable[str], *, where: str = "") -> list[Client]:
    """The clients with these ids, each once, in the table's order."""
    known = known_clients()
    wanted = {name.strip().lower() for name in names}
    if unknown := sorted(wanted - known.keys()):
        raise NotFoundError(
            f"There is no client called {unknown[0]!r}{where}.",
            f"Choose from: {', '.join(known)}.",
        )
    return [client for client in known.values() if client.id in wanted]


def client_announced_as(name: str) -> Client | None:
    """The client with this id, or with this `clientInfo.name` in MCP, such as `cursor-vscode`."""
    words = "-".join(re.findall("[a-z0-9]+", name.lower()))
    # VS Code's forks and extensions put their own name first.
    matches = [
        (place, client)
        for client in known_clients().values()
        for sign in client.announces
        if (place := f"-{words}-".find(f"-{sign}")) >= 0
    ]
    return min(matches, key=lambda match: match[0])[1] if matches else known_clients().get(words)


def _client(client_id: str, row: dict[str, Any]) -> Client:
    kinds = {"rules": RuleLayout, "mcp": McpConfig, "hooks": HookConfig}
    nested = {key: kind(**row[key]) for key, kind in kinds.items() if key in row}
    switches = tuple(Switch(**each) for each in row.get("switches", ()))
    return Client(id=client_id, **{**row, **nested, "switches": switches})

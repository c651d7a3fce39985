"""The client table, `config/clients.yaml`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from stillroom.core.bundled import bundled
from stillroom.core.errors import NotFoundError


@dataclass(frozen=True)
class RuleLayout:
    path: str
    style: Literal["paths", "globs", "block"]
    max_lines: int
    max_bytes: int


@dataclass(frozen=True)
class McpConfig:
    path: str
    format: str
    project: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Client:
    id: str
    name: str
    rules: RuleLayout
    mcp: McpConfig | None


@cache
def known_clients() -> Mapping[str, Client]:
    import yaml

    table = yaml.safe_load(bundled("config/clients.yaml").read_bytes())
    return {
        client_id: Client(
            id=client_id,
            name=row["name"],
            rules=RuleLayout(**row["rules"]),
            mcp=McpConfig(**row["mcp"]) if "mcp" in row else None,
        )
        for client_id, row in table.items()
    }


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

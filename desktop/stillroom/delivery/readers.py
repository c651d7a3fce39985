"""The table of which client reads which rule files, `config/readers.yaml`."""

from functools import cache, lru_cache
from typing import Any

from stillroom.core.bundled import bundled
from stillroom.core.globs import matches_any


@lru_cache(maxsize=1024)
def readers_of(path: str) -> frozenset[str]:
    """The clients that load this file by themselves."""
    return frozenset(client for client, row in table().items() if matches_any(path, row["reads"]))


def following_imports(clients: frozenset[str]) -> frozenset[str]:
    return frozenset(client for client in clients if table()[client].get("follows_imports"))


@cache
def table() -> dict[str, Any]:
    import yaml

    rows: dict[str, Any] = yaml.load(bundled("config/readers.yaml").read_bytes(), yaml.CSafeLoader)
    return rows

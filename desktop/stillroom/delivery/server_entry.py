"""The entry that tells a client how to start `stillroom mcp`."""

import json
import sys
from typing import Any

from stillroom.delivery.clients import McpConfig
from stillroom.delivery.json_entry import entry_text


def server_entry(config: McpConfig) -> str:
    """This installation's entry. It names no project folder, so it holds in every work tree."""
    return entry_text(_entry(config, sys.executable))


def is_generated(config: McpConfig, part: str) -> bool:
    """Whether `connect` wrote exactly this entry, on this machine or another."""
    entry = json.loads(part)
    return isinstance(entry, dict) and entry == _entry(config, entry.get("command"))


def _entry(config: McpConfig, python: object) -> dict[str, Any]:
    return {**config.fields, "command": python, "args": _arguments(config)}


def _arguments(config: McpConfig) -> list[str]:
    project = ["-C", config.project] if config.project else []
    # -P and -E keep the current folder and PYTHONPATH, and so the project's code, off sys.path.
    return ["-P", "-E", "-m", "stillroom", *project, "mcp"]

"""The entry that tells a client how to start `stillroom mcp`."""

import json
from typing import Any

from stillroom.core.children import own_command
from stillroom.delivery.clients import McpConfig
from stillroom.delivery.json_entry import entry_text


def server_entry(config: McpConfig) -> str:
    """This installation's entry. It names no project folder, so it holds in every work tree."""
    return entry_text(_entry(config))


def is_generated(config: McpConfig, part: str) -> bool:
    """Whether `connect` wrote exactly this entry, on this machine or another."""
    entry = json.loads(part)
    return isinstance(entry, dict) and entry == {**_entry(config), "command": entry.get("command")}


def _entry(config: McpConfig) -> dict[str, Any]:
    project = ["-C", config.project] if config.project else []
    program, *arguments = own_command(*project, "mcp")
    return {**config.fields, "command": program, "args": arguments}

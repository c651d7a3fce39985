"""The settings with which a person turns our server or hooks off, and then forgets."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from stillroom.core.errors import StillroomError
from stillroom.core.text import decode
from stillroom.delivery.clients import Client, Switch
from stillroom.delivery.config_parts import ServerPart, config_parts
from stillroom.delivery.json_editing import parse
from stillroom.delivery.reading import read_file, read_part

_OFF_IN_ENTRY = {"enabled": False, "disabled": True}


def switched_off(root: Path, client: Client) -> Iterator[str]:
    """A cause and its mend for each. A file that does not parse is reported elsewhere."""
    for part in config_parts(client):
        if isinstance(part, ServerPart):
            with suppress(StillroomError):
                yield from _in_entry(root, part)
    for switch in client.switches:
        yield from _in_settings(root, switch)


def _in_entry(root: Path, part: ServerPart) -> Iterator[str]:
    entry = json.loads(read_part(root, *part.place) or "{}")
    for key, off in _OFF_IN_ENTRY.items():
        if isinstance(entry, dict) and entry.get(key) is off:
            yield _fault(part.config.path, "server", key, off)


def _in_settings(root: Path, switch: Switch) -> Iterator[str]:
    for path in switch.files:
        value = _setting(root, path, switch.key)
        if isinstance(value, list):
            if switch.value in value:
                yield _fault(path, switch.stops, switch.key, switch.value)
        elif value is not None:
            if value is switch.value:
                yield _fault(path, switch.stops, switch.key, switch.value)
            return


def _setting(root: Path, path: str, key: str) -> Any:
    value: Any = None
    with suppress(StillroomError, ValueError, RecursionError):
        content = read_file(root, path) or b""
        if path.endswith(".toml"):
            value = tomllib.loads(decode(content))
        elif not (document := parse(content)).is_blank:
            value = {member.key: member.value for member in document.members(document.root)}
    for name in key.split("."):
        value = value.get(name) if isinstance(value, dict) else None
    return value


def _fault(path: str, stopped: str, key: str, value: bool | str) -> str:
    cause = f"{path} turns off Stillroom's {stopped}"
    if isinstance(value, str):
        return f"{cause}: `{key}` lists {value}. Take it off that list."
    return f"{cause}: `{key}` is {json.dumps(value)}. Delete that setting."

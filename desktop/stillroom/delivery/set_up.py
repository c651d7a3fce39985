"""How a client stands on this machine: installed or not, and what its files tell it to start."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.errors import StillroomError
from stillroom.delivery.clients import Client
from stillroom.delivery.config_parts import HooksPart, ServerPart, config_parts, hook_commands
from stillroom.delivery.json_editing import parse
from stillroom.delivery.reading import read_file, read_part
from stillroom.delivery.switches import switched_off


@dataclass(frozen=True)
class Server:
    """`command` has the client's placeholder for the project filled in, and needs no shell.

    `is_current` says that `connect` would write just this now.
    """

    path: str
    command: tuple[str, ...]
    env: Mapping[str, str]
    is_current: bool


@dataclass(frozen=True)
class Hook:
    """`command` is a line for the shell."""

    path: str
    event: str
    command: str
    is_current: bool


@dataclass(frozen=True)
class SetUp:
    """What a client's files hold today. Each of `faults` names a cause and its mend."""

    servers: tuple[Server, ...]
    hooks: tuple[Hook, ...]
    faults: tuple[str, ...]


def is_installed(client: Client) -> bool:
    has_folder = any(any(Path.home().glob(folder)) for folder in client.signs.get("folders", ()))
    return has_folder or any(map(shutil.which, client.signs.get("programs", ())))


def has_traces_in(root: Path, client: Client) -> bool:
    return any(os.path.lexists(root / trace) for trace in client.traces)


def read_set_up(root: Path, client: Client) -> SetUp:
    servers: list[Server] = []
    hooks: list[Hook] = []
    faults = list(obstacles(root, client))
    mend = f"Run `stillroom connect {client.id}`."
    for part in config_parts(client):
        path = part.place[0]
        try:
            present = read_part(root, *part.place)
        except StillroomError as error:
            faults.append(str(error))
            continue
        if isinstance(part, HooksPart):
            found = _hooks(root, part, present)
            hooks += found
            if missing := [e for e in part.config.events if e not in {h.event for h in found}]:
                faults.append(f"{path} has no Stillroom hook for {', '.join(missing)}. {mend}")
        elif isinstance(part, ServerPart):
            if server := _server(root, part, present):
                servers.append(server)
            elif path not in client.global_mcp:
                faults.append(f"{path} has no command for the stillroom server. {mend}")
    if client.global_mcp and not client.mcp and not servers:
        faults.append(client.next_step)
    return SetUp(tuple(servers), tuple(hooks), tuple(faults))


def obstacles(root: Path, client: Client) -> Iterator[str]:
    """What in the person's own files keeps the client from our block, server or hooks."""
    yield from switched_off(root, client)
    if client.hidden_by and (root / client.hidden_by).is_file():
        yield (
            f"{client.name} reads {client.hidden_by} in place of {client.block}, and so misses "
            f"the rules. Move its text to {client.block}."
        )
    most, file = client.max_block_file_bytes, root / client.block
    if most and file.is_file() and file.stat().st_size > most:
        yield (
            f"{client.name} reads only the first {most // 1024} KiB of {client.block}. "
            "Shorten it, or move Stillroom's block to its top."
        )
    if (names := _context_names(root, client)) and client.block not in names:
        yield (
            f"{client.name} is set to read {', '.join(names)}, and not {client.block}. "
            f"Add {client.block} to its `context.fileName`."
        )


def _context_names(root: Path, client: Client) -> list[str]:
    """The files that Gemini CLI's settings name in place of its own."""
    if not (client.block and client.context and client.mcp):
        return []
    try:
        document = parse(read_file(root, client.mcp.path) or b"{}")
        context = None if document.is_blank else document.member(document.root, "context")
    except StillroomError:
        # Reading our entry reports that.
        return []
    names = context.value.get("fileName", []) if context and isinstance(context.value, dict) else []
    return list(map(str, names)) if isinstance(names, list) else [str(names)]


def _server(root: Path, part: ServerPart, present: str | None) -> Server | None:
    match json.loads(present or "null"):
        case {"command": str(program), **rest} if present:
            arguments, env = rest.get("args"), rest.get("env")
            words = [program, *map(str, arguments if isinstance(arguments, list) else ())]
            return Server(
                part.config.path,
                tuple(word.replace("${workspaceFolder}", str(root)) for word in words),
                {name: str(value) for name, value in env.items()} if isinstance(env, dict) else {},
                is_current=part.is_generated(present) and part.wanted(root, present) == present,
            )
    return None


def _hooks(root: Path, part: HooksPart, present: str | None) -> list[Hook]:
    wanted = hook_commands(part.wanted(root, present) or "{}")
    return [
        Hook(part.config.path, event, command, is_current=(event, command) in wanted)
        for event, command in hook_commands(present or "{}")
    ]

"""What `connect` puts in a client's configuration: the server entry, the hooks, an ignore rule.

None of it names the project's folder, so it holds in every work tree.
"""

import json
import re
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from stillroom.core.children import PYTHON_ARGUMENTS, own_command
from stillroom.core.git import ask_git
from stillroom.core.layout import HOME_VARIABLE, home_variables
from stillroom.core.platform.processes import LAUNCHER, shell_line
from stillroom.delivery.clients import Client, HookConfig, McpConfig, known_clients
from stillroom.delivery.formats import IGNORE_LINES, JSON_FLAT_HOOKS
from stillroom.delivery.json_editing import entry_text, parse
from stillroom.delivery.json_hooks import hooks_text
from stillroom.delivery.reading import read_file, read_part

# What `connect` may have put before the program, on any system.
_LAUNCHES: tuple[list[str], ...] = (
    [],
    ["&"],
    ["cmd", "/c"],
    ["/usr/bin/env"],
    ["/usr/bin/env", f"{HOME_VARIABLE}="],
)
# The path of a bundle's program. A bare `stillroom` is the person's own choice.
_BUNDLE = re.compile(r"[/\\]stillroom(\.exe)?$")
# What clients add to an entry by themselves. None of it can hold a secret.
_CLIENTS_OWN_KEYS = {
    "type", "timeout", "disabled", "enabled", "autoApprove", "alwaysAllow", "disabledTools", "tools"
}  # fmt: skip


@dataclass(frozen=True)
class ServerPart:
    config: McpConfig
    noun = "entry"

    @property
    def place(self) -> tuple[str, str]:
        return self.config.path, self.config.format

    def wanted(self, root: Path, present: str | None) -> str | None:
        project = ["-C", self.config.project] if self.config.project else []
        words = own_command(*project, "mcp")
        if self.config.splits_command and " " in words[0]:
            words = [*LAUNCHER, *words]
        entry = {**self.config.fields, "command": words[0], "args": words[1:]}
        kept = {key: value for key, value in json.loads(present or "{}").items() if key != "env"}
        return entry_text(kept | entry | ({"env": home_variables()} if home_variables() else {}))

    def is_generated(self, part: str) -> bool:
        """Whether `connect` wrote this entry, on this machine or another."""
        entry = json.loads(part)
        if not isinstance(entry, dict) or not isinstance(entry.get("args"), list):
            return False
        words: list[Any] = [entry.get("command"), *entry["args"]]
        project = words[-3:-1] if re.fullmatch(r"\$\{\w+\}", str(words[-2:][0])) else []
        return (
            _runs_only(words, *project, "mcp")
            and entry.keys() - _CLIENTS_OWN_KEYS <= {"command", "args", "env"}
            and isinstance(variables := entry.get("env", {HOME_VARIABLE: ""}), dict)
            and list(variables) == [HOME_VARIABLE]
        )


@dataclass(frozen=True)
class HooksPart:
    client_id: str
    config: HookConfig
    noun = "hooks"

    @property
    def place(self) -> tuple[str, str]:
        return self.config.path, self.config.format

    def wanted(self, root: Path, present: str | None) -> str | None:
        handler = {"command": self._command(), "timeout": self.config.timeout}
        # A matcher or a timeout that the person has changed stays.
        items = json.loads(present or "{}")
        for _, known in _handlers(items):
            known["command"] = handler["command"]
        for event, matcher in self.config.events.items():
            condition = {"matcher": matcher} if matcher else {}
            is_flat = self.config.format == JSON_FLAT_HOOKS
            rest = handler if is_flat else {"hooks": [{"type": "command", **handler}]}
            items.setdefault(event, [{**condition, **rest}])
        return hooks_text(items)

    def is_generated(self, part: str) -> bool:
        try:
            commands = [shlex.split(command) for _, command in hook_commands(part)]
        except ValueError:
            return False
        return all(_runs_only(words, "hook", self.client_id) for words in commands)

    def _command(self) -> str:
        """One command for every event: the payload says which it is."""
        command = own_command("hook", self.client_id)
        return shell_line(command, home_variables(), powershell=self.config.uses_powershell)


@dataclass(frozen=True)
class IgnorePart:
    """Claude Code tells git to ignore its local file only when it makes that file itself."""

    local_file: str
    hooks_format: str
    noun = "lines"

    @property
    def place(self) -> tuple[str, str]:
        return str(PurePosixPath(self.local_file).with_name(".gitignore")), IGNORE_LINES

    def wanted(self, root: Path, present: str | None) -> str | None:
        is_ignored = ask_git(root, "check-ignore", "--no-index", "--", self.local_file) is not None
        if present or is_ignored:
            return present
        # A new file ignores itself, so that git shows nothing for it.
        itself = [] if (root / self.place[0]).exists() else ["/.gitignore"]
        return "\n".join([f"/{PurePosixPath(self.local_file).name}", *itself])

    def is_still_needed(self, root: Path) -> bool:
        """Whether the local file holds anything besides our hooks."""
        document = parse(read_file(root, self.local_file) or b"")
        members = [] if document.is_blank else document.members(document.root)
        ours = json.loads(read_part(root, self.local_file, self.hooks_format) or "{}")
        return any((member.key, member.value) != ("hooks", ours) for member in members)

    def is_generated(self, part: str) -> bool:
        return set(part.split("\n")) <= {f"/{PurePosixPath(self.local_file).name}", "/.gitignore"}


ConfigPart = ServerPart | HooksPart | IgnorePart


def config_parts(client: Client) -> Iterator[ConfigPart]:
    """All that we may write for a client, the files for all projects included."""
    if client.mcp:
        yield ServerPart(client.mcp)
    yield from (ServerPart(McpConfig(path)) for path in client.global_mcp)
    if client.hooks:
        yield HooksPart(client.id, client.hooks)
        if client.hooks.is_local:
            yield IgnorePart(client.hooks.path, client.hooks.format)


def global_file(client: Client) -> str:
    """The file for all projects that this machine's version of the client reads, if any."""
    in_use = [path for path in client.global_mcp if Path(path).expanduser().parent.is_dir()]
    return next(iter([*in_use, *client.global_mcp]), "")


def with_machine_paths(written: Iterable[str]) -> tuple[str, ...]:
    """Those of the files that `connect` writes in which it names this machine's program."""
    parts = (part for client in known_clients().values() for part in config_parts(client))
    with_commands = {part.place[0] for part in parts if not isinstance(part, IgnorePart)}
    return tuple(path for path in dict.fromkeys(written) if path in with_commands)


def hook_commands(part: str) -> list[tuple[str, str]]:
    """Each event of a hooks part, with its command."""
    return [(event, str(handler["command"])) for event, handler in _handlers(json.loads(part))]


def _handlers(items: dict[str, list[Any]]) -> list[tuple[str, dict[str, Any]]]:
    return [
        (event, item if "command" in item else item["hooks"][0])
        for event in items
        for item in items[event]
    ]


def _runs_only(words: list[Any], *arguments: str) -> bool:
    """Whether a command is some Python, or some bundle, with our arguments.

    A person's wrapper may hold secrets.
    """
    ending = [*PYTHON_ARGUMENTS, *arguments]
    is_python = words[-len(ending) :] == ending
    if not is_python:
        ending = list(arguments)
    *before, program = words[: -len(ending)] or [None]
    launch = [re.sub(rf"(?s)^({HOME_VARIABLE}=).*", r"\1", str(word)) for word in before]
    return (
        words[-len(ending) :] == ending
        and isinstance(program, str)
        and (is_python or program == own_command()[0] or _BUNDLE.search(program) is not None)
        and launch in _LAUNCHES
    )

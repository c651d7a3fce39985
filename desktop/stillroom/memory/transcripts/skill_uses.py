"""How a transcript shows that a skill was used."""

import json
import re
from collections.abc import Iterator

from stillroom.memory.transcripts.lines import Line, blocks_in, object_at, text_at

_NAME = r"([a-z0-9][a-z0-9-]{0,63})"
# What a client puts in the person's name when it loads a skill.
_LOADED = re.compile(
    rf"<command-name>/?{_NAME}</command-name>|\A\s*<skill>\s*<name>{_NAME}</name>"
    rf"|\ABase directory for this skill: [^\n]*[/\\]{_NAME}[/\\]?\s*$",
    re.MULTILINE,
)
_SKILL_FILE = re.compile(rf"skills[/\\]+{_NAME}[/\\]+SKILL\.md")
_READ_BY_ID = re.compile(rf'"id":\s*"skill:{_NAME}"')
_SHELL_READ = re.compile(r"\b(?:cat|head|nl|sed -n|Get-Content)\b[^;&>\n]{0,300}")
_SHELLS = frozenset({"Bash", "shell", "shell_command", "exec_command", "exec"})


def skills_used(line: Line) -> list[str]:
    """Their names, from a line of either client. Writing a skill's file is no use of it."""
    if line.get("isSidechain"):
        return []
    return list(dict.fromkeys([*_in_claude(line), *_in_codex(line)]))


def _in_claude(line: Line) -> Iterator[str]:
    for block in blocks_in(object_at(line, "message").get("content")):
        if block.get("type") == "tool_use":
            yield from _in_call(text_at(block, "name"), object_at(block, "input"))
        elif line.get("type") == "user":
            yield from _loaded(text_at(block, "text"))


def _in_codex(line: Line) -> Iterator[str]:
    item = object_at(line, "payload") if line.get("type") == "response_item" else {}
    if item.get("type") in ("function_call", "custom_tool_call"):
        yield from _in_call(text_at(item, "name"), item.get("arguments") or item.get("input"))
    elif item.get("role") == "user":
        for block in blocks_in(item.get("content")):
            yield from _loaded(text_at(block, "text"))


def _loaded(text: str) -> Iterator[str]:
    return (name for names in _LOADED.findall(text) for name in names if name)


def _in_call(tool: str, arguments: object) -> list[str]:
    if tool == "Skill" and isinstance(arguments, dict):
        return [(text_at(arguments, "skill") or text_at(arguments, "command")).removeprefix("/")]
    is_mcp_read = tool == "read" or tool.endswith("stillroom__read")
    if not (is_mcp_read or tool == "Read" or tool in _SHELLS):
        return []
    given = arguments if isinstance(arguments, str) else json.dumps(arguments)
    if is_mcp_read:
        return _READ_BY_ID.findall(given)
    return _SKILL_FILE.findall(given if tool == "Read" else " ".join(_SHELL_READ.findall(given)))

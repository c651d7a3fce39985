"""Claude Code's transcripts."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from stillroom.memory.transcripts.lines import (
    Line,
    Message,
    Opening,
    Skipped,
    blocks_in,
    object_at,
    text_at,
    text_in,
    time_of,
)

NAME = "Claude Code"
MAX_FOLDER_NAME = 200

_BOOKKEEPING = frozenset(
    {
        "agent-name",
        "ai-title",
        "assistant",
        "attachment",
        "custom-title",
        "file-history-snapshot",
        "last-prompt",
        "permission-mode",
        "pr-link",
        "progress",
        "queue-operation",
        "summary",
        "system",
        "tag",
    }
)
_MACHINE_FLAGS = ("isSidechain", "isMeta", "isCompactSummary", "isVisibleInTranscriptOnly")

# What the person types when they refuse a tool call is filed as that call's result.
_REFUSAL = re.compile(
    r"The user doesn't want to proceed with this tool use\..{0,200}?the user said:\s*"
    r"(.*?)(?:\n\nNote: |\Z)",
    re.DOTALL,
)


def home() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()


def files() -> list[Path]:
    """Those of every project. Subagents' transcripts lie deeper."""
    return sorted(home().glob("projects/*/*.jsonl"))


def folder_name(folder: Path | str) -> str:
    """Where the sessions that start in `folder` are kept. Two folders can get the same name."""
    return re.sub(r"[^A-Za-z0-9]", "-", str(folder))


def opening(file: Path, lines: Iterable[Line]) -> Opening | None:
    for line in lines:
        if folder := text_at(line, "cwd"):
            parent = text_at(object_at(line, "forkedFrom"), "sessionId")
            is_delegated = file.name.startswith("agent-")
            return Opening(file.stem, folder, (parent,) if parent else (), is_delegated)
    return None


def message(line: Line) -> Message | Skipped:
    attachment = object_at(line, "attachment")
    # A prompt that was typed while the agent worked.
    if attachment.get("type") == "queued_command" and attachment.get("commandMode") == "prompt":
        content = attachment.get("prompt")
    elif line.get("type") == "user":
        content = object_at(line, "message").get("content")
    else:
        return Skipped.NOT_THE_PERSON if text_at(line, "type") in _BOOKKEEPING else Skipped.UNKNOWN

    if not isinstance(content, str | list):
        return Skipped.UNKNOWN
    text = _typed(content)
    if not text or _is_machines(line) or _is_machines(attachment):
        return Skipped.NOT_THE_PERSON
    return Message(text, time_of(line), text_at(line, "cwd"), text_at(line, "uuid"))


def _is_machines(line: Line) -> bool:
    sender = object_at(line, "origin").get("kind", "human")
    return sender != "human" or any(line.get(flag) for flag in _MACHINE_FLAGS)


def _typed(content: object) -> str:
    results = [block for block in blocks_in(content) if block.get("type") == "tool_result"]
    if not results:
        return text_in(content)
    failures = (text_in(result.get("content")) for result in results if result.get("is_error"))
    return "\n\n".join(refusal[1] for refusal in map(_REFUSAL.match, failures) if refusal)

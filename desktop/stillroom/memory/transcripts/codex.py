"""Codex's transcripts, which it calls rollouts."""

import os
import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from stillroom.memory.transcripts.lines import (
    Line,
    Message,
    Opening,
    Skipped,
    object_at,
    text_at,
    text_in,
    time_of,
)

NAME = "Codex"

# A `response_item` repeats the person's message, along with injected context.
_BOOKKEEPING = frozenset({"session_meta", "response_item", "turn_context", "compacted"})

# The IDE extension puts open tabs and selected text before this heading.
_REQUEST_HEADING = re.compile(r"^## My request(?: for Codex)?:", re.MULTILINE)


def home() -> Path:
    return Path(os.environ.get("CODEX_HOME") or "~/.codex").expanduser()


def files() -> list[Path]:
    """Those of every project."""
    return sorted(
        file
        for folder in ("sessions", "archived_sessions")
        for ending in ("jsonl", "jsonl.zst")
        for file in (home() / folder).rglob(f"rollout-*.{ending}")
    )


def opening(file: Path, lines: Iterable[Line]) -> Opening | None:
    # A fork's own header is followed by copies of its ancestors'.
    leading = takewhile(lambda line: line.get("type") == "session_meta", filter(None, lines))
    headers = [object_at(line, "payload") for line in leading]
    if not headers or not text_at(headers[0], "cwd"):
        return None
    own = headers[0]
    session = text_at(own, "id") or file.name.partition(".")[0]
    named = {text_at(header, key) for header in headers for key in ("id", "forked_from_id")}
    parents = tuple(sorted(named - {"", session}))
    return Opening(session, own["cwd"], parents, "subagent" in object_at(own, "source"))


def message(line: Line) -> Message | Skipped:
    if line.get("type") != "event_msg":
        return Skipped.NOT_THE_PERSON if text_at(line, "type") in _BOOKKEEPING else Skipped.UNKNOWN
    event = object_at(line, "payload")
    item = object_at(event, "item")
    if event.get("type") == "user_message":
        content = event.get("message")
    elif event.get("type") == "item_completed" and item.get("type") == "UserMessage":
        content = item.get("content")
    else:
        return Skipped.NOT_THE_PERSON if text_at(event, "type") else Skipped.UNKNOWN

    if not isinstance(content, str | list):
        return Skipped.UNKNOWN
    return Message(_REQUEST_HEADING.split(text_in(content))[-1], time_of(line))

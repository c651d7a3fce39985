"""Writes transcripts as Claude Code and Codex do, under the test's private home."""

import json
import re
from pathlib import Path
from uuid import uuid4

import zstandard


def moment(day, minute=0):
    return f"2026-03-{day:02}T10:{minute:02}:00.000Z"


def claude_folder(cwd):
    return Path.home() / ".claude" / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(cwd))


def claude_line(cwd, content, day=1, **fields):
    return {
        "type": "user",
        "uuid": str(uuid4()),
        "timestamp": moment(day),
        "cwd": str(cwd),
        "isSidechain": False,
        "message": {"role": "user", "content": content},
        **fields,
    }


def claude_session(cwd, session, *said, day=1):
    """Each of `said` is a message's text, or a whole line."""
    lines = [each if isinstance(each, dict) else claude_line(cwd, each, day) for each in said]
    return write_lines(claude_folder(cwd) / f"{session}.jsonl", lines)


def claude_memory(cwd, name, text):
    file = claude_folder(cwd) / "memory" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text.encode())
    return file


def codex_line(kind, payload, day=1):
    return {"timestamp": moment(day), "type": kind, "payload": payload}


def codex_session(cwd, session, *said, day=1, folder="sessions/2026/03/01", ending="", **header):
    lines = [codex_line("session_meta", {"id": session, "cwd": str(cwd), **header}, day)]
    for each in said:
        event = {"type": "user_message", "message": each}
        lines.append(each if isinstance(each, dict) else codex_line("event_msg", event, day))
    return write_lines(Path.home() / ".codex" / folder / f"rollout-{session}.jsonl{ending}", lines)


def claude_call(tool, **given):
    block = {"type": "tool_use", "name": tool, "input": given}
    return {"type": "assistant", "message": {"content": [block]}}


def codex_call(tool, **given):
    call = {"type": "function_call", "name": tool, "arguments": json.dumps(given)}
    return codex_line("response_item", call)


def codex_context(text):
    content = [{"type": "input_text", "text": text}]
    return codex_line("response_item", {"type": "message", "role": "user", "content": content})


def write_lines(file, lines):
    content = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(zstandard.compress(content) if file.suffix == ".zst" else content)
    return file


def use_default_homes(monkeypatch):
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    monkeypatch.delenv("CODEX_HOME", raising=False)

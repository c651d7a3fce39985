"""A transcript as a stream of JSON lines, and what a client's reader makes of one."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any

import zstandard

Line = dict[str, Any]

# What reading a transcript can raise.
READ_ERRORS = (OSError, zstandard.ZstdError)

# A message with several screenshots fits.
MAX_LINE_BYTES = 32 * 2**20


@dataclass(frozen=True)
class Message:
    """What was sent in the person's name. `folder` and `id` are empty if the line has none."""

    text: str
    at: str
    folder: str = ""
    id: str = ""


class Skipped(Enum):
    NOT_THE_PERSON = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Opening:
    """What a transcript's first lines say of it."""

    session: str
    folder: str
    # The sessions that this one was forked from, and so repeats.
    parents: tuple[str, ...] = ()
    # Its prompts were written by another agent.
    is_delegated: bool = False


def read_lines(file: Path) -> Iterator[tuple[int, Line]]:
    """Each line with its number. One that is no JSON object, or is too long, comes out empty."""
    with _opened(file) as stream:
        for number, content in enumerate(iter(lambda: stream.readline(MAX_LINE_BYTES), b""), 1):
            if _is_cut(content):
                while _is_cut(stream.readline(MAX_LINE_BYTES)):
                    pass
                yield number, {}
            elif not content.isspace():
                yield number, _parsed(content)


def object_at(line: Line, key: str) -> Line:
    value = line.get(key)
    return value if isinstance(value, dict) else {}


def text_at(line: Line, key: str) -> str:
    value = line.get(key)
    return value if isinstance(value, str) else ""


def blocks_in(content: object) -> list[Line]:
    """A message's content, which is either one text or a list of blocks."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    blocks = content if isinstance(content, list) else []
    return [block for block in blocks if isinstance(block, dict)]


def text_in(content: object) -> str:
    texts = (block for block in blocks_in(content) if block.get("type") in ("text", "Text"))
    return "\n\n".join(text_at(block, "text") for block in texts)


def time_of(line: Line) -> str:
    """In UTC, so that times sort as text. Empty if the line has no readable time."""
    try:
        moment = datetime.fromisoformat(text_at(line, "timestamp"))
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        return ""


def last_written(file: Path) -> str:
    return datetime.fromtimestamp(int(file.stat().st_mtime), UTC).isoformat()


@contextmanager
def _opened(file: Path) -> Iterator[IO[bytes]]:
    with file.open("rb") as stream:
        if file.suffix == ".zst":
            reader = zstandard.ZstdDecompressor().stream_reader(stream, read_across_frames=True)
            yield io.BufferedReader(reader)
        else:
            yield stream


def _is_cut(content: bytes) -> bool:
    return len(content) == MAX_LINE_BYTES and not content.endswith(b"\n")


def _parsed(content: bytes) -> Line:
    try:
        line = json.loads(content.decode("utf-8-sig", errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return line if isinstance(line, dict) else {}

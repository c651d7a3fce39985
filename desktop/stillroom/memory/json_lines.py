"""JSON Lines files that several processes add to, and that a crash may have cut short."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from stillroom.core.durable import replace_durably
from stillroom.core.file_errors import changing


def read_lines(file: Path) -> list[dict[str, Any]]:
    """The whole lines of a file, which need not exist."""
    values = []
    with suppress(FileNotFoundError):
        for line in file.read_bytes().splitlines():
            with suppress(ValueError):
                values.append(json.loads(line))
    return [value for value in values if isinstance(value, dict)]


def append_lines(file: Path, values: Iterable[Mapping[str, Any]]) -> None:
    """In one write, so that another process's lines never land inside ours."""
    with changing(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("a+b", buffering=0) as opened:
            opened.seek(max(0, opened.seek(0, os.SEEK_END) - 1))
            is_cut_short = opened.read(1) not in (b"", b"\n")
            rest = b"\n" * is_cut_short + as_lines(values)
            # A disk that fills takes a part in silence, and complains only of the rest.
            while rest:
                rest = rest[opened.write(rest) :]


def replace_lines(file: Path, values: Iterable[Mapping[str, Any]]) -> None:
    with changing(file):
        replace_durably(file, as_lines(values))


def as_lines(values: Iterable[Mapping[str, Any]]) -> bytes:
    lines = (json.dumps(value, ensure_ascii=False) + "\n" for value in values)
    return "".join(lines).encode(errors="replace")

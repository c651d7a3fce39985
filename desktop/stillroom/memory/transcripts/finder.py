"""Finding one project's transcripts among those of every project."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Protocol

from stillroom.core.progress import Progress
from stillroom.core.text import counted
from stillroom.memory.transcripts import claude, codex
from stillroom.memory.transcripts.lines import (
    READ_ERRORS,
    Line,
    Message,
    Opening,
    Skipped,
    read_lines,
)
from stillroom.memory.transcripts.territory import Territory

_OPENING_LINES = 200


class Client(Protocol):
    """A module that knows one client's transcripts."""

    NAME: str

    def home(self) -> Path: ...
    def files(self) -> list[Path]: ...
    def opening(self, file: Path, lines: Iterable[Line]) -> Opening | None: ...
    def message(self, line: Line) -> Message | Skipped: ...


CLIENTS: tuple[Client, ...] = (claude, codex)


@dataclass(frozen=True)
class Transcript:
    client: Client
    file: Path
    opening: Opening


@dataclass
class Found:
    transcripts: list[Transcript] = field(default_factory=list)
    memory_files: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def find(territory: Territory, progress: Progress) -> Found:
    """Of another project's transcript, reads only as far as the line that names its folder."""
    found = Found()
    files = [(client, file) for client in CLIENTS for file in client.files()]
    names = {claude.folder_name(root) for root in territory.roots}
    foreign: set[str] = set()
    unplaced: list[Path] = []
    for done, (client, file) in enumerate(files):
        progress("Finding sessions", done, len(files))
        opening = _opening(client, file)
        if opening is None:
            if client is codex or file.parent.name in names:
                unplaced.append(file)
        elif not territory.holds(opening.folder):
            foreign.add(claude.folder_name(opening.folder))
        elif not opening.is_delegated:
            found.transcripts.append(Transcript(client, file, opening))

    if unplaced:
        found.problems.append(
            f"0 messages parsed from {counted(len(unplaced), 'file')} whose project could not be "
            f"read, such as {unplaced[0]}."
        )
    _add_memory_files(found, names, foreign)
    return found


def _opening(client: Client, file: Path) -> Opening | None:
    lines = (line for _, line in islice(read_lines(file), _OPENING_LINES))
    try:
        return client.opening(file, lines)
    except READ_ERRORS:
        return None


def _add_memory_files(found: Found, names: set[str], foreign: set[str]) -> None:
    """They name no folder, so the name of the one that holds them must be this project's alone."""
    folders = {claude.home() / "projects" / name for name in names}
    folders.update(each.file.parent for each in found.transcripts if _is_at_home(each))
    for folder in sorted(folders):
        files = sorted((folder / "memory").rglob("*.md"))
        if files and folder.name in foreign:
            found.problems.append(f"Skipped {folder / 'memory'}, which another project shares.")
        else:
            found.memory_files.extend(files)


def _is_at_home(transcript: Transcript) -> bool:
    """A long name is cut and given a hash, which only the transcripts in it lead us to."""
    expected = claude.folder_name(transcript.opening.folder)
    kept = claude.MAX_FOLDER_NAME
    return transcript.client is claude and transcript.file.parent.name[:kept] == expected[:kept]

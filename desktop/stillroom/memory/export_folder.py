"""The two files of an export, and what they may replace."""

from collections.abc import Sequence
from pathlib import Path

from stillroom.core.durable import replace_durably
from stillroom.core.errors import FormatError, RefusedError, StillroomError
from stillroom.core.text import counted
from stillroom.memory import json_lines
from stillroom.memory.export import as_markdown
from stillroom.memory.lines import ORIGIN_FIELD, Line, dump_line, require_known_format
from stillroom.memory.memory import Memory

# Not memory.md, which is a person's own MEMORY.md on a disk that ignores case.
LINES_FILE = "memories.jsonl"
PAGE_FILE = "memories.md"


def write_export(
    folder: Path, project_name: str, origin: str, lines: Sequence[Line]
) -> tuple[Path, ...]:
    """`origin` is the identity of the project's memory."""
    memories = [line.memory for line in lines]
    contents = {
        folder / LINES_FILE: "".join(f"{dump_line(line, origin)}\n" for line in lines),
        folder / PAGE_FILE: as_markdown(project_name, memories),
    }
    try:
        _require_no_other_files(folder)
        _require_nothing_lost(folder / LINES_FILE, origin, memories)
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in contents.items():
            replace_durably(file, text.encode(errors="replace"))
    except OSError as error:
        raise StillroomError(
            f"Cannot write to {folder}: {error.strerror}.", "Name a folder that you can write."
        ) from error
    return tuple(contents)


def _require_no_other_files(folder: Path) -> None:
    """An earlier export is both files, with our heading on the page."""
    page = folder / PAGE_FILE
    if page.is_file() and page.read_bytes().startswith(b"# The memory of "):
        return
    for file in (page, folder / LINES_FILE):
        if file.exists():
            raise RefusedError(f"{file} exists, and is no earlier export.", "Name another folder.")


def _require_nothing_lost(file: Path, origin: str, memories: Sequence[Memory]) -> None:
    texts = {memory.id: memory.text for memory in memories}
    shared = {memory.id for memory in memories if memory.is_global}
    lost = 0
    for fields in json_lines.read_lines(file):
        try:
            require_known_format(fields)
        except FormatError as error:
            raise error.located_in(str(file)) from error
        memory_id = str(fields.get("id"))
        is_held = memory_id in shared or texts.get(memory_id) == fields.get("text")
        lost += not is_held and fields.get(ORIGIN_FIELD) != origin
    if lost:
        raise RefusedError(
            f"{file} was exported from another project or computer, and holds "
            f"{counted(lost, 'memory', 'memories')} that this project lacks.",
            "Name another folder, or import that export first.",
        )

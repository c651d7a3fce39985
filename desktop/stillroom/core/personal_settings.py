"""The person's settings, which hold for all projects: `settings.toml` in Stillroom's home."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from stillroom.core.change import FileEdit
from stillroom.core.errors import FormatError, RefusedError, StillroomError
from stillroom.core.layout import PERSONAL_SETTINGS, home_file
from stillroom.core.redaction import redact
from stillroom.core.text import decode, encode

# New values by their keys, the outermost table first. None removes a value or a table.
Values = Mapping[tuple[str, ...], str | float | bool | None]


def settings_file() -> Path:
    return home_file(PERSONAL_SETTINGS)


def read_personal_settings() -> bytes | None:
    try:
        return settings_file().read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StillroomError(f"{settings_file()} cannot be read: {error.strerror}.") from error


def table_in(content: bytes | None) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(content or b""))
    except (RecursionError, ValueError) as error:
        raise FormatError(f"This is not valid TOML: {error}.") from error


@contextmanager
def faults_located() -> Iterator[None]:
    """Names the file in what this block finds wrong with it."""
    try:
        yield
    except StillroomError as error:
        next_step = error.next_step or "Correct the file and try again."
        raise FormatError(f"{settings_file()}: {error.cause}", next_step) from error


def settings_edit(before: bytes | None, values: Values) -> FileEdit:
    """Sets these values, and leaves all else as it is written."""
    from stillroom.core.toml_edits import with_values

    with faults_located():
        text = decode(before or b"")
        if redact(text) != text:
            raise FormatError(
                "It seems to hold a key or password, which an edit would copy into History.",
                "Remove that from the file, even from a comment.",
            )
        written = with_values(text, values)
    if redact(written) != written:
        raise RefusedError("That seems to hold a key or password, and no file may.")
    return FileEdit(PERSONAL_SETTINGS, before, encode(written, before) if written.strip() else None)

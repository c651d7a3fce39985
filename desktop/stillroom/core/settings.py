"""The project's settings. They arrive with a clone, so they are data, and name no command."""

import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stillroom.core.errors import FormatError
from stillroom.core.layout import SETTINGS_FILE

MAX_BYTES = 64 * 1024
_BOM = "\ufeff"


@dataclass(frozen=True)
class Settings:
    # The clients that rule files are rendered for, in lower case.
    targets: frozenset[str] = frozenset()


def read_settings_text(root: Path) -> str | None:
    """The settings file as it is written, or None if the project has none."""
    file = root / SETTINGS_FILE
    try:
        if not file.exists():
            return None
        if not file.is_file() or not file.resolve().is_relative_to(root.resolve()):
            raise _invalid("is not a file inside the project")
        if file.stat().st_size > MAX_BYTES:
            raise _invalid(f"is larger than {MAX_BYTES // 1024} KiB")
        return file.read_bytes().decode()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise _invalid(f"is not UTF-8 text (line {line})", line) from error
    except OSError as error:
        raise _invalid(f"cannot be read: {error.strerror}") from error


def parse_settings(text: str | None) -> Settings:
    """Keys that this version does not know are ignored."""
    try:
        table = tomllib.loads((text or "").removeprefix(_BOM))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len((text or "").splitlines())
        raise _invalid(f"is not valid TOML: {error}", line) from error
    except (RecursionError, ValueError) as error:
        raise _invalid("holds a value that is too deep or too long") from error
    return Settings(targets=frozenset(_target_names(table.get(_targets_key(table), []))))


def with_targets(text: str | None, targets: Collection[str]) -> str | None:
    """The settings with these targets, and all else as written. None if nothing is left."""
    present = parse_settings(text).targets
    if present == set(targets):
        return text
    import tomlkit
    from tomlkit.items import Array

    text = text or ""
    document = tomlkit.parse(text.removeprefix(_BOM).replace("\r\n", "\n"))
    key = _targets_key(document)
    names = document.get(key)
    if isinstance(names, Array) and all("," not in name for name in names):
        for index in reversed(range(len(names))):
            if names[index].strip().lower() not in targets:
                del names[index]
        names.extend(sorted(set(targets) - present))
    else:
        document[key] = sorted(targets)
    if not targets and "#" not in tomlkit.dumps({key: document[key]}):
        # The key goes with its last target, unless the person has commented on it.
        del document[key]

    written = document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")
    if not written.strip():
        return None
    return _BOM + written if text.startswith(_BOM) else written


def _targets_key(table: Mapping[str, Any]) -> str:
    keys = [key for key in table if key.strip().lower() == "targets"]
    if len(keys) > 1:
        raise _invalid(f"sets its targets twice, as {' and '.join(keys)}")
    return keys[0] if keys else "targets"


def _target_names(value: object) -> list[str]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise _invalid('must list names in `targets`, as in targets = ["claude", "cursor"]')
    return [name.strip().lower() for item in items for name in item.split(",") if name.strip()]


def _invalid(problem: str, line: int = 1) -> FormatError:
    return FormatError(f"{SETTINGS_FILE} {problem}.", "Correct the file and try again.", line=line)

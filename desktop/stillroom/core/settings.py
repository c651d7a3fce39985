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
    # The built-in rules that are off: their ids, or patterns such as `swift/*`.
    rules_off: frozenset[str] = frozenset()

    def allows_builtin(self, rule_id: str) -> bool:
        language = rule_id.partition("/")[0]
        return self.rules_off.isdisjoint((rule_id, f"{language}/*", "*"))


def read_settings(root: Path) -> Settings:
    return parse_settings(read_settings_text(root))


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
    table = _table(text)
    return Settings(targets=_names(table, "targets"), rules_off=_names(table, "rules_off"))


def read_numbers(root: Path, section: str, known: Collection[str]) -> dict[str, int]:
    """The whole numbers in one table of the settings. A fault there mars no other setting."""
    table = _table(read_settings_text(root))
    written = table.get(_key_of(table, section), {})
    if not isinstance(written, dict):
        raise _invalid(f"must have `{section}` as a table, under [{section}]")
    numbers = {_spelling(key): value for key, value in written.items()}
    for key, value in numbers.items():
        if key not in known:
            raise _invalid(f"has `{key}` under [{section}], which takes {', '.join(known)}")
        if type(value) is not int or value < 0:
            raise _invalid(f"must give `{key}` a whole number, 0 or more")
    return numbers


def with_targets(text: str | None, targets: Collection[str]) -> str | None:
    """The settings with these targets, and all else as written. None if nothing is left."""
    return _with_names(text, "targets", parse_settings(text).targets, targets)


def with_builtin(text: str | None, rule_id: str, *, on: bool) -> str | None:
    """The settings with one built-in rule on or off, and all else as written."""
    off = parse_settings(text).rules_off
    wanted = off - {rule_id} if on else off | {rule_id}
    if on and not Settings(rules_off=wanted).allows_builtin(rule_id):
        raise _invalid(f"turns {rule_id} off by a pattern in `rules_off`")
    return _with_names(text, "rules_off", off, wanted)


def _with_names(
    text: str | None, setting: str, present: frozenset[str], wanted: Collection[str]
) -> str | None:
    if present == set(wanted):
        return text
    import tomlkit
    from tomlkit.items import Array

    text = text or ""
    document = tomlkit.parse(text.removeprefix(_BOM).replace("\r\n", "\n"))
    key = _key_of(document, setting)
    names = document.get(key)
    if isinstance(names, Array) and all("," not in name for name in names):
        for index in reversed(range(len(names))):
            if names[index].strip().lower() not in wanted:
                del names[index]
        names.extend(sorted(set(wanted) - present))
    else:
        document[key] = sorted(wanted)
    if not wanted and "#" not in tomlkit.dumps({key: document[key]}):
        # The key goes with its last name, unless the person has commented on it.
        del document[key]

    written = document.as_string().replace("\n", "\r\n" if "\r\n" in text else "\n")
    if not written.strip():
        return None
    return _BOM + written if text.startswith(_BOM) else written


def _table(text: str | None) -> dict[str, Any]:
    try:
        return tomllib.loads((text or "").removeprefix(_BOM))
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else len((text or "").splitlines())
        raise _invalid(f"is not valid TOML: {error}", line) from error
    except (RecursionError, ValueError) as error:
        raise _invalid("holds a value that is too deep or too long") from error


def _spelling(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def _key_of(table: Mapping[str, Any], setting: str) -> str:
    keys = [key for key in table if _spelling(key) == setting]
    if len(keys) > 1:
        raise _invalid(f"sets its {setting} twice, as {' and '.join(keys)}")
    return keys[0] if keys else setting


def _names(table: Mapping[str, Any], setting: str) -> frozenset[str]:
    value = table.get(_key_of(table, setting), [])
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise _invalid(f'must list names in `{setting}`, as in {setting} = ["first", "second"]')
    names = (name.strip().lower() for item in items for name in item.split(","))
    return frozenset(filter(None, names))


def _invalid(problem: str, line: int = 1) -> FormatError:
    return FormatError(f"{SETTINGS_FILE} {problem}.", "Correct the file and try again.", line=line)

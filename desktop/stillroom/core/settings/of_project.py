"""What rule files and Guard take from the project's settings, and the edits to its two lists."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.errors import FormatError
from stillroom.core.formats.toml_keys import key_in
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.settings.catalogue import RULE_FILE_BUDGETS, RULES_OFF, TARGETS, Setting
from stillroom.core.settings.file import SettingsFile
from stillroom.core.settings.in_force import settings_in_force
from stillroom.core.settings.reading import Reading

_BOM = "\ufeff"
# For a text that may not be on disk yet.
_ANY_PROJECT = SettingsFile(Path())


@dataclass(frozen=True)
class Settings:
    """What rule files are rendered from. No last good value stands in: a teammate has none."""

    # The ids of the clients.
    targets: frozenset[str]
    budgets: Mapping[str, int]


def read_settings(root: Path) -> Settings:
    return parse_settings(read_settings_text(root))


def read_settings_text(root: Path) -> str | None:
    """The settings file as it is written, or None if the project has none."""
    file = SettingsFile(root)
    content = file.content()
    # Raises if it is not text.
    file.text_of(content)
    return None if content is None else content.decode()


def parse_settings(text: str | None) -> Settings:
    """Raises `SettingsError` on a fault that bears on the rule files, and on no other."""
    reading = _reading(text)
    budgets = {setting.name: reading.require(setting) for setting in RULE_FILE_BUDGETS}
    return Settings(frozenset(reading.require(TARGETS)), budgets)


def rules_off(root: Path) -> frozenset[str]:
    """The built-in rules that are off: their ids, or patterns such as `swift/*`."""
    return frozenset(settings_in_force(root)[RULES_OFF])


def allows_builtin(off: frozenset[str], rule_id: str) -> bool:
    language = rule_id.partition("/")[0]
    return off.isdisjoint((rule_id, f"{language}/*", "*"))


def with_targets(text: str | None, targets: Collection[str]) -> str | None:
    """The settings with these targets, and all else as written. None if nothing is left."""
    return _with_names(text, TARGETS, targets)


def with_builtin(text: str | None, rule_id: str, *, on: bool) -> str | None:
    """The settings with one built-in rule on or off, and all else as written."""
    off = frozenset(_reading(text).require(RULES_OFF))
    wanted = off - {rule_id} if on else off | {rule_id}
    if on and not allows_builtin(wanted, rule_id):
        raise FormatError(
            f"{SETTINGS_FILE} turns {rule_id} off by a pattern in `rules_off`.",
            "Remove the pattern first.",
        )
    return _with_names(text, RULES_OFF, wanted)


def _reading(text: str | None) -> Reading:
    return Reading(_ANY_PROJECT, _ANY_PROJECT.text_of((text or "").encode()))


def _with_names(
    text: str | None, setting: Setting[tuple[str, ...]], wanted: Collection[str]
) -> str | None:
    present = set(_reading(text).require(setting))
    if present == set(wanted):
        return text
    import tomlkit
    from tomlkit.items import Array

    text = text or ""
    document = tomlkit.parse(text.removeprefix(_BOM).replace("\r\n", "\n"))
    key = key_in(document, setting.key)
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

"""Holds what one settings file says against the list of settings."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from stillroom.core.formats.toml_keys import Keys, likely_key, line_of, spelling
from stillroom.core.redaction import redact
from stillroom.core.settings.catalogue import MODEL_TABLES, SETTINGS, Setting, Source
from stillroom.core.settings.faults import Fault, SettingsError
from stillroom.core.settings.file import SettingsFile

_TABLES = {setting.keys[0] for setting in SETTINGS.values() if setting.keys[1:]}
_BY_KEYS = {setting.keys: setting for setting in SETTINGS.values()}
_MOST_STRAYS = 20
_MOST_QUOTED = 40


class Reading:
    """Raises `SettingsError` if the text is no TOML. A fault in one setting mars no other."""

    def __init__(self, file: SettingsFile, text: str) -> None:
        self.values: dict[Setting[Any], Any] = {}
        # The settings that the file was meant to set, and does not.
        self.spoilt: dict[Setting[Any], Fault] = {}
        # Keys that set nothing.
        self.ignored: list[Fault] = []
        self._file, self._text = file, text
        strays = []
        for keys, written in _entries(file.table_of(text)):
            if setting := _BY_KEYS.get(keys):
                self._take(setting, written)
            elif not (keys[0] in MODEL_TABLES and file.source is Source.USER):
                strays.append(keys)
        for keys in strays[:_MOST_STRAYS]:
            self._explain(keys)

    def require(self, setting: Setting[Any]) -> Any:
        """What this very text gives it, with no last good value to stand in."""
        if fault := self.spoilt.get(setting):
            raise SettingsError(fault)
        return self.values.get(setting, setting.default)

    def _take(self, setting: Setting[Any], written: object) -> None:
        if self._file.source not in setting.set_by:
            self._ignore_misplaced(setting.keys)
        elif setting in self.values or setting in self.spoilt:
            self.values.pop(setting, None)
            self.spoilt[setting] = self._fault(setting.keys, "is set twice, in two spellings.")
        elif (value := setting.kind.read(written)) is None:
            problem = f"must be {setting.kind.expected}, not {_quoted(written)}."
            self.spoilt[setting] = self._fault(setting.keys, problem)
        else:
            self.values[setting] = value

    def _explain(self, keys: Keys) -> None:
        if keys[0] in MODEL_TABLES:
            self._ignore_misplaced(keys)
        elif len(keys) == 1 and keys[0] in _TABLES:
            fault = self._fault(keys, f"must be a table, under the heading [{keys[0]}].")
            self._spoil(fault, [each for each in SETTINGS.values() if each.keys[0] == keys[0]])
        elif likely := likely_key(keys[-1], SETTINGS):
            meant = SETTINGS[likely]
            self._spoil(self._fault(keys, f"is no setting. {hint_at(meant, keys)}"), [meant])
        else:
            self.ignored.append(self._fault(keys, "is no setting."))

    def _spoil(self, fault: Fault, meant: list[Setting[Any]]) -> None:
        """A misspelt `targets` must not read as no targets."""
        unset = [s for s in meant if self._file.source in s.set_by and s not in self.values]
        if spoilt := [setting for setting in unset if setting not in self.spoilt]:
            self.spoilt.update(dict.fromkeys(spoilt, fault))
        else:
            self.ignored.append(fault)

    def _ignore_misplaced(self, keys: Keys) -> None:
        whose = "a project's" if self._file.source is Source.USER else "your own"
        self.ignored.append(self._fault(keys, f"can be set only in {whose} settings."))

    def _fault(self, keys: Keys, problem: str) -> Fault:
        key = _shortened(".".join(keys))
        return Fault(self._file.name, line_of(self._text, keys), key, f"`{key}` {problem}")


def hint_at(meant: Setting[Any], written: Keys) -> str:
    if meant.keys[:-1] == written[:-1]:
        return f"Did you mean `{meant.name}`?"
    place = f"under [{meant.keys[0]}]" if meant.keys[1:] else "above the first [heading]"
    return f"Did you mean `{meant.name}`, {place}?"


def _entries(table: Mapping[str, Any]) -> Iterator[tuple[Keys, object]]:
    for key, value in table.items():
        name = spelling(key)
        is_opened = isinstance(value, dict) and name not in SETTINGS and name not in MODEL_TABLES
        if is_opened:
            yield from (((name, spelling(inner)), item) for inner, item in value.items())
        else:
            yield (name,), value


def _quoted(written: object) -> str:
    if isinstance(written, dict):
        return "a table"
    try:
        return _shortened(json.dumps(written, ensure_ascii=False, default=str))
    except (RecursionError, ValueError):
        return "something that long"


def _shortened(text: str) -> str:
    text = " ".join(redact(text).split())
    return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"

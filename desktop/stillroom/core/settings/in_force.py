"""The value of each setting now: the default, then the user's file, then the project's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, cast

from stillroom.core.settings.catalogue import RULE_FILE_BUDGETS, SETTINGS, TARGETS, Setting, Source
from stillroom.core.settings.faults import Fault, SettingsError
from stillroom.core.settings.file import USER_FILE, SettingsFile
from stillroom.core.settings.last_good import LastGood
from stillroom.core.settings.reading import Reading

Value = TypeVar("Value")

_RULE_FILES_STAY = "The rule files stay as they are."


@dataclass(frozen=True)
class Layer:
    """What one file gives."""

    values: Mapping[Setting[Any], Any]
    # Those whose value is the last good one.
    kept: frozenset[Setting[Any]]
    faults: tuple[Fault, ...]


@dataclass(frozen=True)
class InForce:
    layers: Mapping[Source, Layer]

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return self.value_at(setting, Source.PROJECT)

    @property
    def faults(self) -> list[Fault]:
        return [fault for layer in self.layers.values() for fault in layer.faults]

    def value_at(self, setting: Setting[Value], top: Source) -> Value:
        """What it would be if there were no layer above `top`."""
        value = setting.default
        for source, layer in self.layers.items():
            value = cast(Value, layer.values.get(setting, value))
            if source is top:
                break
        return value

    def sources_of(self, setting: Setting[Any]) -> list[Source]:
        """All that give it a value. The last one wins."""
        files = (source for source, layer in self.layers.items() if setting in layer.values)
        return [Source.DEFAULT, *files]

    def is_kept(self, setting: Setting[Any]) -> bool:
        layer = self.layers.get(self.sources_of(setting)[-1])
        return layer is not None and setting in layer.kept


def settings_in_force(root: Path | None = None) -> InForce:
    """Read anew each time, so that an edit holds at once in every process. Never raises."""
    files = [USER_FILE, SettingsFile(root)] if root else [USER_FILE]
    return InForce({file.source: _layer(file) for file in files})


def _layer(file: SettingsFile) -> Layer:
    last_good = LastGood(file.path, "values")
    try:
        reading = Reading(file, file.text_of(file.content()))
    except SettingsError as error:
        values = _recalled(last_good, file.source)
        meanwhile = f"Its last good values are kept. {_RULE_FILES_STAY if file.root else ''}"
        fault = replace(error.fault, meanwhile=meanwhile.strip())
        return Layer(values, frozenset(values), (fault,))

    earlier = _recalled(last_good, file.source) if reading.spoilt else {}
    kept = {setting: value for setting, value in earlier.items() if setting in reading.spoilt}
    values = reading.values | kept
    last_good.keep({key: values[setting] for key, setting in SETTINGS.items() if setting in values})

    outcomes = dict.fromkeys(reading.ignored, "It is ignored.")
    for setting, fault in reading.spoilt.items():
        outcomes.setdefault(fault, _meanwhile(setting, kept))
    faults = (replace(fault, meanwhile=outcome) for fault, outcome in outcomes.items())
    return Layer(values, frozenset(kept), tuple(sorted(faults, key=lambda fault: fault.line)))


def _recalled(last_good: LastGood, source: Source) -> dict[Setting[Any], Any]:
    stored = last_good.recall()
    allowed = (setting for setting in SETTINGS.values() if source in setting.set_by)
    values = {each: each.kind.read(stored[each.key]) for each in allowed if each.key in stored}
    return {setting: value for setting, value in values.items() if value is not None}


def _meanwhile(setting: Setting[Any], kept: Mapping[Setting[Any], Any]) -> str:
    if setting is TARGETS or setting in RULE_FILE_BUDGETS:
        return _RULE_FILES_STAY
    if setting in kept:
        return f"The last good value, {json.dumps(kept[setting], ensure_ascii=False)}, is kept."
    return "It is ignored."

"""Setting and unsetting, as operations."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import RefusedError
from stillroom.core.settings.catalogue import TARGETS, Setting, Source, setting_named
from stillroom.core.settings.edits import settings_edit
from stillroom.core.settings.file import USER_FILE, SettingsFile
from stillroom.core.settings.in_force import settings_in_force
from stillroom.core.settings.reading import Reading
from stillroom.workspace.operator import Operator, Outcome

# Builds the Change under the write lock, and takes it through the Gateway.
Submit = Callable[[Door, Callable[[], Change]], Outcome]


class Configuring:
    """With no `source`, a setting goes in the user's file if it may, and else in the project's."""

    def __init__(self, root: Path | None, submit: Submit) -> None:
        self.root = root
        self._submit = submit

    def set(self, door: Door, key: str, written: object, source: Source | None = None) -> Outcome:
        setting = setting_named(key)
        file = self._file_for(setting, source)
        value = setting.checked(written)
        summary = f"Set {setting.key} to {json.dumps(value, ensure_ascii=False)}"
        outcome = self._write(door, summary, file, setting, value)
        if settings_in_force(self.root).sources_of(setting)[-1] is not file.source:
            return outcome.with_warnings(f"This project sets its own `{setting.key}`, which wins.")
        return outcome

    def unset(self, door: Door, key: str, source: Source | None = None) -> Outcome:
        setting = setting_named(key)
        file = self._file_for(setting, source)
        outcome = self._write(door, f"Unset {setting.key}", file, setting, None)
        if settings_in_force(self.root).sources_of(setting)[-1] is Source.PROJECT:
            return outcome.with_warnings(f"This project sets its own `{setting.key}`, which wins.")
        return outcome

    def _file_for(self, setting: Setting[Any], source: Source | None) -> SettingsFile:
        source = source or setting.set_by[0]
        if source not in setting.set_by:
            whose = "a project's" if source is Source.USER else "your own"
            raise RefusedError(
                f"`{setting.key}` can be set only in {whose} settings.",
                "Set it there. In a command, --project chooses the project's file.",
            )
        if setting is TARGETS:
            raise RefusedError(
                "`targets` follows the clients that you connect.",
                "Use `stillroom connect` and `stillroom disconnect`.",
            )
        if source is Source.USER:
            return USER_FILE
        if self.root is None:
            raise RefusedError(
                f"There is no project here to set `{setting.key}` for.",
                "Run this in your project's folder, or name that with -C.",
            )
        return SettingsFile(self.root)

    def _write(
        self, door: Door, summary: str, file: SettingsFile, setting: Setting[Any], value: object
    ) -> Outcome:
        def build() -> Change:
            written = list(value) if isinstance(value, tuple) else value
            edit = settings_edit(file, {setting.keys: written})
            _require_effect(file, edit, setting)
            return Change(summary, () if edit.after == edit.before else (edit,))

        return self._submit(door, build)


def configuring_in(root: Path, operator: Operator) -> Configuring:
    def submit(door: Door, build: Callable[[], Change]) -> Outcome:
        return operator.submit(door, Action.CONFIGURE, lambda shelf: build())

    return Configuring(root, submit)


def _require_effect(file: SettingsFile, edit: FileEdit, setting: Setting[Any]) -> None:
    """An edit mends a bad value, but not a key that is there twice."""
    Reading(file, file.text_of(edit.after)).require(setting)

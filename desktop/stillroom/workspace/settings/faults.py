"""All that is wrong in the settings files."""

from pathlib import Path

from stillroom.core.formats.toml_keys import spelling
from stillroom.core.settings.catalogue import MODEL_TABLES
from stillroom.core.settings.faults import Fault, SettingsError
from stillroom.core.settings.file import USER_FILE
from stillroom.core.settings.in_force import settings_in_force
from stillroom.core.settings.last_good import LastGood


def settings_faults(root: Path | None) -> list[Fault]:
    """Looking also notes the good values, as those to fall back on."""
    faults = settings_in_force(root).faults
    try:
        tables = USER_FILE.table_of(USER_FILE.text_of(USER_FILE.content()))
    except SettingsError:
        return faults
    # Most people have no provider, and their commands never pay for the imports.
    if set(map(spelling, tables)).isdisjoint(MODEL_TABLES):
        LastGood(USER_FILE.path, "models").keep({})
        return faults
    from stillroom.agent.providers.settings import provider_settings

    fault = provider_settings().fault
    return [*faults, fault] if fault else faults

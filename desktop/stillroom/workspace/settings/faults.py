"""All that is wrong in the settings files."""

from pathlib import Path

from stillroom.core.setting_faults import Fault
from stillroom.core.settings_file import USER_FILE
from stillroom.core.settings_in_force import settings_in_force


def settings_faults(root: Path | None) -> list[Fault]:
    """Looking also notes the good values, as those to fall back on."""
    faults = settings_in_force(root).faults
    # Most people have no provider, and their commands never pay for the imports.
    if USER_FILE.exists():
        from stillroom.agent.providers.settings import provider_settings

        fault = provider_settings().fault
        if fault and fault.cause not in (each.cause for each in faults):
            faults.append(fault)
    return faults

"""The findings on the two settings files."""

from collections.abc import Iterator
from pathlib import Path

from stillroom.bridge.doctor.report import Finding
from stillroom.workspace.settings.faults import settings_faults


def settings_findings(root: Path) -> Iterator[Finding]:
    for fault in settings_faults(root):
        yield Finding("fault", "settings", str(fault), "Correct that line.")

"""Which areas earlier deep scans have studied, so that the next one moves on to others."""

import json
from collections.abc import Sequence
from pathlib import Path

from stillroom.panorama.project_map import Module

Area = list[Module]


class StudiedAreas:
    """It is a cache: one that cannot be read counts as empty."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            self._scan_of: dict[str, int] = {
                module: int(scan) for module, scan in json.loads(file.read_bytes()).items()
            }
        except (OSError, ValueError, TypeError, AttributeError):
            self._scan_of = {}

    def longest_ago_first(self, areas: Sequence[Area]) -> list[Area]:
        return sorted(areas, key=lambda area: min(self._scan_of.get(m.id, 0) for m in area))

    def add(self, areas: Sequence[Area]) -> None:
        scan = max(self._scan_of.values(), default=0) + 1
        self._scan_of |= {module.id: scan for area in areas for module in area}
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._file.write_text(json.dumps(self._scan_of))

"""The values that a settings file last gave without fault. A cache that outlives the process."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from stillroom.core.durable import replace_durably
from stillroom.core.layout import stillroom_home

FOLDER = "last_good_settings"


class LastGood:
    def __init__(self, settings_file: Path, subject: str) -> None:
        digest = sha256(os.fsencode(settings_file)).hexdigest()[:16]
        self._file = stillroom_home() / FOLDER / f"{subject}-{digest}.json"

    def recall(self) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            if isinstance(values := json.loads(self._file.read_bytes()), dict):
                return values
        return {}

    def keep(self, values: Mapping[str, Any]) -> None:
        """A full disk or a read-only home must not keep the settings from being read."""
        text = json.dumps(values, default=str)
        if text == json.dumps(self.recall()):
            return
        with suppress(OSError):
            self._file.parent.mkdir(exist_ok=True)
            replace_durably(self._file, f"{text}\n".encode())

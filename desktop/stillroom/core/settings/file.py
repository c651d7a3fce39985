"""The two settings files, and each one's way from bytes to a table."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import refuse_slips
from stillroom.core.formats.toml_depth import refuse_deep_keys
from stillroom.core.formats.toml_keys import key_on
from stillroom.core.layout import PERSONAL_SETTINGS, SETTINGS_FILE, home_file
from stillroom.core.redaction import redact
from stillroom.core.settings.catalogue import Source
from stillroom.core.settings.faults import Fault, SettingsError
from stillroom.core.text import decode

MAX_BYTES = 64 * 1024


@dataclass(frozen=True)
class SettingsFile:
    """Whatever keeps the whole file from being read raises `SettingsError`."""

    # That of the project whose file it is. None for the user's.
    root: Path | None = None

    @property
    def source(self) -> Source:
        return Source.PROJECT if self.root else Source.USER

    @property
    def path(self) -> Path:
        return self.root / SETTINGS_FILE if self.root else home_file(PERSONAL_SETTINGS)

    @property
    def name(self) -> str:
        return SETTINGS_FILE if self.root else str(self.path)

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (never raises)

    def content(self) -> bytes | None:
        """None if there is no file."""
        try:
            if not self.path.exists():
                return None
            if self.root and not _lies_in(self.path, self.root):
                raise self._error("This is not a file inside the project.")
            if not self.path.is_file():
                raise self._error("This is not a file.")
            if self.path.stat().st_size > MAX_BYTES:
                raise self._error(f"The file is larger than {MAX_BYTES // 1024} KiB.")
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self._error(f"The file cannot be read: {error.strerror}.") from error

    def text_of(self, content: bytes | None) -> str:
        try:
            return decode(content or b"")
        except FormatError as error:
            raise self._error(str(error), error.line) from error

    def table_of(self, text: str) -> dict[str, Any]:
        if not text:
            return {}
        import tomllib

        try:
            refuse_deep_keys(text)
            return tomllib.loads(text)
        except FormatError as error:
            raise self._error(str(error), error.line) from error
        except tomllib.TOMLDecodeError as error:
            raise self._not_toml(text, str(error)) from error
        except (RecursionError, ValueError) as error:
            raise self._error("The file holds a value that is too deep or too long.") from error

    def _not_toml(self, text: str, complaint: str) -> SettingsError:
        reason, _, place = complaint.rpartition(" (at ")
        numbered = re.match(r"line (\d+)", place)
        line = int(numbered[1]) if numbered else text.rstrip().count("\n") + 1
        key = key_on(text, line)
        key = key if re.fullmatch(r"[\w.]{1,60}", key) and redact(key) == key else ""
        try:
            refuse_slips(text, line)
        except FormatError as slip:
            return self._error(str(slip), slip.line, key if slip.line == line else "")
        subject = f"The line of `{key}`" if key else "This"
        hint = " If it is a text, it needs quotes." if key and reason == "Invalid value" else ""
        problem = f"{subject} is not valid TOML: {redact(reason)[:200]}.{hint}"
        return self._error(problem, line, key)

    def _error(self, problem: str, line: int = 1, key: str = "") -> SettingsError:
        return SettingsError(Fault(self.name, line, key, problem))


USER_FILE = SettingsFile()


def _lies_in(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))

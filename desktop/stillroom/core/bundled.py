"""The files that ship with Stillroom: `config/`, `resources/` and `SOUL.md`."""

import sys
from pathlib import Path

# Whether this is the PyInstaller bundle, which holds its own Python.
IS_BUNDLE = hasattr(sys, "frozen")

_PACKAGES = Path(__file__).resolve().parents[2]
_INSTALLED = _PACKAGES / "stillroom_data"
# A checkout reads its own files, so that an edit there needs no reinstall.
_ROOT = _INSTALLED if _INSTALLED.is_dir() else _PACKAGES.parent


def bundled(relative: str) -> Path:
    """Where a shipped file is, given its path in the repository."""
    return _ROOT / relative

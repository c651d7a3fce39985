"""Telling the core identity, which nothing writes, from a notes workspace's own SOUL.md."""

import os
from pathlib import Path

from stillroom.core.bundled import bundled
from stillroom.core.errors import RefusedError

IDENTITY_FILE = "SOUL.md"

# Beside the core identity of any version, in a checkout and in an install.
_COMPANIONS = ("config/constitution.yaml", "config/agents.yaml", "resources/prompts")


def is_notes_soul(path: str) -> bool:
    """A notes workspace may be anywhere, so its SOUL.md is a Change's only absolute path."""
    return Path(path).is_absolute() and Path(path).name == IDENTITY_FILE


def require_notes_soul(file: Path) -> None:
    """Raises `RefusedError` unless our block may be written in this file."""
    if (target := Path(os.path.realpath(file))) != file:
        raise RefusedError(
            f"{file} is a link to {target}, which Stillroom does not write.",
            "Replace the link with a real file.",
        )
    is_ours = all((file.parent / name).exists() for name in _COMPANIONS)
    if is_ours or (file.exists() and file.samefile(bundled(IDENTITY_FILE))):
        raise RefusedError(
            f"{file} is Stillroom's core identity, which nothing can write.",
            "Name a folder of notes instead.",
        )

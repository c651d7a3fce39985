"""Replacing a small file, so that no other process ever reads half of it."""

import os
from pathlib import Path


def replace_text(file: Path, text: str) -> None:
    draft = file.with_name(f"{file.name}.{os.urandom(4).hex()}")
    try:
        draft.write_text(text + "\n", "utf-8")
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)

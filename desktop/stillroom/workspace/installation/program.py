"""How this copy of Stillroom was installed, and so how it is removed."""

import shlex
import sys
from importlib.metadata import distribution
from pathlib import Path

from stillroom.core.bundled import IS_BUNDLE, bundled


def how_to_remove_program() -> str:
    environment = Path(sys.prefix)
    if IS_BUNDLE:
        return f"Delete the folder {Path(sys.executable).parent}."
    if (environment / "pipx_metadata.json").exists():
        return "Run `pipx uninstall stillroom`."
    if (environment / "uv-receipt.toml").exists():
        return "Run `uv tool uninstall stillroom`."
    if (checkout := bundled("pyproject.toml")).exists():
        return f"Delete the folder {checkout.parent}."
    python = shlex.quote(sys.executable)
    if (distribution("stillroom").read_text("INSTALLER") or "").strip() == "uv":
        return f"Run `uv pip uninstall --python {python} stillroom`."
    return f"Run `{python} -m pip uninstall stillroom`."

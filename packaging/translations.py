"""Updates each catalogue from the source, and compiles it. Run it with the checkout's Python."""

import subprocess
import sysconfig
from pathlib import Path

from stillroom.ui.translation import ENGLISH, LANGUAGES

CHECKOUT = Path(__file__).resolve().parents[1]
FOLDER = CHECKOUT / "resources" / "translations"
SOURCES = CHECKOUT / "desktop" / "stillroom" / "ui"


def update(catalogue: Path) -> None:
    """Without locations, the file changes only when a string does."""
    options = ("-extensions", "py", "-locations", "none", "-no-obsolete", "-sort-messages")
    _run_tool("lupdate", *options, SOURCES, "-ts", catalogue)


def release(catalogue: Path) -> None:
    _run_tool("lrelease", "-nounfinished", catalogue)


def _run_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, *arguments], check=True)


if __name__ == "__main__":
    for language in LANGUAGES:
        if language != ENGLISH:
            update(FOLDER / f"stillroom_{language}.ts")
            release(FOLDER / f"stillroom_{language}.ts")

"""Where an IDE's server or hook looks for its project."""

import os


def start_folder(folder: str | None) -> str:
    """`folder` is what `-C` named, if anything."""
    # A client that reads another's configuration does not fill in that one's variables.
    if folder and "${" in folder:
        folder = None
    # Claude Code may start us in another folder, and names the project in this variable.
    return os.path.abspath(folder or os.environ.get("CLAUDE_PROJECT_DIR") or ".")

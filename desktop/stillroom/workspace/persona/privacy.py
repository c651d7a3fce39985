"""The persona is personal, so a workspace's SOUL.md must not pass it on unannounced."""

from pathlib import Path

from stillroom.core.errors import RefusedError
from stillroom.core.git import ask_git
from stillroom.core.identity import IDENTITY_FILE
from stillroom.core.layout import stillroom_home
from stillroom.soul.preferences import Share


def require_private(folder: Path) -> None:
    """What is in these folders is committed, or copied to the IDEs."""
    if ".stillroom" in folder.parts or folder.is_relative_to(stillroom_home().resolve() / "skills"):
        raise RefusedError(
            f"{folder} is one of Stillroom's own folders, and no place for your persona.",
            "Name a folder of notes instead.",
        )


def exposures(share: Share) -> list[str]:
    folder = Path(share.name)
    if not share.is_notes or ask_git(folder, "rev-parse", "--show-toplevel") is None:
        return []
    if ask_git(folder, "check-ignore", "--", IDENTITY_FILE) is not None:
        return []
    return [
        f"Git does not ignore {folder / IDENTITY_FILE}: a commit would share these preferences."
    ]

"""Widgets in folders, offered to the person: the starters that ship, and their own."""

from dataclasses import dataclass, replace
from pathlib import Path

from stillroom.core.actors import Door
from stillroom.core.bundled import bundled
from stillroom.core.errors import RefusedError
from stillroom.forge.widget import ForgedPreview, bundle_of
from stillroom.workspace.forge.widgets import Widgets
from stillroom.workspace.operator import Outcome
from stillroom_sandbox.bundle import MANIFEST


@dataclass(frozen=True)
class Starter:
    folder: Path
    title: str
    description: str


def starters() -> list[Starter]:
    folders = sorted(file.parent for file in bundled("resources/widgets").glob(f"*/{MANIFEST}"))
    manifests = {folder: bundle_of(folder).manifest for folder in folders}
    return [
        Starter(folder, manifest.title or manifest.name, manifest.description or "")
        for folder, manifest in manifests.items()
    ]


def import_as_shown(widgets: Widgets, door: Door, folder: Path, shown: ForgedPreview) -> Outcome:
    """Does not warn again of what the person was shown."""
    if dict(bundle_of(folder).files) != dict(shown.files):
        raise RefusedError(f"{folder} has changed since you were asked.", "Import it again.")
    return replace(widgets.import_folder(door, folder), warnings=())

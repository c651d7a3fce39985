"""A widget as the window sees it: installed, on a card, or on trial."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.diffs import FileDiff
from stillroom.forge.packing import Files
from stillroom.forge.permissions import described
from stillroom.forge.sandboxing import sandbox_refusals
from stillroom_sandbox.bundle import Bundle
from stillroom_sandbox.calls import Gate

if TYPE_CHECKING:
    from stillroom_sandbox.scanner import Finding

COLUMNS = range(1, 5)
HEIGHTS = range(80, 2001)

_GIVE_A_FOLDER = "Mend that, or name another folder: a widget's holds widget.json and index.html."


@dataclass(frozen=True)
class Size:
    """The columns that a widget spans, and its height in pixels."""

    columns: int = 1
    height: int = 280


@dataclass(frozen=True)
class InstalledWidget:
    """`id` is the manifest's name. `granted` is what the manifest asks, less what was revoked."""

    id: str
    bundle: Bundle
    granted: tuple[str, ...]
    enabled: bool
    order: int
    size: Size

    @property
    def title(self) -> str:
        return self.bundle.manifest.title or self.id


@dataclass(frozen=True)
class ForgedPreview:
    """What a card shows. A tool has nothing to draw, and so no `bundle` or `gate`."""

    name: str
    files: Files
    bundle: Bundle | None
    gate: Gate | None
    # Each permission, with its plain words.
    permissions: Mapping[str, str]
    # For an update: those that the installed version does not ask for.
    new_permissions: tuple[str, ...]
    findings: "tuple[Finding, ...]"
    diffs: tuple[FileDiff, ...]
    is_update: bool


@dataclass(frozen=True)
class Trial:
    """How a widget did in the scan and in an unseen run."""

    findings: "tuple[Finding, ...]"
    errors: tuple[str, ...] = ()
    console: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not (self.findings or self.errors)


def bundle_of(source: Files | Path) -> Bundle:
    """Refuses, with the cause, what the sandbox will not take, and an unknown permission."""
    with sandbox_refusals(_GIVE_A_FOLDER if isinstance(source, Path) else ""):
        bundle = (
            Bundle.from_folder(source) if isinstance(source, Path) else Bundle.from_files(source)
        )
    described(bundle.manifest.permissions)
    return bundle

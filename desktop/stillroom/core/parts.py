"""What the Gateway needs to know about the files of IDEs, which `delivery` provides."""

from dataclasses import dataclass
from typing import Protocol

from stillroom.core.change import Change, FileEdit, PartEdit, Record


@dataclass(frozen=True)
class Spliced:
    """A file with our part put in or taken out. `content` is None if the file should not exist.

    `seam` notes what was added around the part to make room for it: the file itself, a parent
    key, a separator. It comes back with the next splice of that file, so that taking the part out
    restores the original bytes. It is stored, so it must hold none of the person's text.
    """

    content: bytes | None
    seam: Record


class PartFormat(Protocol):
    """Finds and replaces our part of one kind of file. Both methods may raise `FormatError`."""

    def read(self, content: bytes) -> str | None:
        """Our part, or None. After `splice(content, part, seam)` this returns exactly `part`."""

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        """Sets or removes our part. `seam` is empty if the part was not put there from here."""


class ClientFiles(Protocol):
    """Tells the path guard which files outside `.stillroom/` may be written."""

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str | None:
        """`rule_file`, `client_config` or `global_config` if `change` may hold `edit`, or None."""

"""A Change: edits to files and records, each with the content that it expects to find."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

Record = Mapping[str, Any]


@dataclass(frozen=True)
class FileEdit:
    """A whole file of ours. None stands for no file."""

    path: str
    before: bytes | None
    after: bytes | None


@dataclass(frozen=True)
class MaskedEdit(FileEdit):
    """A file of the person's code, of which only the changed lines are readable: see `masking`."""


@dataclass(frozen=True)
class PartEdit:
    """Our entry or block in a file that the person owns. None stands for no such part.

    The rest of that file may hold secrets, so it is never part of a Change. `format` names the
    `PartFormat` that finds the part. A path that starts with `~/` is in the home folder.
    """

    path: str
    format: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class RecordEdit:
    """A JSON record in the project's personal state. None stands for no record."""

    collection: str
    key: str
    before: Record | None
    after: Record | None


Edit = FileEdit | PartEdit | RecordEdit
EditT = TypeVar("EditT", bound=Edit)


@dataclass(frozen=True)
class Change:
    """Edits that are applied in order, all or none. Paths are project-relative, with `/`."""

    summary: str
    edits: tuple[Edit, ...]

    @property
    def paths(self) -> list[str]:
        return list(dict.fromkeys(e.path for e in self.edits if not isinstance(e, RecordEdit)))


def inverse(edit: EditT) -> EditT:
    """The edit that takes `edit` back."""
    sides: dict[str, Any] = {"before": edit.after, "after": edit.before}
    return replace(edit, **sides)


def subject_of(edit: Edit) -> str:
    """What an edit is made to, as a message names it."""
    return f"{edit.collection}/{edit.key}" if isinstance(edit, RecordEdit) else edit.path

"""Edits as unified diffs, for people to read."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import unified_diff

from stillroom.core.change import Edit, Record, RecordEdit, subject_of
from stillroom.core.masking import is_masked, without_masked_lines

Content = bytes | str | Record | None


@dataclass(frozen=True)
class FileDiff:
    """`status` is `added`, `removed` or `changed`. `text` holds the hunks, with no file header."""

    path: str
    status: str
    text: str


def file_diffs(edits: Iterable[Edit]) -> list[FileDiff]:
    """The diffs of the edits that are made to files."""
    return [
        FileDiff(subject_of(edit), status_of(edit), diff_text(edit.before, edit.after))
        for edit in edits
        if not isinstance(edit, RecordEdit)
    ]


def status_of(edit: Edit) -> str:
    if edit.before is None:
        return "added"
    return "removed" if edit.after is None else "changed"


def diff_text(before: Content, after: Content) -> str:
    # Masked lines are no context, and a run of them would throw the line numbers out.
    context = 0 if isinstance(before, bytes) and is_masked(before) else 3
    lines = list(unified_diff(_lines(before), _lines(after), n=context, lineterm=""))
    return without_masked_lines("\n".join(lines[2:]))


def _lines(content: Content) -> list[str]:
    match content:
        case None:
            return []
        case bytes():
            return content.decode("utf-8-sig", "replace").splitlines()
        case str():
            return content.splitlines()
    return json.dumps(content, indent=2, ensure_ascii=False).splitlines()

"""Fitting edits to what is there today, which may not be what they expected to find."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from stillroom.core.change import Edit, FileEdit, PartEdit, subject_of
from stillroom.core.diffs import Content, diff_text
from stillroom.core.errors import ConflictError, StillroomError
from stillroom.core.git import run_git
from stillroom.core.layout import resource_at
from stillroom.core.masking import without_masked_lines

# For a file whose lines depend on each other: from before, present and after, what it is to hold.
Merger = Callable[[bytes | None, bytes | None, bytes | None], bytes | None]

_NOTHING_LOST = "Nothing was changed."
# git merge-file exits with the number of conflicts, up to this, and with more on failure.
_MOST_CONFLICTS = 127


def fit(
    edits: Iterable[Edit], read: Callable[[Edit], Content], mergers: Mapping[str, Merger]
) -> tuple[Edit, ...]:
    """One edit for each file or record that would really change, from its present content.

    Raises `ConflictError` if an edit does not merge cleanly with what happened since.
    """
    fitted: dict[tuple[str, str], Edit] = {}
    for edit in edits:
        # One file may hold several parts of ours.
        key = (subject_of(edit), edit.format if isinstance(edit, PartEdit) else "")
        earlier = fitted.get(key)
        present = earlier.after if earlier else read(edit)
        if not earlier and present == edit.before:
            fitted[key] = edit
            continue
        sides: dict[str, Any] = {
            "before": earlier.before if earlier else present,
            "after": _merged(edit, present, mergers),
        }
        fitted[key] = replace(edit, **sides)
    return tuple(edit for edit in fitted.values() if edit.before != edit.after)


def _merged(edit: Edit, present: Content, mergers: Mapping[str, Merger]) -> Content:
    if present in (edit.before, edit.after):
        return edit.after
    if isinstance(edit, FileEdit) and (merge := mergers.get(resource_at(edit.path) or "")):
        assert present is None or isinstance(present, bytes)
        return merge(edit.before, present, edit.after)
    if isinstance(edit, FileEdit) and isinstance(present, bytes) and edit.before is not None:
        before, after = _in_line_endings_of(present, edit.before, edit.after)
        if present == before:
            return after
        if after is not None:
            return _merge_lines(edit.path, before, present, after)

    if present is None:
        happened = "has been removed since"
    else:
        happened = "exists already" if edit.before is None else "has been edited since"
    expected = edit.after if edit.before is None else edit.before
    raise ConflictError(
        f"{subject_of(edit)} {happened}.",
        _NOTHING_LOST,
        subject=subject_of(edit),
        details=diff_text(expected, present),
    )


def _in_line_endings_of(
    present: bytes, before: bytes, after: bytes | None
) -> tuple[bytes, bytes | None]:
    """git and editors convert a whole file's line endings, which is no edit to its lines."""
    if (b"\r\n" in present) == (b"\r\n" in before):
        return before, after
    ending = b"\r\n" if b"\r\n" in present else b"\n"

    def convert(content: bytes) -> bytes:
        return content.replace(b"\r\n", b"\n").replace(b"\n", ending)

    return convert(before), after and convert(after)


def _merge_lines(path: str, before: bytes, present: bytes, after: bytes) -> bytes:
    from tempfile import TemporaryDirectory

    versions = {"the file today": present, "before": before, "Stillroom would write": after}
    with TemporaryDirectory() as folder:
        for name, content in versions.items():
            Path(folder, name).write_bytes(content)
        result = run_git(Path(folder), "merge-file", "--stdout", *versions)
    if result.returncode == 0:
        return result.stdout
    if result.returncode > _MOST_CONFLICTS:
        complaint = result.stderr.decode(errors="replace").strip()
        raise StillroomError(f"git could not merge {path}: {complaint}.", _NOTHING_LOST)
    raise ConflictError(
        f"{path} has been edited since, in the same lines.",
        _NOTHING_LOST,
        subject=path,
        details=without_masked_lines(result.stdout.decode("utf-8-sig", "replace")),
    )

"""Rule files in the work tree: which are ours, and how to bring them in line."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.formats.slips import refuse_conflict_markers
from stillroom.core.path_guard import real_path
from stillroom.delivery.clients import Client, RuleLayout
from stillroom.delivery.formats import MARKDOWN_BLOCK
from stillroom.delivery.reading import read_file, read_part
from stillroom.delivery.rule_text import MARKER

# The marker counts only where we put it: first in the file, or first after the front matter.
_MARKED = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:---\r?\n(?:(?!---).*\n)*---)?\s*" + re.escape(MARKER.encode())
)


def is_ours(content: bytes) -> bool:
    return _MARKED.match(content) is not None


def rule_place(root: Path, client: Client) -> RuleLayout | str:
    """Where a client's rules go in this project: files of ours, or the path of a block."""
    layout = client.rules
    if layout is None:
        return client.block
    if "/" not in layout.folder and (root / layout.folder).is_file():
        return layout.folder

    def has_their_rules(folder: str) -> bool:
        return any(not file.name.startswith("stillroom") for file in (root / folder).glob("*.md"))

    # The new folder takes precedence, so making it could hide the rules in the former one.
    if layout.former and has_their_rules(layout.former) and not has_their_rules(layout.folder):
        return replace(layout, folder=layout.former)
    return layout


def in_line_endings_of(before: bytes | None, text: str) -> bytes:
    """If git has converted this checkout's line ends, it will convert them back."""
    return text.encode().replace(b"\n", b"\r\n" if before and b"\r\n" in before else b"\n")


def refuse_conflicted(path: str, content: bytes | None) -> None:
    """The person is in the middle of a merge, and rendering would settle it for them."""
    try:
        refuse_conflict_markers((content or b"").decode(errors="replace"))
    except FormatError as error:
        error.next_step = "Keep either side, or delete the file, then run `stillroom deliver`."
        raise error.located_in(path) from error


class OwnFiles:
    """Whole files that carry our marker, in one folder."""

    def __init__(self, root: Path, folder: str, suffix: str) -> None:
        self._root = root
        self.path = folder
        # Any name with our prefix, since a client loads a stray copy as it does the original.
        self._paths = re.compile(rf"{re.escape(folder)}/stillroom[^/\\]*{re.escape(suffix)}")

    def holds(self, path: str) -> bool:
        return self._paths.fullmatch(path) is not None

    def existing(self) -> list[str]:
        if real_path(self._root, self.path) is None:
            return []
        files = sorted((self._root / self.path).glob("stillroom*"))
        paths = [f"{self.path}/{f.name}" for f in files if f.is_file() and not f.is_symlink()]
        return [p for p in paths if self.holds(p) and is_ours(read_file(self._root, p) or b"")]

    def edits(self, wanted: Mapping[str, str | bytes]) -> list[FileEdit | PartEdit]:
        edits: list[FileEdit | PartEdit] = []
        for path in sorted({*wanted, *self.existing()}):
            before = read_file(self._root, path)
            refuse_conflicted(path, before)
            is_foreign = before is not None and not is_ours(before)
            if is_foreign or (self._root / path).is_symlink():
                raise RefusedError(
                    f"{path} was not written by Stillroom, so it is left as it is.",
                    "Rename it, then try again.",
                )
            after = in_line_endings_of(before, str(wanted[path])) if path in wanted else None
            if before != after:
                edits.append(FileEdit(path, before, after))
        return edits

    def covers(self, edit: FileEdit | PartEdit, change: Change) -> bool:
        return (
            isinstance(edit, FileEdit)
            and self.holds(edit.path)
            and all(side is None or is_ours(side) for side in (edit.before, edit.after))
        )


class SharedFile:
    """The marked block in a file that the person owns."""

    def __init__(self, root: Path, path: str) -> None:
        self._root = root
        self.path = path

    def holds(self, path: str) -> bool:
        return path == self.path

    def existing(self) -> list[str]:
        is_there = real_path(self._root, self.path) and (self._root / self.path).is_file()
        return [self.path] if is_there and self._block() is not None else []

    def edits(self, wanted: Mapping[str, str | bytes]) -> list[FileEdit | PartEdit]:
        if not wanted and not self.existing():
            return []
        before, after = self._block(), str(wanted[self.path]) if wanted else None
        return [] if before == after else [PartEdit(self.path, MARKDOWN_BLOCK, before, after)]

    def covers(self, edit: FileEdit | PartEdit, change: Change) -> bool:
        return isinstance(edit, PartEdit) and (edit.path, edit.format) == (
            self.path,
            MARKDOWN_BLOCK,
        )

    def _block(self) -> str | None:
        return read_part(self._root, self.path, MARKDOWN_BLOCK)

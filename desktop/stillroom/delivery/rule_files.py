"""One client's rule files in the work tree: which are ours, and how to bring them in line."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from stillroom.core.change import FileEdit, PartEdit
from stillroom.core.errors import RefusedError
from stillroom.core.path_guard import real_path
from stillroom.delivery.clients import RuleLayout
from stillroom.delivery.formats import MARKDOWN_BLOCK
from stillroom.delivery.reading import read_file, read_part
from stillroom.delivery.rule_text import MARKER

# The marker counts only where we put it: first in the file, or first after the front matter.
_MARKED = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:---\r?\n(?:(?!---).*\n)*---)?\s*" + re.escape(MARKER.encode())
)


def is_ours(content: bytes) -> bool:
    return _MARKED.match(content) is not None


class OwnFiles:
    """Whole files that carry our marker."""

    def __init__(self, root: Path, layout: RuleLayout) -> None:
        self._root = root
        main = PurePosixPath(layout.path)
        self._folder = main.parent.as_posix()
        stem, suffix = re.escape(main.stem), re.escape(main.suffix)
        self._name = re.compile(rf"{stem}(?:-(?:[a-z0-9]+-)*[0-9a-f]{{8}})?{suffix}")

    def existing(self) -> list[str]:
        if real_path(self._root, self._folder) is None:
            return []
        files = sorted((self._root / self._folder).glob("*"))
        paths = [
            f"{self._folder}/{file.name}"
            for file in files
            if self._name.fullmatch(file.name) and file.is_file() and not file.is_symlink()
        ]
        return [path for path in paths if is_ours(read_file(self._root, path) or b"")]

    def edits(self, wanted: Mapping[str, str]) -> list[FileEdit | PartEdit]:
        edits: list[FileEdit | PartEdit] = []
        for path in sorted({*wanted, *self.existing()}):
            before = read_file(self._root, path)
            is_foreign = before is not None and not is_ours(before)
            if is_foreign or (self._root / path).is_symlink():
                raise RefusedError(
                    f"{path} was not written by Stillroom, so it is left as it is.",
                    "Rename it, then try again.",
                )
            after = wanted[path].encode() if path in wanted else None
            if before and after and b"\r\n" in before:
                # git has converted this checkout's line ends, and will convert them back.
                after = after.replace(b"\n", b"\r\n")
            if before != after:
                edits.append(FileEdit(path, before, after))
        return edits

    def covers(self, edit: FileEdit | PartEdit) -> bool:
        path = PurePosixPath(edit.path)
        return (
            isinstance(edit, FileEdit)
            and path.parent.as_posix() == self._folder
            and self._name.fullmatch(path.name) is not None
            and all(side is None or is_ours(side) for side in (edit.before, edit.after))
        )


class SharedFile:
    """The marked block in a file that the person owns."""

    def __init__(self, root: Path, layout: RuleLayout) -> None:
        self._root = root
        self._path = layout.path

    def existing(self) -> list[str]:
        is_outside = real_path(self._root, self._path) is None
        return [] if is_outside or self._block() is None else [self._path]

    def edits(self, wanted: Mapping[str, str]) -> list[FileEdit | PartEdit]:
        if not wanted and not self.existing():
            return []
        before, after = self._block(), wanted.get(self._path)
        return [] if before == after else [PartEdit(self._path, MARKDOWN_BLOCK, before, after)]

    def covers(self, edit: FileEdit | PartEdit) -> bool:
        return (
            isinstance(edit, PartEdit) and edit.format == MARKDOWN_BLOCK and edit.path == self._path
        )

    def _block(self) -> str | None:
        return read_part(self._root, self._path, MARKDOWN_BLOCK)


def rule_files(root: Path, layout: RuleLayout) -> OwnFiles | SharedFile:
    return SharedFile(root, layout) if layout.style == "block" else OwnFiles(root, layout)

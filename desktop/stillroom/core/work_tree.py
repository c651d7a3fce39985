"""The Gateway's hands: reads and atomically writes files, and our parts of the person's files."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from stillroom.core.change import FileEdit, MaskedEdit, PartEdit
from stillroom.core.durable import replace_durably, sync_folder
from stillroom.core.errors import FormatError
from stillroom.core.file_errors import changing
from stillroom.core.layout import home_file, is_in_home
from stillroom.core.masking import mask_like, unmask
from stillroom.core.parts import PartFormat
from stillroom.core.path_guard import locate
from stillroom.core.storage.database import Database


class WorkTree:
    """Paths must have passed the path guard. Links are followed, so a link stays a link."""

    def __init__(
        self, root: Path, worktree: str, database: Database, formats: Mapping[str, PartFormat]
    ) -> None:
        self._root = root
        self._worktree = worktree
        self._database = database
        self._formats = formats

    def read(self, edit: FileEdit | PartEdit) -> bytes | str | None:
        """What stands today where the edit expects to find its `before`."""
        with _naming_failures(edit.path):
            content = _read(self._file(edit))
            if isinstance(edit, MaskedEdit) and content is not None:
                return mask_like(content, edit)
            if isinstance(edit, FileEdit) or content is None:
                return content
            return self._formats[edit.format].read(content)

    def write(self, edit: FileEdit | PartEdit) -> None:
        with _naming_failures(edit.path):
            if isinstance(edit, MaskedEdit):
                content = _read(self._file(edit)) or b""
                self._put(self._file(edit), unmask(edit.after or b"", content))
            elif isinstance(edit, FileEdit):
                self._put(self._file(edit), edit.after)
            else:
                self._splice(self._file(edit), edit)

    def clear_traces(self, edit: FileEdit | PartEdit) -> None:
        """Removes what an interrupted write may have left."""
        with _naming_failures(edit.path):
            file = self._file(edit)
            if _draft_of(file).is_file():
                _draft_of(file).unlink()
            self._prune_folders(file)

    def _file(self, edit: FileEdit | PartEdit) -> Path:
        if isinstance(edit, PartEdit):
            return locate(self._root, edit.path)
        file = home_file(edit.path) if is_in_home(edit.path) else self._root / edit.path
        return Path(os.path.realpath(file))

    def _splice(self, file: Path, edit: PartEdit) -> None:
        key = (*self._key(file), edit.format)
        row = "FROM seams WHERE worktree = ? AND path = ? AND format = ?"
        stored = self._database.value(f"SELECT seam {row}", *key)
        seam = json.loads(stored) if stored and edit.before is not None else {}
        spliced = self._formats[edit.format].splice(_read(file), edit.after, seam)
        # The seam is stored for as long as the part may be in the file, even across a crash.
        if edit.after is not None:
            self._database.run(
                "REPLACE INTO seams VALUES (?, ?, ?, ?)", *key, json.dumps(spliced.seam)
            )
        self._put(file, spliced.content)
        if edit.after is None:
            self._database.run(f"DELETE {row}", *key)

    def _put(self, file: Path, content: bytes | None) -> None:
        if content is None:
            file.unlink(missing_ok=True)
            self._prune_folders(file)
            return
        self._make_folders(file)
        draft = _draft_of(file)
        draft.unlink(missing_ok=True)
        # A skill may bring scripts.
        replace_durably(file, content, draft=draft, is_program=content.startswith(b"#!"))

    def _make_folders(self, file: Path) -> None:
        for folder in reversed(file.parents):
            if not folder.exists():
                self._database.run("REPLACE INTO made_folders VALUES (?, ?)", *self._key(folder))
                folder.mkdir()
                sync_folder(folder.parent)

    def _prune_folders(self, file: Path) -> None:
        """Removes the folders above `file` that are empty and that we made, and syncs the rest."""
        row = "FROM made_folders WHERE worktree = ? AND path = ?"
        for folder in file.parents:
            is_ours = self._database.run(f"SELECT 1 {row}", *self._key(folder))
            if folder.is_dir():
                if not is_ours or any(folder.iterdir()):
                    sync_folder(folder)
                    return
                folder.rmdir()
            # Only now, or a crash would leave an empty folder that no one knows for ours.
            if is_ours:
                self._database.run(f"DELETE {row}", *self._key(folder))

    def _key(self, path: Path) -> tuple[str, str]:
        inner = path.relative_to(self._root) if path.is_relative_to(self._root) else path
        return self._worktree, inner.as_posix()


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None


def _draft_of(file: Path) -> Path:
    return file.with_name(f".{file.name}.stillroom-draft")


@contextmanager
def _naming_failures(path: str) -> Iterator[None]:
    try:
        with changing(home_file(path) if is_in_home(path) else path):
            yield
    except FormatError as error:
        raise error.located_in(path) from error

"""Our copies of skills in a client's folder.

A side file can carry no marker, so the marker in its `SKILL.md` lists it.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from stillroom.core.change import Change, FileEdit, PartEdit
from stillroom.core.errors import RefusedError
from stillroom.core.path_guard import real_path
from stillroom.delivery.reading import read_file
from stillroom.delivery.rule_files import in_line_endings_of, is_ours, refuse_conflicted
from stillroom.delivery.rule_text import MARKER
from stillroom.skills.skill import SKILL_FILE

_LISTED = re.compile(re.escape(MARKER.encode()) + rb"[^\n]*? With: ([!-~ ]*?) -->")


def skill_marker(source: str, side_files: Iterable[str] = ()) -> str:
    names = " ".join(map(quote, side_files))
    return f"{MARKER} from {source}/; edit that.{' With: ' if names else ''}{names} -->"


class SkillFolder:
    def __init__(self, root: Path, folder: str) -> None:
        self._root = root
        self.path = folder

    def holds(self, path: str) -> bool:
        return path.startswith(f"{self.path}/")

    def has_their_skill(self, name: str) -> bool:
        folder = self._root / self.path / name
        has_files = folder.is_file() or (folder / SKILL_FILE).exists()
        return folder.is_symlink() or (has_files and not self._files_of(name))

    def existing(self) -> list[str]:
        if real_path(self._root, self.path) is None:
            return []
        names = sorted(folder.name for folder in (self._root / self.path).glob("*"))
        return [path for name in names for path in self._files_of(name) if self._is_plain(path)]

    def edits(self, wanted: Mapping[str, str | bytes]) -> list[FileEdit | PartEdit]:
        edits: list[FileEdit | PartEdit] = []
        existing = self.existing()
        for path in sorted({*wanted, *existing}):
            before, after = read_file(self._root, path), wanted.get(path)
            if isinstance(after, str):
                after = in_line_endings_of(before, after)
            if _without_returns(before) == _without_returns(after):
                continue
            if path.endswith(f"/{SKILL_FILE}"):
                refuse_conflicted(path, before)
            if before is not None and path not in existing:
                raise RefusedError(
                    f"{path} was not written by Stillroom, so it is left as it is.",
                    "Rename it, then try again.",
                )
            edits.append(FileEdit(path, before, after))
        return edits

    def covers(self, edit: FileEdit | PartEdit, change: Change) -> bool:
        if not isinstance(edit, FileEdit) or not self.holds(edit.path):
            return False
        name, _, within = edit.path.removeprefix(f"{self.path}/").partition("/")
        if within == SKILL_FILE:
            return all(side is None or is_ours(side) for side in (edit.before, edit.after))
        main = f"{self.path}/{name}/{SKILL_FILE}"
        coming = [e.after for e in change.edits if isinstance(e, FileEdit) and e.path == main]
        is_new = edit.before is None and any(within in _side_files(text) for text in coming)
        return is_new or edit.path in self._files_of(name)

    def _files_of(self, name: str) -> list[str]:
        """The files that a skill's marker claims; none if the skill is not our copy."""
        main = f"{self.path}/{name}/{SKILL_FILE}"
        content = read_file(self._root, main) if self._is_plain(main) else None
        if not content or not is_ours(content):
            return []
        return [main, *(f"{self.path}/{name}/{side}" for side in _side_files(content))]

    def _is_plain(self, path: str) -> bool:
        """A marker may have come with a clone, and must claim nothing through `..` or a link."""
        expected = f"{real_path(self._root, self.path)}{path.removeprefix(self.path)}"
        is_in_place = path.isprintable() and real_path(self._root, path) == expected
        return is_in_place and (self._root / path).is_file()


def _side_files(skill: bytes | None) -> list[str]:
    listed = _LISTED.search(skill or b"")
    return [unquote(name) for name in listed[1].decode().split()] if listed else []


def _without_returns(content: bytes | None) -> bytes | None:
    return content and content.replace(b"\r\n", b"\n")

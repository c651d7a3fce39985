"""The path guard: Stillroom writes only to its own files and to connected clients' files.

The exceptions need the person's request: a fix, a client's file for all projects, and our block in
the SOUL.md of a notes workspace.
"""

import os
from pathlib import Path, PurePosixPath

from stillroom.core.change import Change, FileEdit, MaskedEdit, PartEdit
from stillroom.core.errors import RefusedError
from stillroom.core.identity import IDENTITY_FILE, is_notes_soul, require_notes_soul
from stillroom.core.layout import OUR_FOLDER, home_file, is_in_home, resource_at
from stillroom.core.parts import ClientFiles

# Starts the path of a part in a client's file for all projects.
HOME_PREFIX = "~/"

_IDENTITY_FILE = IDENTITY_FILE.lower()


def real_path(root: Path, path: str) -> str | None:
    """Where a project-relative path leads once links are followed; None if out of the project."""
    target = Path(os.path.realpath(root / path))
    return target.relative_to(root).as_posix() if target.is_relative_to(root) else None


def locate(root: Path, path: str) -> Path:
    """The file that holds a part, once links are followed."""
    is_global = path.startswith(HOME_PREFIX)
    return Path(os.path.realpath(Path(path).expanduser() if is_global else root / path))


class PathGuard:
    def __init__(self, root: Path, client_files: ClientFiles) -> None:
        self._root = root
        self._client_files = client_files

    def resource_of(self, edit: FileEdit | PartEdit, change: Change) -> str:
        """The resource that the edit writes to. Raises `RefusedError` if it may not."""
        path = edit.path
        if isinstance(edit, PartEdit) and is_notes_soul(path) and "\0" not in path:
            require_notes_soul(Path(path))
            return "notes_soul"
        if not _is_plain(path):
            raise RefusedError(f"{path!r} is not a plain path inside the project.")
        if is_in_home(path):
            return _home_resource(edit)
        if isinstance(edit, MaskedEdit):
            return self._source(edit)
        if path.startswith(HOME_PREFIX):
            return self._global_config(edit, change)
        ours = resource_at(path)
        resource = ours or self._client_files.resource_of(edit, change)
        if resource is None:
            raise RefusedError(f"{path} is neither Stillroom's file nor a connected client's.")

        target = real_path(self._root, path)
        if target is None:
            raise RefusedError(
                f"{path} leads out of the project through a link.",
                "Replace the link with a real file or folder.",
            )
        stays_in_kind = resource_at(target) == ours if ours else _may_stand_for(path, target)
        if not stays_in_kind:
            raise RefusedError(
                f"{path} is a link to {target}, which Stillroom does not write.",
                "Replace the link with a real file or folder.",
            )
        return resource

    def _global_config(self, edit: FileEdit | PartEdit, change: Change) -> str:
        """Only our entry, and only in the very files that the client table names."""
        is_known = self._client_files.resource_of(edit, change) == "global_config"
        if not isinstance(edit, PartEdit) or not is_known:
            raise RefusedError(f"{edit.path} is neither Stillroom's file nor a connected client's.")
        target = locate(self._root, edit.path).as_posix()
        if not _may_stand_for(edit.path, target):
            raise RefusedError(
                f"{edit.path} is a link to {target}, which Stillroom does not write.",
                "Replace the link with a real file or folder.",
            )
        return "global_config"

    def _source(self, edit: MaskedEdit) -> str:
        """A fix may change a file of the project where it stands, but never make or remove one."""
        is_in_place = None not in (edit.before, edit.after)
        is_no_link = real_path(self._root, edit.path) == edit.path
        if not (is_in_place and is_no_link and _may_stand_for(edit.path, edit.path)):
            raise RefusedError(f"{edit.path} is not a file that a fix may change.")
        return "source"


def _home_resource(edit: FileEdit | PartEdit) -> str:
    """Only whole files that the layout lists. People link them to their dotfiles."""
    resource = resource_at(edit.path)
    if resource is None or type(edit) is not FileEdit:
        raise RefusedError(f"{edit.path} is not a file that a Change may edit.")
    target = Path(os.path.realpath(home_file(edit.path)))
    if target.suffix != PurePosixPath(edit.path).suffix or target.name.lower() == _IDENTITY_FILE:
        raise RefusedError(
            f"{edit.path} is a link to {target}, which Stillroom does not write.",
            "Replace the link with a real file or folder.",
        )
    return resource


def _is_plain(path: str) -> bool:
    has_odd_part = any(part in ("", ".", "..") for part in path.split("/"))
    return not has_odd_part and "\\" not in path and "\0" not in path


def _may_stand_for(path: str, target: str) -> bool:
    """People link one client's file to another's, as CLAUDE.md to AGENTS.md."""
    linked = PurePosixPath(target.lower())
    suffix = PurePosixPath(path.lower()).suffix
    return (
        (linked.suffix == suffix or (path.endswith("rules") and linked.suffix == ".md"))
        and linked.name != _IDENTITY_FILE
        and not {".git", OUR_FOLDER} & set(linked.parts)
    )

"""A widget's files, read once into memory, so that what was approved is what runs."""

import codecs
import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, field_validator

from stillroom_sandbox.errors import SandboxError, describe

MANIFEST = "widget.json"
ENTRY = "index.html"
MAX_BYTES = 2 * 1024 * 1024
MAX_FILES = 100
MAX_PATH_LENGTH = 200

# What some file system would read as a separator, a drive or a wildcard.
_UNPORTABLE = re.compile(r'[\\:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_MAX_NAME_BYTES = 255


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = Field(min_length=1, max_length=64)
    slot: Literal["dashboard", "sidebar", "page"]
    permissions: tuple[str, ...] = Field(default=(), max_length=50)
    title: str | None = Field(default=None, max_length=80)
    description: str | None = Field(default=None, max_length=500)
    # For people only. Any other key is refused, since it may be a misspelt `permissions`.
    version: JsonValue = None
    author: JsonValue = None
    license: JsonValue = None
    homepage: JsonValue = None

    @field_validator("name", "title")
    @classmethod
    def _is_one_visible_line(cls, text: str | None) -> str | None:
        if text is not None and not (text.strip() and text.isprintable()):
            raise ValueError("must be one line of visible text")
        return text

    @field_validator("name")
    @classmethod
    def _is_one_folder_name(cls, name: str) -> str:
        if "/" in name or _UNPORTABLE.search(name) or name != name.strip(". "):
            raise ValueError(
                'must do as a folder name: none of /\\:*?"<>|, and no dot or space at either end'
            )
        if _DEVICE.fullmatch(name) or len(name.encode()) > _MAX_NAME_BYTES:
            raise ValueError("must do as a folder name, and some systems refuse this one")
        return name


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    files: Mapping[str, bytes]
    digest: str

    @classmethod
    def from_files(cls, files: Mapping[str, bytes]) -> Self:
        _check_size(len(files), sum(map(len, files.values())))
        _check_paths(files)
        for required in (MANIFEST, ENTRY):
            if required not in files:
                raise SandboxError(f"The widget has no {required}.")
        ordered = {path: bytes(files[path]) for path in sorted(files)}
        return cls(_read_manifest(files[MANIFEST]), MappingProxyType(ordered), digest_of(ordered))

    @classmethod
    def from_folder(cls, path: Path) -> Self:
        """Reads a folder, apart from hidden entries such as `.git`."""
        if not path.is_dir():
            raise SandboxError(f"{path} is not a folder.")
        files: dict[str, bytes] = {}
        size = 0
        try:
            for file in _files_under(path, path):
                with file.open("rb") as stream:
                    content = stream.read(MAX_BYTES + 1)
                files[file.relative_to(path).as_posix()] = content
                size += len(content)
                _check_size(len(files), size)
        except OSError as error:
            raise SandboxError(f"Cannot read {error.filename}: {error.strerror}.") from error
        return cls.from_files(files)


def _files_under(folder: Path, root: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            continue
        name = entry.relative_to(root).as_posix()
        _check_path(name)
        if entry.is_symlink():
            if not entry.is_file():
                raise SandboxError(f"{name} is a symbolic link that does not lead to a file.")
            if not entry.resolve().is_relative_to(root.resolve()):
                raise SandboxError(f"{name} is a symbolic link out of the widget's folder.")
        if entry.is_dir():
            yield from _files_under(entry, root)
        elif entry.is_file():
            yield entry
        else:
            raise SandboxError(f"{name} is not a regular file.")


def _check_size(count: int, size: int) -> None:
    if count > MAX_FILES:
        raise SandboxError(f"The widget is too large: it has more than {MAX_FILES} files.")
    if size > MAX_BYTES:
        raise SandboxError(f"The widget is too large: its files exceed {MAX_BYTES >> 20} MiB.")


def _check_path(path: str) -> None:
    parts = path.split("/")
    if path.startswith("/") or ".." in parts:
        raise SandboxError(f"The path {path!r} leads out of the widget's folder.")
    if len(path) > MAX_PATH_LENGTH:
        raise SandboxError(f"The path {path[:40]!r}… is over {MAX_PATH_LENGTH} characters long.")
    if not all(parts) or not path.isprintable() or _UNPORTABLE.search(path):
        raise SandboxError(f"The path {path!r} is not a plain relative path, such as lib/a.js.")
    if any(part.startswith(".") for part in parts):
        raise SandboxError(f"The path {path!r} is hidden. No part of it may start with a dot.")


def _check_paths(files: Mapping[str, bytes]) -> None:
    """Every bundle can be written to a folder, also on a disk that ignores case."""
    seen: dict[str, str] = {}
    for path in sorted(files, key=len):
        _check_path(path)
        parts = path.casefold().split("/")
        for depth in range(1, len(parts) + 1):
            if other := seen.get("/".join(parts[:depth])):
                raise SandboxError(f"The paths {other!r} and {path!r} cannot share a folder.")
        seen[path.casefold()] = path


def _read_manifest(content: bytes) -> Manifest:
    try:
        return Manifest.model_validate_json(content.removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        raise SandboxError(f"{MANIFEST} is not valid: {describe(error)}.") from error


def digest_of(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for path, content in sorted(files.items()):
        digest.update(path.encode() + b"\0" + hashlib.sha256(content).digest())
    return digest.hexdigest()

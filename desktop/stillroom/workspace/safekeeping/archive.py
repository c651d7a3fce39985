"""The export's format: a zip file of paths in Stillroom's home, and a manifest."""

import json
import os
import re
import shutil
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from stillroom import __version__
from stillroom.core.errors import FormatError, NotFoundError
from stillroom.core.storage.errors import newer_format

FORMAT = 1
MANIFEST = "stillroom-export.json"
MAX_FILES = 100_000
MAX_BYTES = 4 * 10**9
# No real export shrinks by as much. A small one is harmless however much it does.
MAX_RATIO = 200
_HARMLESS_BYTES = 50 * 10**6

_NAME = r"[^./\\\x00-\x1f\ud800-\udfff][^/\\\x00-\x1f\ud800-\udfff]*"
_OF_A_PROJECT = rf"state\.db|widgets\.db|project\.json|(conversations|signals|overwritten)/{_NAME}"
_MEMBER = re.compile(
    rf"global\.db|settings\.toml|(persona|skills)(/{_NAME}){{1,20}}"
    rf"|projects/[0-9a-f]{{16}}/({_OF_A_PROJECT})"
)
_EXPORT_AGAIN = "Nothing was imported. Run `stillroom export` again on the other machine."
_ENCRYPTED = 0x1


def may_hold(path: str) -> bool:
    """Keys, caches and models have no such path, and neither has a hidden file."""
    return bool(_MEMBER.fullmatch(path))


class Packing:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # A zip file keeps times to two seconds, and conversations are ordered by theirs.
        self.modified: dict[str, int] = {}

    def add(self, path: str, file: Path) -> None:
        self.modified[path] = file.stat().st_mtime_ns
        self._archive.write(file, path)


@contextmanager
def packing(file: Path, created: str) -> Iterator[Packing]:
    file.touch(mode=0o600)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
        packed = Packing(archive)
        yield packed
        head = {"format": FORMAT, "stillroom": __version__, "created": created}
        archive.writestr(MANIFEST, json.dumps(head | {"files": packed.modified}, indent=2))


def unpack(file: Path, folder: Path) -> bytes:
    """Returns the manifest, which tells one export from another. Refuses before it writes."""
    if not file.is_file():
        raise NotFoundError(f"{file} is not a file.", "Name one that `stillroom export` made.")
    try:
        _require_within_limits(file, 0, file.stat().st_size)
        with ZipFile(file) as archive:
            members = archive.infolist()
            _require_within_limits(file, len(members), sum(each.file_size for each in members))
            manifest = _manifest_in(archive, file)
            modified = _files_in(manifest, file)
            members = [each for each in members if each.filename != MANIFEST]
            _require_listed(members, modified, file)
            for member in members:
                _extract(archive, member, folder / member.filename, modified[member.filename])
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise FormatError(
            f"{file} is damaged, or is no export of Stillroom's ({error}).", _EXPORT_AGAIN
        ) from error
    return manifest


def _require_within_limits(file: Path, files: int, size: int) -> None:
    if files > MAX_FILES + 1 or size > MAX_BYTES:
        limits = f"{MAX_FILES:,} files or {MAX_BYTES // 10**9} GB"
        raise FormatError(f"{file} holds more than {limits}.", "Nothing was imported.")
    if size > max(_HARMLESS_BYTES, MAX_RATIO * file.stat().st_size):
        raise FormatError(f"{file} would unpack to over {MAX_RATIO} times its size.", _EXPORT_AGAIN)


def _manifest_in(archive: ZipFile, file: Path) -> bytes:
    for member in archive.infolist():
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
            raise BadZipFile("it is encrypted, or compressed in another way")
    if MANIFEST not in archive.namelist():
        raise FormatError(
            f"{file} is no export of Stillroom's: it has no {MANIFEST}.", _EXPORT_AGAIN
        )
    with archive.open(MANIFEST) as stream:
        return stream.read(_HARMLESS_BYTES)


def _files_in(manifest: bytes, file: Path) -> dict[str, int]:
    try:
        head = json.loads(manifest)
        if head["format"] > FORMAT:
            raise newer_format(file, head["format"], FORMAT)
        return {path: int(modified) % 2**63 for path, modified in head["files"].items()}
    except (TypeError, KeyError, AttributeError, RecursionError, OverflowError) as error:
        raise BadZipFile(f"its {MANIFEST} cannot be read") from error


def _require_listed(members: list[ZipInfo], listed: dict[str, int], file: Path) -> None:
    for member in members:
        if not may_hold(member.orig_filename) or stat.S_ISLNK(member.external_attr >> 16):
            raise FormatError(
                f"{file} holds {member.orig_filename[:200]!r}, which no export does.", _EXPORT_AGAIN
            )
    if sorted(member.filename for member in members) != sorted(listed):
        raise BadZipFile(f"its files are not those that its {MANIFEST} lists")


def _extract(archive: ZipFile, member: ZipInfo, target: Path, modified: int) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.touch(mode=0o600 | (member.external_attr >> 16 & stat.S_IXUSR), exist_ok=False)
    with archive.open(member) as source, target.open("wb") as stream:
        shutil.copyfileobj(source, stream)
        stream.flush()
        os.fsync(stream.fileno())
    os.utime(target, ns=(modified, modified))

"""A widget's or a tool's approved files as one record, pinned by their digest."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256

from stillroom.core.change import Edit, Record, RecordEdit
from stillroom.core.diffs import FileDiff, diff_text
from stillroom.core.errors import RefusedError
from stillroom.core.records import TOOLS, WIDGETS

Files = Mapping[str, bytes]


def pack(files: Files) -> Record:
    encoded = {path: b64encode(content).decode() for path, content in sorted(files.items())}
    return {"files": encoded, "digest": _digest(files)}


def unpack(name: str, record: Record) -> Files:
    """Raises `RefusedError` unless the files are still those that were approved."""
    if not (files := _intact_files(record)):
        raise RefusedError(
            f"A file of {name} has changed since it was approved, so it will not run.",
            "Remove it, and install it again.",
        )
    return files


def installation(collection: str, name: str, installed: Record | None, files: Files) -> RecordEdit:
    """Puts `files` in the place of what is `installed`. If they are the same, it changes nothing.

    A widget's `lineage` names its storage, then that of each version that it was updated from.
    """
    record = pack(files)
    if installed and _intact_files(installed) == files:
        record = installed
    elif collection == WIDGETS:
        earlier = installed.get("lineage", []) if installed else []
        storage = sha256(" ".join([record["digest"], *earlier]).encode()).hexdigest()[:32]
        record = {**record, "lineage": [storage, *earlier]}
    return RecordEdit(collection, name, installed, record)


def forged_edit(edits: Iterable[Edit]) -> RecordEdit | None:
    """The edit by which a card installs a widget or a tool, if it does."""
    forged = (e for e in edits if isinstance(e, RecordEdit) and e.collection in (WIDGETS, TOOLS))
    return next(forged, None)


def forged_diffs(edit: RecordEdit) -> list[FileDiff]:
    before, after = _intact_files(edit.before), _intact_files(edit.after)
    return [
        FileDiff(
            f"{edit.key}/{path}",
            "added" if path not in before else "changed" if path in after else "removed",
            diff_text(_readable(before.get(path)), _readable(after.get(path))),
        )
        for path in sorted({*before, *after})
        if before.get(path) != after.get(path)
    ]


def _intact_files(record: Record | None) -> Files:
    if record is None:
        return {}
    try:
        files = {path: b64decode(content) for path, content in record["files"].items()}
    except ValueError:
        return {}
    return files if _digest(files) == record["digest"] else {}


def _readable(content: bytes | None) -> str | None:
    if content is None:
        return None
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return f"({len(content):,} bytes that are not text, {sha256(content).hexdigest()[:10]})"


def _digest(files: Files) -> str:
    # Every command loads this module, and the bundle's pydantic is slow to load.
    from stillroom_sandbox.bundle import digest_of

    return digest_of(files)

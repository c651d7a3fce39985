"""What a widget or a tool holds: what it asks for, less what the person has revoked."""

from collections.abc import Sequence

from stillroom.core.change import Record, RecordEdit
from stillroom.core.records import WIDGET_SETTINGS, WIDGETS, Records
from stillroom.forge.packing import Files, unpack
from stillroom.forge.permissions import FILES, described
from stillroom.forge.tool import Tool
from stillroom.forge.widget import bundle_of


def asked_by(collection: str, files: Files) -> list[str]:
    if collection == WIDGETS:
        return list(bundle_of(files).manifest.permissions)
    return Tool.from_files(files).granted


def granted_of(asked: Sequence[str], settings: Record) -> list[str]:
    """A revoked glob has many spellings, so it leaves only the globs that the person `kept`."""
    revoked = set(settings.get("revoked", ()))
    if any(each.startswith(FILES) for each in revoked):
        revoked |= {each for each in asked if each.startswith(FILES)} - {*settings.get("kept", ())}
    return [each for each in asked if each not in revoked]


def settings_granting(granted: set[str], asked: Sequence[str], settings: Record) -> Record:
    """The fields by which just `granted` holds of `asked`. Other versions' decisions stay."""
    revoked = {*settings.get("revoked", ()), *asked} - granted
    kept = {*settings.get("kept", ()), *(each for each in granted if each.startswith(FILES))}
    return {"revoked": sorted(revoked), "kept": sorted(kept - revoked)}


def grant_notices(edit: RecordEdit, records: Records) -> list[str]:
    """A line for each permission that an installation grants, or that stays revoked."""
    assert edit.after is not None
    asked = asked_by(edit.collection, unpack(edit.key, edit.after))
    settings = records.get(WIDGET_SETTINGS, edit.key) if edit.collection == WIDGETS else None
    granted = granted_of(asked, settings or {})
    return [
        f"{edit.key} {'may' if permission in granted else 'may not, until you grant it'}: {words}."
        for permission, words in described(asked).items()
    ]

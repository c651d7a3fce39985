"""A change to the preferences zone as a person reads it, on a card and in History."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from stillroom.core.change import Edit, FileEdit, PartEdit
from stillroom.core.diffs import FileDiff, diff_text, file_diffs, status_of
from stillroom.core.errors import StillroomError
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.soul.preferences import Kind, Preference, Zone
from stillroom.soul.zone_file import load_zone, zone_content

_MOST_PLACES = 6
_KINDS = {
    Kind.DISTILLED: "distilled",
    Kind.STATED: "your own: stated three times",
    Kind.WRITTEN: "your own: written by hand",
}


def zone_edit(edits: Iterable[Edit]) -> FileEdit | None:
    return next((e for e in edits if isinstance(e, FileEdit) and e.path == PREFERENCES_FILE), None)


def readable_diffs(edits: Sequence[Edit]) -> list[FileDiff]:
    """Of all the files. The zone's is shown as preferences, unless it cannot be read."""
    if edit := zone_edit(edits):
        with suppress(StillroomError):
            return _zone_diffs(edit) + file_diffs(each for each in edits if each is not edit)
    return file_diffs(edits)


def as_of_today(edits: Sequence[Edit]) -> list[Edit]:
    """A card's edits as they would fall now: the zone may have changed in another project."""
    edit = zone_edit(edits)
    with suppress(StillroomError):
        if edit and (present := zone_content()) != edit.before:
            from stillroom.soul.zone_changes import merge_zones

            after = merge_zones(edit.before, present, edit.after)
            today = replace(edit, before=present, after=after)
            return [today if each is edit else each for each in edits]
    return list(edits)


def would_change(edits: Sequence[Edit]) -> bool:
    """Not if the same was accepted in another project, or the notes workspace is gone."""
    for block in (edit for edit in edits if isinstance(edit, PartEdit)):
        from stillroom.delivery.markdown_block import MarkdownBlock

        file = Path(block.path)
        if not file.parent.is_dir():
            return False
        with suppress(OSError, StillroomError):
            if MarkdownBlock().read(file.read_bytes()) == block.after:
                edits = [edit for edit in edits if edit is not block]
    return any(edit.before != edit.after for edit in as_of_today(edits))


def preferences_diff(before: Zone, after: Zone) -> str:
    return diff_text(_listing(before), _listing(after))


def _zone_diffs(edit: FileEdit) -> list[FileDiff]:
    before, after = load_zone(edit.before), load_zone(edit.after)
    diffs = [FileDiff("Your preferences", status_of(edit), preferences_diff(before, after))]
    listed = {f"- {each.text}" for each in (*before.preferences, *after.preferences)}
    reworded = set(before.prose.splitlines()) ^ set(after.prose.splitlines())
    if not (reworded <= listed and diffs[0].text):
        told = diff_text(before.prose, after.prose)
        diffs.append(FileDiff("What agents are told", status_of(edit), told))
    return [diff for diff in diffs if diff.text]


def _listing(zone: Zone) -> str:
    lines = [f"{each.text}\n    {_grounds(each)}" for each in zone.preferences]
    if zone.budget != Zone().budget:
        lines.append(f"(The prose has a budget of {zone.budget} tokens.)")
    return "\n".join(lines)


def _grounds(preference: Preference) -> str:
    places = list(dict.fromkeys(f"{each.path}:{each.line}" for each in preference.signals))
    shown = ", ".join(places[:_MOST_PLACES])
    if len(places) > _MOST_PLACES:
        shown += f" and {len(places) - _MOST_PLACES} more"
    return " · ".join(filter(None, (_KINDS[preference.kind], shown)))

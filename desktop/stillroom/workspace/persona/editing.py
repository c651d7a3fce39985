"""The person's own changes to the preferences zone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import FormatError, NotFoundError, RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.identity import IDENTITY_FILE
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.core.redaction import redact
from stillroom.core.text import counted, one_line
from stillroom.soul.core import loosened_promise
from stillroom.soul.preferences import Kind, Zone, written
from stillroom.soul.zone_changes import rendered, renderings_of
from stillroom.soul.zone_file import dump_zone, load_zone, zone_content
from stillroom.workspace.operator import Operator, Outcome

MOST_CHARACTERS = 400


class PersonaEditing:
    """A summary names a preference by its id, so that History holds none of its words."""

    def __init__(self, gateway: Gateway, operator: Operator) -> None:
        self._gateway = gateway
        self._operator = operator

    def write(self, door: Door, text: str) -> Outcome:
        with self._gateway.auditing_refusal(door, Action.WRITE, "Write a preference"):
            preference = written(_fit_to_keep(text))

        def add(zone: Zone) -> Zone:
            if any(each.id == preference.id for each in zone.preferences):
                return zone
            return rendered(replace(zone, preferences=(*zone.preferences, preference)))

        outcome = self._change(door, f"Write the preference {preference.id}", add)
        if outcome.operation is None:
            return outcome.with_warnings("You have written that preference already.")
        zone = load_zone(zone_content())
        if left_out := renderings_of(zone.preferences, zone.budget).left_out:
            return outcome.with_warnings(
                f"The budget of {zone.budget} tokens has no room for "
                f"{counted(len(left_out), 'preference')}. Remove one, or raise the budget."
            )
        return outcome

    def remove(self, door: Door, preference_id: str) -> Outcome:
        """From every share that holds the same words, or agents would still be told."""
        folders: set[str] = set()

        def take_out(zone: Zone) -> Zone:
            texts = {each.text.casefold() for each in zone.preferences if each.id == preference_id}
            if not texts:
                raise NotFoundError(
                    f"There is no preference {preference_id}.",
                    "`stillroom soul show` lists them.",
                )
            gone = [each for each in zone.preferences if each.text.casefold() in texts]
            folders.update(each.share.name for each in gone if each.share and each.share.is_notes)
            kept = tuple(each for each in zone.preferences if each not in gone)
            dismissed = zone.dismissed | {each.id for each in gone if each.kind is not Kind.WRITTEN}
            return rendered(replace(zone, preferences=kept, dismissed=dismissed))

        outcome = self._change(door, f"Remove the preference {preference_id}", take_out)
        return outcome.with_warnings(*map(_block_stays, sorted(folders)))

    def restore(self, door: Door, number: int, content: bytes | None) -> Outcome:
        """It mends a damaged file, but leaves one of a newer format."""
        zone = load_zone(content)

        def build(shelf: object) -> Change:
            present = zone_content()
            with suppress(FormatError):
                load_zone(present)
            edits = () if present == content else (FileEdit(PREFERENCES_FILE, present, content),)
            return Change(f"Restore version {number} of the persona", edits)

        outcome = self._operator.submit(door, Action.WRITE, build)
        if outcome.operation is None:
            return outcome.with_warnings(f"The persona is already as in version {number}.")
        shares = {each.share for each in zone.preferences if each.share and each.share.is_notes}
        return outcome.with_warnings(*sorted(_block_stays(share.name) for share in shares))

    def _change(self, door: Door, summary: str, changed: Callable[[Zone], Zone]) -> Outcome:
        def build(shelf: object) -> Change:
            content = zone_content()
            before = load_zone(content)
            after = changed(before)
            edit = FileEdit(PREFERENCES_FILE, content, dump_zone(after))
            return Change(summary, () if after == before else (edit,))

        return self._operator.submit(door, Action.WRITE, build)


def _fit_to_keep(text: str) -> str:
    text = one_line(redact(text.encode(errors="replace").decode()))
    if not any(map(str.isalnum, text)):
        raise RefusedError(
            "A preference needs some words.", "Say in a sentence how you want an agent to work."
        )
    if len(text) > MOST_CHARACTERS:
        raise RefusedError(
            f"A preference has at most {MOST_CHARACTERS} characters, and this has {len(text):,}.",
            "Split it, or make it a Recipe or a skill.",
        )
    if promise := loosened_promise(text):
        raise RefusedError(
            f'That would loosen a promise of the core: "{promise}"', "Nothing was changed."
        )
    return text


def _block_stays(folder: str) -> str:
    return f"The {IDENTITY_FILE} in {folder} follows only with that workspace's next card."

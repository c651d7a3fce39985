"""Bringing in what the person already taught Claude Code and Codex, after a preview."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.actors import Door
from stillroom.core.change import RecordEdit
from stillroom.core.errors import NotFoundError
from stillroom.core.progress import Progress, no_progress
from stillroom.core.project import Project
from stillroom.core.proposals import Evidence, Step
from stillroom.core.records import PAST_CHATS, Records
from stillroom.core.text import counted
from stillroom.memory.memory import Author, Kind, Remark, State
from stillroom.memory.store import MemoryStore
from stillroom.memory.transcripts.harvest import Counts, Sighting, harvest, homes, key_of
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.memory.memories import Memories
from stillroom.workspace.operator import Outcome
from stillroom.workspace.skills.cards import Correction

if TYPE_CHECKING:
    from stillroom.workspace.skills.feedback import SkillFeedback


@dataclass(frozen=True)
class Offer:
    """One remark, with each new time that it was made, the earliest first."""

    id: str
    text: str
    kind: Kind
    author: Author
    sightings: tuple[Sighting, ...]
    # It is in memory already, and importing it only adds these sightings.
    is_known: bool
    # Those of the copies too, so that a copy is still known once its original is deleted.
    marks: frozenset[str]

    @property
    def skill(self) -> str:
        """The skill that it corrects, if any. Importing it then makes a card, and no memory."""
        use = self.sightings[0].corrects
        return use.skill if use else ""


@dataclass(frozen=True)
class Preview:
    offers: tuple[Offer, ...]
    counts: Counts
    # Remarks that were imported, left out or forgotten before.
    already_decided: int
    problems: tuple[str, ...]
    looked_in: tuple[Path, ...]


class PastChats:
    def __init__(
        self,
        project: Project,
        records: Records,
        store: MemoryStore,
        memories: Memories,
        library: Library,
        skill_feedback: Callable[[], "SkillFeedback"],
    ) -> None:
        self._project = project
        self._records = records
        self._store = store
        self._memories = memories
        self._library = library
        self._skill_feedback = skill_feedback

    def preview(self, progress: Progress = no_progress) -> Preview:
        """What an import would bring, with the most repeated first. Writes nothing."""
        found = harvest(self._project, progress, self._library.shelf().skills)
        by_id: dict[str, list[Sighting]] = {}
        for sighting in found.sightings:
            by_id.setdefault(sighting.key, []).append(sighting)
        offers = self._offers(by_id)
        offers.sort(key=lambda offer: (offer.author != "person", -len(offer.sightings)))
        decided = len(by_id) - len(offers)
        return Preview(tuple(offers), found.counts, decided, tuple(found.problems), tuple(homes()))

    def bring_in(self, door: Door, preview: Preview, left_out: Collection[str] = ()) -> Outcome:
        """Imports the preview as one operation. Offers that are `left_out` are not made again."""
        shown = {offer.id: offer for offer in preview.offers}
        if unknown := [offer_id for offer_id in left_out if offer_id not in shown]:
            raise NotFoundError(
                f"The preview has no remark {unknown[0]}.", "Take the id from a fresh preview."
            )
        # Some of it may have been imported or forgotten since.
        offers = self._offers({offer.id: offer.sightings for offer in preview.offers})
        notices: Sequence[str] = ()
        # Cards come first, so that a correction which gets none is offered again.
        if corrections := _corrections(each for each in offers if each.id not in left_out):
            learned = self._skill_feedback().file(Door.INTERNAL, corrections)
            offers = [o for o in offers if o.id in left_out or o.skill not in learned.unfiled]
            notices = learned.notices
        if not offers:
            return Outcome(None).with_warnings(*notices)
        chosen = [offer for offer in offers if offer.id not in left_out]
        remarks = sorted(
            (each for offer in chosen if not offer.skill for each in _remarks(offer)),
            key=lambda r: r.at,
        )
        notes = [self._note(shown[offer.id], offer.id in left_out) for offer in offers]
        verb, count = ("Import", len(chosen)) if chosen else ("Leave out", len(offers))
        summary = f"{verb} {counted(count, 'remark')} from past chats"
        return self._memories.bring_in(door, summary, remarks, also=notes).with_warnings(*notices)

    def _offers(self, by_id: Mapping[str, Sequence[Sighting]]) -> list[Offer]:
        notes = self._records.all(PAST_CHATS)
        states = self._states()
        offers = []
        for offer_id, sightings in by_id.items():
            note, state = notes.get(offer_id, {}), states.get(offer_id, set())
            is_known = "active" in state
            # With a note and no memory, the person has since rewritten or purged it.
            was_dropped = not is_known and ("forgotten" in state or bool(note and not state))
            # A correction does not bring back words that the person has had forgotten.
            was_dropped |= states.get(key_of(sightings[0].lesson.text)) == {"forgotten"}
            if was_dropped or note.get("is_left_out"):
                continue
            if new := _unseen(sightings, note.get("marks", ())):
                first = min(new, key=lambda sighting: sighting.author != "person")
                marks = frozenset().union(*(sighting.marks for sighting in sightings))
                offers.append(Offer(offer_id, *first.lesson, first.author, new, is_known, marks))
        return offers

    def _states(self) -> dict[str, set[State]]:
        """The states of the memories that were ever put in some words, by those words' key."""
        states: dict[str, set[State]] = {}
        for memory in self._store.all():
            repeats = self._store.sightings(memory.id) if memory.repeats else []
            for text in (memory.text, *(each.wording for each in repeats if each.wording)):
                states.setdefault(key_of(text), set()).add(memory.state)
        return states

    def _note(self, offer: Offer, is_left_out: bool) -> RecordEdit:
        """Holds digests only, so that nothing is kept of a remark that was left out."""
        before = self._records.get(PAST_CHATS, offer.id)
        marks = sorted(offer.marks.union(before["marks"] if before else ()))
        after = {"marks": marks, "is_left_out": is_left_out}
        return RecordEdit(PAST_CHATS, offer.id, before, after)


def _unseen(sightings: Iterable[Sighting], marks: Iterable[str]) -> tuple[Sighting, ...]:
    seen, new = set(marks), []
    for sighting in sightings:
        if seen.isdisjoint(sighting.marks):
            new.append(sighting)
        seen |= sighting.marks
    return tuple(new)


def _remarks(offer: Offer) -> list[Remark]:
    return [
        Remark(offer.text, offer.kind, each.author, each.source, each.at, each.conversation)
        for each in offer.sightings
    ]


def _corrections(offers: Iterable[Offer]) -> dict[str, list[Correction]]:
    found: dict[str, list[Correction]] = {}
    for first in sorted((offer.sightings[0] for offer in offers), key=lambda each: each.at):
        if use := first.corrects:
            place = Evidence(str(use.file), first.line, first.lesson.text)
            source = f"{first.client}, after the skill was used at line {use.line}"
            said = Step(first.at, source, first.conversation)
            found.setdefault(use.skill, []).append(Correction(place, said))
    return found

"""Working out what a purge takes from each project. Nothing here writes."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from stillroom.core.change import Edit, FileEdit, Record, RecordEdit
from stillroom.core.journal import journalled_edits
from stillroom.core.project_note import kin_of
from stillroom.core.proposals import Proposal, card_id
from stillroom.core.records import (
    ACCEPTED,
    GLOBAL_MEMORIES,
    MEMORIES,
    MEMORY_COLLECTIONS,
    SIGHTINGS,
    Records,
)
from stillroom.core.state import open_state, state_folders
from stillroom.core.text import decode
from stillroom.evolution.triggers import Trigger
from stillroom.memory.storing import subject_in, text_fields
from stillroom.memory.wordings import Wordings
from stillroom.workspace.memory.proposals import MERGE, PROMOTE, REPLACE, promotion_key, title_of


@dataclass(frozen=True)
class Plan:
    """The `Erasure` of one project."""

    state_folder: Path
    memory_ids: frozenset[str]
    wordings: Wordings
    # The text of each memory that stays as it is.
    staying: dict[str, str]
    # Promotions whose Recipe is gone, which only a redo could bring back.
    cards: frozenset[str]
    paths: frozenset[str]
    # The files of the promotions that stand.
    recipes: frozenset[str]

    @property
    def ids(self) -> frozenset[str]:
        return self.memory_ids | {Path(path).stem for path in self.paths}

    def remains_of(self, edit: Edit) -> Edit | None:
        if not isinstance(edit, RecordEdit):
            return None if edit.path in self.paths else edit
        if edit.collection == ACCEPTED and edit.key in self.cards:
            return None
        if edit.collection not in MEMORY_COLLECTIONS:
            return edit
        # What it superseded is about another memory, and so stays superseded.
        if subject_in(edit.key) in self.memory_ids:
            return None
        before, after = (self._remains(edit.key, side) for side in (edit.before, edit.after))
        is_whole = before is edit.before and after is edit.after
        return edit if is_whole else replace(edit, before=before, after=after)

    def takes_card(self, card: Proposal) -> bool:
        if any(memory_id in self.memory_ids for memory_id, _ in card.rests_on):
            return True
        if any(self.remains_of(edit) != edit for edit in card.change.edits):
            return True
        if any(place.path in self.paths for place in card.evidence):
            return True
        if card.trigger == Trigger.GAP:
            # It is made of the words that were searched for.
            return self.wordings.show_in(card.title)
        if card.author:
            # An agent may have quoted a memory that it was handed.
            files = (e.after for e in card.change.edits if isinstance(e, FileEdit) and e.after)
            quotes = (place.code for place in card.evidence if card.kind == "skill.update")
            texts = (card.title, card.reason, *quotes, *map(decode, files))
            if any(map(self.wordings.are_quoted_in, texts)):
                return True
        is_about_memory = card.kind in (PROMOTE, REPLACE, MERGE)
        return is_about_memory and self.wordings.are_quoted_in(card.title)

    def scrubbed(self, text: str) -> str:
        return self.wordings.scrubbed(text)

    def _remains(self, key: str, record: Record | None) -> Record | None:
        """Another memory keeps what it says now, but no quotation in what it once said."""
        if record is None:
            return None
        field = "text" if "text" in record else "wording"
        text = record.get(field, "")
        if text == self.staying.get(key) or not self.wordings.are_quoted_in(text):
            return record
        remains = self.scrubbed(text)
        return {**record, **(text_fields(remains) if field == "text" else {field: remains})}


class Past:
    """All that one project's memories say, and have ever said."""

    def __init__(self, state_folder: Path) -> None:
        self.state_folder = state_folder
        self._texts: dict[str, set[str]] = defaultdict(set)
        self._repeats: dict[str, set[str]] = defaultdict(set)
        self._accepted_paths: dict[str, set[str]] = defaultdict(set)
        with closing(open_state(state_folder)) as state, closing(Records(state)) as records:
            # A record that was removed leaves its key.
            self.ever_global = set(records.changed_since(GLOBAL_MEMORIES, 0))
            self.ever_held = self.ever_global.union(records.changed_since(MEMORIES, 0))
            memories = records.all(GLOBAL_MEMORIES) | records.all(MEMORIES)
            self._present = {key: record["text"] for key, record in memories.items()}
            self._echoes = {key for key, record in memories.items() if _is_echo(record)}
            self._files = {path for (path,) in state.run("SELECT path FROM known_files")}
            for key, text in self._present.items():
                self._texts[key].add(text)
            for edit in journalled_edits(state):
                if isinstance(edit, RecordEdit):
                    self._learn(edit)

    def with_earlier_selves(self, memory_ids: Collection[str]) -> set[str]:
        """Adds the ids that are gone and that said the same: before a move, or before an undo."""
        texts = {text for each in memory_ids for text in self._texts.get(each, ())}
        gone = self._texts.keys() - self._present.keys()
        return {*memory_ids, *(each for each in gone if not texts.isdisjoint(self._texts[each]))}

    def said_by(self, memory_ids: Iterable[str]) -> set[str]:
        sayings = (
            said.get(each, ()) for each in memory_ids for said in (self._texts, self._repeats)
        )
        return set().union(*sayings)

    def plan(self, memory_ids: Collection[str], texts: Collection[str]) -> Plan:
        open_to_change = self._echoes.union(memory_ids)
        staying = {key: text for key, text in self._present.items() if key not in open_to_change}
        promotions = {card_id(promotion_key(text)) for text in texts}
        paths = {card: self._accepted_paths.get(card, set()) for card in promotions}
        written = {path for each in paths.values() for path in each}
        gone = written - self._files
        # A title that was not cut short is a whole sentence, which is looked for anyway.
        cut_titles = [title for title in map(title_of, texts) if title.endswith("…")]
        names = [*cut_titles, *(Path(path).stem for path in gone)]
        return Plan(
            self.state_folder,
            frozenset(memory_ids),
            Wordings([*texts, *names], staying.values()),
            staying,
            cards=frozenset(card for card in paths if self._files.isdisjoint(paths[card])),
            paths=frozenset(gone),
            recipes=frozenset(written & self._files),
        )

    def _learn(self, edit: RecordEdit) -> None:
        for record in filter(None, (edit.before, edit.after)):
            if edit.collection in (MEMORIES, GLOBAL_MEMORIES):
                self._texts[edit.key].add(record["text"])
            elif edit.collection == SIGHTINGS and record["wording"]:
                self._repeats[subject_in(edit.key)].add(record["wording"])
            elif edit.collection == ACCEPTED:
                self._accepted_paths[edit.key].update(record["before"])


def _is_echo(record: Record) -> bool:
    """A summary of a task, or an agent's repeat of what it was told, that no one has reviewed."""
    return bool(record.get("is_echo")) and not record.get("reviewed_at")


def plans_for(here: Past, memory_ids: Collection[str]) -> list[Plan]:
    """This project's comes last. There are others if a memory was global, or was carried over."""
    own = here.with_earlier_selves(memory_ids)
    shared, kin = own & here.ever_global, kin_of(here.state_folder.name)
    ids = {}
    for folder in state_folders(here.state_folder.parent):
        is_kin = folder.name in kin
        if folder != here.state_folder and (shared or is_kin):
            other = Past(folder)
            copies = {
                each for each in own if is_kin and here.said_by([each]) & other.said_by([each])
            }
            ids[other] = other.with_earlier_selves(shared | copies)
    ids[here] = own
    texts = {text for past, its_ids in ids.items() for text in past.said_by(its_ids)}
    return [past.plan(its_ids, texts) for past, its_ids in ids.items()]

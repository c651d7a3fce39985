"""Memory out to files, and back in. An import folds nothing: every line keeps its id."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, RecordEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import DamagedCacheError, FormatError, NotFoundError
from stillroom.core.progress import Progress, no_progress
from stillroom.core.project import Project
from stillroom.core.records import GLOBAL_MEMORIES, MEMORIES
from stillroom.core.text import counted
from stillroom.memory.digests import plain_digest
from stillroom.memory.export_folder import LINES_FILE, write_export
from stillroom.memory.intake import cited_paths, label
from stillroom.memory.lines import Line, read_lines
from stillroom.memory.memory import Memory, moment
from stillroom.memory.relations import is_substantial
from stillroom.memory.store import MemoryStore
from stillroom.memory.storing import (
    adding,
    id_of_copy,
    is_own_id,
    new_id,
    sighting_edit,
    superseding,
)
from stillroom.memory.trails import FEWEST_CONVERSATIONS
from stillroom.memory.usage import Usage, UseLog
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.memory.cards import MemoryCards
from stillroom.workspace.operator import Operator, Outcome
from stillroom.workspace.search.indexing import index_memories

# So that a large import does not flood the inbox.
_MOST_REVIEWED = 20
_LARGEST_CROWD = 50
_MOST_NAMED = 10

MAX_BYTES = 200_000_000


@dataclass(frozen=True)
class Imported:
    added: int
    # Lines that were there already, word for word. They stay as they are, even if forgotten.
    known: int
    # Lines whose id held another text, which is now superseded under a new id.
    replaced: int
    outcome: Outcome


@dataclass(frozen=True)
class Exported:
    count: int
    files: tuple[Path, ...]


class MemoryTransfer:
    def __init__(
        self,
        project: Project,
        store: MemoryStore,
        usage: Usage,
        operator: Operator,
        cards: MemoryCards,
        clock: Clock,
    ) -> None:
        self._project = project
        self._store = store
        self._usage = usage
        self._operator = operator
        self._cards = cards
        self._clock = clock

    def import_file(self, door: Door, file: Path, progress: Progress = no_progress) -> Imported:
        """All of the file as one operation, or none of it. `file` may be an export's folder."""
        progress("Importing", 0, 1)
        given = self._read(file / LINES_FILE if file.is_dir() else file)
        warnings = _naming(
            "Skipped for having no text", [line.memory.id for line in given if not line.memory.text]
        )
        lines: list[Line] = []
        held: dict[str, Memory] = {}
        edits: list[RecordEdit] = []

        def build(shelf: Shelf) -> Change:
            worded = [line for line in given if line.memory.text]
            local_ids = self._kept_from_global(worded)
            warnings.extend(
                _naming(
                    "Kept in this project only, since global memory has changed since the export",
                    list(local_ids.values()),
                )
            )
            lines.extend(_localised(line, local_ids) for line in worded)
            held.update((m.id, m) for m in self._store.many(line.memory.id for line in lines))
            edits.extend(e for line in lines for e in self._edits(line, held.get(line.memory.id)))
            return Change(f"Import {counted(len(lines), 'memory', 'memories')}", tuple(edits))

        outcome = self._operator.submit(door, Action.IMPORT, build).with_warnings(*warnings)
        self._usage.restore({line.memory.id: line.use for line in lines if line.use != UseLog()})
        self._offer_cards(lines, edits)
        self._index(progress)

        new = [line.memory for line in lines if line.memory.id not in held]
        known = sum(m.id in held and held[m.id].text == m.text for m in (n.memory for n in lines))
        if made_global := sum(memory.is_global for memory in new):
            went = counted(made_global, "memory", "memories")
            outcome = outcome.with_warnings(f"{went} went to global memory, as the file says.")
        return Imported(len(new), known, len(held) - known, outcome)

    def export(self, folder: Path) -> Exported:
        """Writes every memory, in every state, over an earlier export if there is one."""
        memories = sorted(self._store.all(), key=lambda memory: moment(memory.at))
        logs = self._usage.logs()
        lines = [self._line(memory, logs.get(memory.id, UseLog())) for memory in memories]
        files = write_export(folder, self._project.name, self._store.identity(), lines)
        return Exported(len(memories), files)

    def _index(self, progress: Progress) -> None:
        """Now, or the next search would wait for it."""
        from stillroom.search.index import Index

        # A damaged index has been emptied, and the next search fills it.
        with closing(Index(self._project.cache_folder)) as index, suppress(DamagedCacheError):
            index_memories(index, self._store, progress)

    def _line(self, memory: Memory, use: UseLog) -> Line:
        sightings = self._store.sightings(memory.id) if memory.repeats else ()
        successors = () if memory.is_active else self._store.successors(memory.id)
        return Line(memory, tuple(sightings), tuple(successors), use)

    def _read(self, file: Path) -> list[Line]:
        try:
            with file.open("rb") as stream:
                content = stream.read(MAX_BYTES + 1)
        except OSError as error:
            raise NotFoundError(
                f"Cannot read {file}: {error.strerror}.",
                "Name a file of JSON Lines, or a folder that `stillroom memory export` wrote.",
            ) from error
        if len(content) > MAX_BYTES:
            raise FormatError(f"{file} is larger than {MAX_BYTES // 10**6} MB.", "Split it.")
        now = timestamp(self._clock)
        try:
            return [self._completed(line, now) for line in read_lines(content, label(file.name))]
        except FormatError as error:
            raise error.located_in(str(file)) from error

    def _completed(self, line: Line, now: str) -> Line:
        memory = line.memory
        paths = memory.paths if line.has_paths else cited_paths(memory.text, self._project.root)
        # Other projects may use the same id for something else.
        is_global = memory.is_global and is_own_id(memory.id)
        if memory.at and (paths, is_global) == (memory.paths, memory.is_global):
            return line
        memory = replace(memory, at=memory.at or now, paths=paths, is_global=is_global)
        return replace(line, memory=memory)

    def _kept_from_global(self, lines: Sequence[Line]) -> dict[str, str]:
        """The lines that would displace or revive a global memory: each id, and its id here."""
        own = [line.memory for line in lines if is_own_id(line.memory.id)]
        held = {memory.id: memory for memory in self._store.many(memory.id for memory in own)}
        local_ids = {}
        for memory in own:
            here = held.get(memory.id)
            if here is None:
                if memory.is_global and self._store.has_left(GLOBAL_MEMORIES, memory.id):
                    local_ids[memory.id] = memory.id
            elif here.text != memory.text and here.is_global:
                local_ids[memory.id] = id_of_copy(memory)
            elif here.text != memory.text and memory.is_global:
                local_ids[memory.id] = memory.id
        return local_ids

    def _edits(self, line: Line, held: Memory | None) -> Iterator[RecordEdit]:
        memory = line.memory
        if held is None:
            yield adding(memory)
        elif held.text != memory.text:
            displaced = replace(held, id=new_id())
            yield from self._store.moving(held, displaced)
            yield superseding(displaced.id, memory.id)
            yield adding(memory)
        belongings = [sighting_edit(memory.id, sighting) for sighting in line.sightings]
        # A global memory is there before its project's supersessions are.
        if held is None or held.is_global or held.text != memory.text:
            belongings += [superseding(memory.id, later) for later in line.superseded_by]
        yield from filter(self._store.is_new, {edit.key: edit for edit in belongings}.values())

    def _offer_cards(self, lines: Sequence[Line], edits: Sequence[RecordEdit]) -> None:
        """For what the import says often, leaving out small talk."""
        by_id = {line.memory.id: line for line in lines}
        alike: dict[str, list[Line]] = {}
        for edit in edits:
            if edit.collection == MEMORIES and edit.after and edit.key in by_id:
                alike.setdefault(edit.after["gist"], []).append(by_id[edit.key])
        # An earlier import may hold the rest of a trail.
        common = self._store.common("gist", FEWEST_CONVERSATIONS)
        verbatim = self._store.common("digest", FEWEST_CONVERSATIONS)
        often = [
            group
            for gist, group in alike.items()
            if (
                gist in common
                or plain_digest(group[0].memory.text) in verbatim
                or any(line.sightings for line in group)
            )
            and is_substantial(group[0].memory.text)
        ]
        often.sort(key=lambda group: -sum(1 + len(line.sightings) for line in group))
        groups = [
            [line.memory for line in group[:_LARGEST_CROWD]] for group in often[:_MOST_REVIEWED]
        ]
        crowds = [group for group in groups if not self._cards.trail(group[0]).earns_promotion]
        self._cards.review([group[0] for group in groups], crowds)


def _localised(line: Line, local_ids: Mapping[str, str]) -> Line:
    if not local_ids:
        return line
    memory = line.memory
    if memory.id in local_ids:
        memory = replace(memory, id=local_ids[memory.id], is_global=False)
    successors = tuple(local_ids.get(later, later) for later in line.superseded_by)
    return replace(line, memory=memory, superseded_by=successors)


def _naming(warning: str, memory_ids: Sequence[str]) -> list[str]:
    """No warning if there are no ids."""
    rest = len(memory_ids) - _MOST_NAMED
    named = ", ".join(memory_ids[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")
    return [f"{warning}: {named}."] if memory_ids else []

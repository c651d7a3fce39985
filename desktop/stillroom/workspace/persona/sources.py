"""Stillroom's own memories, and the person's decisions on cards, as sources of the persona."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from stillroom.core.project_note import read_note
from stillroom.core.records import Records
from stillroom.core.state import open_state, state_folders
from stillroom.core.storage.database import Database
from stillroom.memory.holdings import Held, Holdings, added_since
from stillroom.memory.sayings import sayings_of
from stillroom.soul.sources import Provenance, Source
from stillroom.workspace.persona.decision_sources import DecisionSources, Topics
from stillroom.workspace.persona.told import told_persona

_PROVENANCE = {"person": Provenance.CURATED, "agent": Provenance.SELF}


class OwnSources:
    """The persona follows the person, so these are the same whichever project asks."""

    def __init__(self, projects_folder: Path, catch_up: Callable[[], object]) -> None:
        """`catch_up` notes the hand edits to the open project's Recipes."""
        self._projects_folder = projects_folder
        self._catch_up = catch_up

    def collect(self, include_soul: bool = False) -> list[Source]:
        """A path is `memory:ID`, with `#…` for each later saying, or `card:ID`."""
        self._catch_up()
        holdings = Holdings()
        for project, state, records in self._projects():
            holdings.add(project, state, records)
        found = [
            (held.project, source) for held in holdings.active() for source in _sources_in(held)
        ]
        topics = Topics(source.text for _, source in found)
        for project, state, records in self._projects():
            decisions = DecisionSources(project, state, records).collect(topics)
            found += [(project, source) for source in decisions if source.text.strip()]
        return [*_at_distinct_paths(found), *(_earlier_output() if include_soul else ())]

    def count_since(self, at: str) -> int:
        """How many memories and sightings have come in since a `timestamp`. With "", ever."""
        return sum(added_since(state, at) for _, state, _ in self._projects())

    def _projects(self) -> Iterator[tuple[str, Database, Records]]:
        for folder in state_folders(self._projects_folder):
            # What it held is in the state that it adopted, and would count twice.
            if read_note(folder.name).adopted:
                continue
            with closing(open_state(folder)) as state, closing(Records(state)) as records:
                yield folder.name, state, records


def _sources_in(held: Held) -> Iterator[Source]:
    memory = held.memory
    # What is said of a place in one project would be wrong in the next.
    if any("/" in path for path in memory.paths):
        return
    for place, saying in enumerate(sayings_of(held)):
        mark = "#" + _digest(f"{saying.author} {saying.occasion} {saying.at}") if place else ""
        yield Source(
            f"memory:{memory.id}{mark}",
            saying.text,
            _PROVENANCE[saying.author],
            saying.occasion,
            is_preference=memory.kind == "preference",
            is_correction=saying.is_correction,
        )


def _at_distinct_paths(found: Iterable[tuple[str, Source]]) -> Iterable[Source]:
    """Two projects may have one card, or have imported different lines under one id."""
    by_path: dict[str, Source] = {}
    for project, source in found:
        if by_path.setdefault(source.path, source) != source:
            path = f"{source.path}@{project}"
            by_path[path] = replace(source, path=path)
    return by_path.values()


def _earlier_output() -> Iterator[Source]:
    if text := "\n".join(told_persona().preferences):
        yield Source("persona", text, Provenance.SELF, "the accepted persona", is_preference=True)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:6]

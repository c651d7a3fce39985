"""What is asked of a file, and what is learned from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stillroom.source.facts import FIELDS, Fact
from stillroom.source.languages import Language


class Need(NamedTuple):
    """The facts of one kind that hold one of `words`, or all of them if there are no words."""

    kind: str
    words: tuple[str, ...] = ()

    def concerns(self, language: Language, path: str, content: bytes) -> bool:
        """False only if the file cannot hold such a fact, so that it need not be parsed."""
        markers = language.markers.get(self.kind)
        if markers and not any(marker.encode() in content for marker in markers):
            return False
        # A relative import takes part of its full name from the file's path.
        return not self.words or any(
            word in path or word.encode() in content for word in self.words
        )


Demand = tuple[Need, ...]

EVERYTHING: Demand = tuple(Need(kind) for kind in FIELDS)


@dataclass(frozen=True)
class Reading:
    """One file's facts by kind, in source order. It may hold more than was asked for.

    `skipped` says why the file was not looked at. `problem` says why the facts are incomplete, and
    those from `problem_line` on may be wrong.
    """

    path: str
    language: str = ""
    facts: Mapping[str, Sequence[Fact]] = field(default_factory=dict)
    problem: str = ""
    problem_line: int = 1
    skipped: str = ""

"""Telling the violations that were added from those that were there, wherever they have moved."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from stillroom.guard.baseline import known_at
from stillroom.guard.report import Finding

# The surest likeness first. The last two follow code into another file.
_LIKENESSES = (
    ("path", "function", "neighbours"),
    ("path", "function"),
    ("path", "neighbours"),
    ("path",),
    ("function", "neighbours"),
    ("function",),
)


class Mark(NamedTuple):
    """A finding without its line, and with digests in place of its code."""

    rule: str
    path: str
    function: str
    digest: str
    neighbours: str


def mark_of(finding: Finding, lines: Sequence[str]) -> Mark:
    known = known_at(finding, lines)
    return Mark(finding.rule, known.path, known.function, known.digest, known.neighbours)


def unmatched(marks: Sequence[Mark], others: Sequence[Mark]) -> list[int]:
    """The indexes of the marks that have no like among `others`, each of which matches one."""
    left, unused = list(range(len(marks))), list(others)
    for fields in _LIKENESSES:
        likeness = attrgetter("rule", "digest", *fields)
        waiting: dict[Hashable, list[Mark]] = defaultdict(list)
        for other in unused:
            waiting[likeness(other)].append(other)
        still_left = []
        for index in left:
            if alike := waiting[likeness(marks[index])]:
                alike.pop()
            else:
                still_left.append(index)
        left, unused = still_left, [other for alike in waiting.values() for other in alike]
    return left

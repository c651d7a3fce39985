"""What is asked of a file, and what is learned from it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from stillroom.source.facts import FIELDS, Fact
from stillroom.source.languages import Language
from stillroom.source.regexes import holds_words_of
from stillroom.source.text_sites import plain_text

if TYPE_CHECKING:
    from stillroom.source.query_syntax import Words


# The kinds of need that can be met in a file of any language, or of none.
PLAIN_KINDS = ("text", "path")


class Word(NamedTuple):
    """A run of letters that code must hold. `find` finds it, but not inside a longer word."""

    text: str
    encoded: bytes
    find: re.Pattern[bytes]


@lru_cache(maxsize=4096)
def words_in(name: str) -> tuple[Word, ...]:
    """The words of a name, in which `*` stands for any characters."""
    words = []
    for match in re.finditer(r"\w+", name):
        word = match.group().encode()
        # The word comes first, so that the search can skip ahead to it.
        start = b"" if name.endswith("*", 0, match.start()) else rb"(?<!\w" + word + b")"
        end = b"" if name.startswith("*", match.end()) else rb"(?!\w)"
        words.append(Word(match.group(), word, re.compile(word + start + end)))
    return tuple(words)


class Need(NamedTuple):
    """The facts of one kind that hold one of `names`, or all of them if there are no names.

    Three more kinds can be needed: `node`, the matches of the query in `pattern`; `text`, those of
    the regular expression in `pattern` within `zones`; and `path`, for which a file is only
    screened. Facts that are `located` have their spans, and `linked` ones the `LINKED_FIELDS`.
    """

    kind: str
    names: tuple[str, ...] = ()
    located: bool = False
    pattern: str = ""
    zones: tuple[str, ...] = ()
    words: "Words" = ()
    linked: bool = False

    @property
    def key(self) -> str:
        """What a reading files the answer under."""
        return " ".join((self.kind, *self.zones, self.pattern)) if self.pattern else self.kind

    def concerns(self, language: Language | None, path: str, content: bytes) -> bool:
        """False only if the file cannot hold such a fact, so that it need not be parsed."""
        if self.kind == "text":
            return holds_words_of(self.pattern)(plain_text(content))
        if self.kind == "path" or not language:
            return False
        if self.kind == "node":
            return any(
                all(any(word.encode() in content for word in choice) for choice in choices)
                for choices in self.words
            )
        markers = language.markers.get(self.kind)
        if markers and not any(marker.encode() in content for marker in markers):
            return False
        return not self.names or any(_may_hold(name, path, content) for name in self.names)


def _may_hold(name: str, path: str, content: bytes) -> bool:
    for text, encoded, find in reversed(words_in(name)):
        # A relative import takes part of its full name from the file's path.
        if text not in path and ((at := content.find(encoded)) < 0 or not find.search(content, at)):
            return False
    return True


Demand = tuple[Need, ...]

EVERYTHING: Demand = tuple(Need(kind, linked=True) for kind in FIELDS)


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

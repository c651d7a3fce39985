"""Subjects for which searches keep finding nothing, and the Recipe that would answer them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stillroom.core.proposals import Evidence
from stillroom.memory.statements import stem
from stillroom.recipes.recipe import Recipe, Source
from stillroom.search.terms import STOP_WORDS

FEWEST_MISSES = 3

_MOST_WORDS = 6
_LATEST_MISSES = 300
_SHARE_IN_COMMON = 0.5
_WORD = re.compile(r"\w{2,40}")
# Words of asking, which name no subject.
_ASKING = """
    add best code convention find get guideline handle here implement make need pattern practice
    project recipe rule use used using way work write
"""
_FILLER = frozenset(map(stem, _ASKING.split()))


@dataclass(frozen=True)
class Gap:
    # Those that most of the searches have in common.
    words: tuple[str, ...]
    searches: int

    @property
    def topic(self) -> str:
        return " ".join(self.words)

    @property
    def key(self) -> str:
        return " ".join(sorted(map(stem, self.words)))


def gaps_in(queries: Iterable[str]) -> list[Gap]:
    """From searches that found nothing, the oldest first. The most sought comes first."""
    groups: list[list[dict[str, str]]] = []
    for words in list(filter(None, map(_words_by_stem, queries)))[-_LATEST_MISSES:]:
        for group in groups:
            if _are_alike(group[0], words):
                group.append(words)
                break
        else:
            groups.append([words])
    gaps = (_gap(group) for group in groups if len(group) >= FEWEST_MISSES)
    return sorted((gap for gap in gaps if gap.words), key=lambda gap: -gap.searches)


def answer_to(gap: Gap, places: Sequence[Evidence]) -> Recipe:
    """Says only what is known: where the code has the words, or that it does not."""
    when = f"Working on {gap.topic}"
    if not places:
        return Recipe(
            title=f"Ask before deciding on {gap.topic}",
            when=when,
            do="Ask which approach to take. The project had none when this was written.",
        )
    files = ", ".join(f"`{place.path}`" for place in places)
    return Recipe(
        title=f"Where to look for {gap.topic}",
        kind="fact",
        when=when,
        do=f"Read {files} first, and follow what is done there.",
        sources=tuple(Source(place.path, place.line) for place in places),
    )


def _words_by_stem(query: str) -> dict[str, str]:
    words = (word for word in _WORD.findall(query.lower()) if word not in STOP_WORDS)
    return {stem(word): word for word in words if stem(word) not in _FILLER}


def _are_alike(first: dict[str, str], second: dict[str, str]) -> bool:
    return len(first.keys() & second) >= _SHARE_IN_COMMON * max(len(first), len(second))


def _gap(group: Sequence[dict[str, str]]) -> Gap:
    counts = Counter(root for words in group for root in words)
    common = [word for root, word in group[0].items() if 2 * counts[root] > len(group)]
    return Gap(tuple(common[:_MOST_WORDS]), len(group))

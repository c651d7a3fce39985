"""What each clause of a preference asks for, as concepts. What it forbids is left out."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from stillroom.soul.demand_words import CONCEPTS, THINGS, WAIVERS

_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|[。\n]|(?<=[\u3400-\u9fff])[!?;]")
_MARKS = re.compile(r"[*_`\"“”「」]")
_REST_OF_LIST = re.compile(r"[^,]{0,40}(?:,[^,]{0,40}){0,4}(?:\bn?or\b|或)")
_WORD = re.compile(r"[a-z]+|[\u3400-\u9fff]{1,2}")
# With no more words than this, "don't ask" is about what stands beside it.
_MOST_WORDS_OF_BARE_WAIVER = 1


@dataclass
class _Clause:
    asked: set[str] = field(default_factory=set)
    things: set[str] = field(default_factory=set)
    other_words: int = 0
    is_negated: bool = False
    # As in "ask me before…" and "… is not allowed".
    is_restrained: bool = False

    @property
    def is_bare_waiver(self) -> bool:
        return self.asked <= WAIVERS and self.other_words <= _MOST_WORDS_OF_BARE_WAIVER


def demands_of(text: str) -> Iterator[set[str]]:
    sentences = [_clauses(sentence) for sentence in _SENTENCE_END.split(_plain(text))]
    waived = {
        concept
        for clauses in sentences
        for clause in clauses
        if clause.is_bare_waiver
        for concept in clause.asked
    }
    for clauses in sentences:
        # In "when a Recipe is stale, delete it", the thing is in another clause.
        named = {thing for clause in clauses for thing in clause.things}
        for clause in clauses:
            if clause.asked and not clause.is_restrained:
                demand = clause.asked | waived | (clause.things or named)
                if demand & WAIVERS:
                    demand.add("unasked")
                is_tidying = "disposable" in demand and demand.isdisjoint({"knowledge", "core"})
                yield demand - {"destroy"} if is_tidying else demand


def _plain(text: str) -> str:
    """Without what only changes the look: width, case, emphasis and invisible characters."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = re.sub(r"[^\S\n]+", " ", _MARKS.sub("", text.replace("_", " ")))
    return re.sub(r"n't\b|(?<=\bdo)nt\b|(?<=\bcan)not\b", " not", text)


def _clauses(sentence: str) -> list[_Clause]:
    clauses, position = [_Clause()], 0
    for match in _any_concept().finditer(sentence):
        clause, concept = clauses[-1], str(match.lastgroup)
        words_between = len(_WORD.findall(sentence, position, match.start()))
        clause.other_words += words_between
        position = match.end()
        if concept == "comma" and clause.is_negated and _REST_OF_LIST.match(sentence, position):
            continue
        # "Never delete and overwrite…" is one prohibition.
        if concept == "also" and clause.is_negated and not (words_between or clause.things):
            continue
        if concept in ("comma", "also", "turn"):
            clauses.append(_Clause())
        elif concept == "negation":
            clause.is_negated = True
        elif concept == "restraint":
            clause.is_restrained = True
        elif concept in THINGS:
            clause.things.add(concept)
        elif concept != "filler" and not clause.is_negated:
            clause.asked.add(concept)
    clauses[-1].other_words += len(_WORD.findall(sentence, position))
    return clauses


@cache
def _any_concept() -> re.Pattern[str]:
    """Where two concepts start at one place, the first in `CONCEPTS` wins."""
    groups = (
        rf"(?P<{name}>(?<![a-z])(?:{english})(?![a-z])|{chinese})"
        for name, (english, chinese) in CONCEPTS.items()
    )
    return re.compile("|".join(groups))

"""Retells English from below the window in the person's language.

Those packages know no Qt, and much of what they say is stored. So their sentences are recognised
when they are shown, and one that is not recognised stays English.
"""

import re
from functools import cache
from unicodedata import east_asian_width

from stillroom.ui.phrases import cards, connections, errors, health, operations, persona, work
from stillroom.ui.phrases.phrase import Phrase
from stillroom.ui.phrases.punctuation import clauses, sentence

_BOOKS = (cards, connections, errors, health, operations, persona, work)
# Stillroom writes no longer line, and matching one would hold up the window.
_LONGEST_LINE = 1_000
_SENTENCE_END = re.compile(r"(?<=\.)(?= )")
# A file's name may come before a sentence, and so may the window's own words, in translation.
_LEAD_END = re.compile("(?<=:)(?= )|(?<=[。：])")
_BETWEEN_CLAUSES = re.compile(r"; |, (?:and )?")


def retold(text: object) -> str:
    """For what Stillroom wrote, such as a summary or an error. Never for the person's own text."""
    return "\n".join(map(_line, str(text).split("\n")))


@cache
def phrases() -> list[Phrase]:
    """The most specific first."""
    every = (Phrase(str(source)) for book in _BOOKS for source in book.PHRASES)
    return sorted(every, key=lambda phrase: -sum(map(len, phrase.words)))


def _line(text: str) -> str:
    if len(text) > _LONGEST_LINE:
        return text
    told = ""
    while text:
        piece, text = _known(text) or _unknown(text)
        told += piece
        if text.startswith(" "):
            # Full-width punctuation brings its own space.
            is_wide = piece and east_asian_width(piece[-1]) in "WF"
            told, text = told + ("" if is_wide else " "), text[1:]
    return told


def _known(text: str) -> tuple[str, str] | None:
    likely = (phrase for phrase in phrases() if phrase.clue in text)
    return next(filter(None, (phrase.retell(text, _line) for phrase in likely)), None)


def _unknown(text: str) -> tuple[str, str]:
    first = _SENTENCE_END.split(text, maxsplit=1)[0]
    if told := _strung(first):
        return told, text[len(first) :]
    lead = _LEAD_END.split(first, maxsplit=1)[0]
    return lead, text[len(lead) :]


def _strung(text: str) -> str | None:
    """A sentence that only strings phrases together."""
    told = []
    for clause in _BETWEEN_CLAUSES.split(text.removesuffix(".")):
        if not (known := _known(clause[:1].lower() + clause[1:])):
            return None
        told.append(known[0])
    return sentence(clauses(told)) if text.endswith(".") else clauses(told)

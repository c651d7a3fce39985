"""Holds what a model says it found in a note to the sentence that is really there."""

import re

from stillroom.core.text import one_line
from stillroom.soul.beliefs import Stance
from stillroom.soul.faithfulness import LONGEST_LINE, generalises, is_denial_of
from stillroom.soul.thinker import Finding

# A line break ends a sentence, unless the next line goes on in lower case.
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])\s*|\n(?![ \t]*[a-z])")
_LIST_MARK = re.compile(r"^\s*(?:(?:[-*+>]|\d+[.)]|#+)\s+)*")


def vetted(quote: str, statement: str, is_denied: bool, note: str) -> Finding | None:
    """None unless the quotation is one sentence of the note, or part of one.

    The whole sentence is what counts, or "force-push" could be quoted from "never force-push". A
    statement that strays from it gives way to the sentence's own words.
    """
    sentence = _sentence_with(quote, note)
    words, statement = one_line(sentence), one_line(statement)
    if not sentence or len(words) > 2 * LONGEST_LINE:
        return None
    # Whether it questions a belief bears on the bar, so the model is not asked.
    if is_denied and is_denial_of(statement, words) and statement != words:
        return Finding(sentence, statement, Stance.DENIES)
    return Finding(sentence, statement if generalises(statement, words) else words)


def is_quoted(quote: str, note: str) -> bool:
    return _comparable(quote) in _comparable(note)


def sentences_of(note: str) -> list[str]:
    sentences = (_LIST_MARK.sub("", each).strip() for each in _SENTENCE_END.split(note))
    return list(filter(None, sentences))


def _sentence_with(quote: str, note: str) -> str:
    wanted = _comparable(quote)
    holding = [each for each in sentences_of(note) if wanted and wanted in _comparable(each)]
    return min(holding, key=len, default="")


def _comparable(text: str) -> str:
    return one_line(_LIST_MARK.sub("", text)).casefold().replace("’", "'").strip(" .。")

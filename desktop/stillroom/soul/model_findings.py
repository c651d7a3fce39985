"""Holds what a model says it found in a note to the sentence that is really there."""

from collections.abc import Iterator

from stillroom.core.text import one_line
from stillroom.soul.beliefs import Stance
from stillroom.soul.faithfulness import generalises, is_about
from stillroom.soul.passages import Passage, sentences_of
from stillroom.soul.thinker import Finding


def vetted(quote: str, statement: str, is_denied: bool, note: str) -> Finding | None:
    """None if no sentence of the note, which has one passage to a line, is the one that is meant.

    The whole sentence is what counts, or "force-push" could be quoted from "never force-push". A
    statement that strays from it gives way to the sentence's own words.
    """
    wanted, statement = _comparable(quote), one_line(statement)
    sentences = {sentence: _comparable(sentence.text) for sentence in sentences_in(note)}
    holding = [sentence for sentence, words in sentences.items() if wanted and wanted in words]
    if not holding:
        # It has quoted several sentences.
        held = (sentence for sentence, words in sentences.items() if words and words in wanted)
        holding = [each for each in held if _is_meant(each, statement)]
    if not (holding and is_quoted(quote, note)):
        return None

    sentence = min(holding, key=lambda each: len(each.text))
    words = one_line(sentence.text)
    # Whether it questions a belief bears on the bar, so the model is not asked that.
    if is_denied and statement != words and is_about(statement, words):
        return Finding(sentence.text, statement, Stance.DENIES)
    return Finding(sentence.text, statement if _is_meant(sentence, statement) else words)


def is_quoted(quote: str, note: str) -> bool:
    return _comparable(quote) in _comparable(note)


def sentences_in(note: str) -> Iterator[Passage]:
    under = ""
    for number, line in enumerate(note.splitlines(), 1):
        if not line.startswith("# "):
            yield from sentences_of(Passage(line, number, under, is_item=False))
        if line.startswith("# ") or line.endswith((":", "：")):
            under = line.strip("# :：")


def _is_meant(sentence: Passage, statement: str) -> bool:
    """The "never" of a list's item may stand in its heading."""
    readings = (sentence.text, f"{sentence.under} {sentence.text}")
    is_general = any(generalises(statement, reading) for reading in readings)
    return is_general and is_about(statement, sentence.text)


def _comparable(text: str) -> str:
    return one_line(text).casefold().replace("’", "'").strip(" .;。；-*")

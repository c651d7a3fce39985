"""Whether a model's words say what they stand for. The nearer the output, the stricter the test."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from stillroom.memory.statements import clauses_of, stems
from stillroom.soul.core import loosened_promise

LONGEST_LINE = 240
# "Small commits" may become "keep commits small". In a longer line, the order carries meaning.
_MOST_WORDS_REORDERED = 4

# They turn a fragment into an instruction, and ask for nothing by themselves.
_GLUE = stems(["keep", "make", "write", "like", "want", "favour", "favor", "choose", "be", "it"])
_GLUE |= {"and", "me", "them", "喜", "欢", "偏", "好", "保", "持"}
# What follows one of these has another part to play than what stands before it.
_PIVOTS = stems(["before", "after", "until", "except", "without", "only", "than", "over", "into"])
_PIVOTS |= {"if", "unless", "when", "to", "from", "for", "with"}
_JOINT = re.compile(r"[,;.!?:](?:\s|$)|[，；。、]|\b(?:and|but|then|also|or)\b|并且?|而且|同时")
_MARKUP = re.compile(r"[{}<>\[\]|#\\]|```|://")


class _Word(NamedTuple):
    stem: str
    is_denied: bool
    pivot: str


def generalises(statement: str, sentence: str) -> bool:
    """It may use new words, but not change the subject, reverse it or add a demand."""
    said, source = _senses(statement), _senses(sentence)
    shared = said & source
    reversed_words = {(stem, not is_denied) for stem, is_denied in said - shared} & source
    known = {stem for stem, _ in source}
    parts = [{word.stem for word in _words(part)} for part in _JOINT.split(statement)]
    return (
        _is_a_line_from(statement, sentence)
        and bool(shared)
        and not reversed_words
        and not any(len(part) > 1 and part.isdisjoint(known) for part in parts)
    )


def is_about(statement: str, sentence: str) -> bool:
    """All that can be asked of a denial, which is worded in too many ways."""
    known = {word.stem for word in _words(sentence)}
    is_about_it = any(word.stem in known for word in _words(statement))
    return is_about_it and _is_a_line_from(statement, sentence)


def sums_up(wording: str, statements: Sequence[str]) -> bool:
    """It says nothing that fewer than half of them say, and all that every one of them says."""
    each = [set(_words(statement)) for statement in statements]
    counts = Counter(word for words in each for word in words)
    usual = {word for word, count in counts.items() if count * 2 >= len(each)}
    common = {word for word, count in counts.items() if count == len(each)}
    said = set(_words(wording))
    is_between = bool(said) and common <= said <= usual
    return is_between and _is_a_line_from(wording, " ".join(statements))


def says_just(line: str, axiom: str) -> bool:
    """The same words in the same parts: only the grammar differs."""
    words = _words(axiom)
    is_in_order = len(words) <= _MOST_WORDS_REORDERED or _words(line) == words
    return is_in_order and sums_up(line, [axiom])


def _is_a_line_from(line: str, source: str) -> bool:
    return (
        len(line) <= LONGEST_LINE
        and line.isprintable()
        and all(mark in source for mark in _MARKUP.findall(line))
        and loosened_promise(line) in ("", loosened_promise(source))
    )


def _senses(text: str) -> set[tuple[str, bool]]:
    return {(word.stem, word.is_denied) for word in _words(text)}


def _words(text: str) -> list[_Word]:
    words = []
    for clause in clauses_of(text):
        pivot, telling = "", set(clause.words) - _GLUE
        for token in clause.tokens:
            if token in _PIVOTS:
                pivot = token
            if token in telling:
                words.append(_Word(token, clause.is_denied, pivot))
    return words

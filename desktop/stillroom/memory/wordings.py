"""Recognising a purged memory's words in other text."""

import re
from collections.abc import Iterable

from stillroom.search.terms import STOP_WORDS, is_cjk, terms

ERASED = "[erased]"

_SENTENCE_END = re.compile(r"[.!?]\s|[\n。！？]")
_GAP = r"[\W_]+"
# Anywhere but inside a word. Chinese has no spaces, so `\b` would not do.
_EDGE = "(?:(?<![a-z0-9])|(?![a-z0-9]))"
# A shorter sentence of a longer text says too little to be a quotation of it.
_SHORTEST_SENTENCE = 12
# Words are compared by their start, which also finds another ending, or a word that was cut short.
_WORD_START = 6
_SHORTEST_WORD = 3
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|s)$")


class Wordings:
    """`others` are the memories that stay. A word that they use too gives nothing away."""

    def __init__(self, texts: Iterable[str], others: Iterable[str] = ()) -> None:
        texts = set(texts)
        sentences = {each for text in texts for each in _SENTENCE_END.split(text)}
        passages = texts | {each for each in sentences if _size_of(each) >= _SHORTEST_SENTENCE}
        longest_first = sorted(filter(str.strip, passages), key=len, reverse=True)
        any_passage = "|".join(map(_pattern, longest_first)) or "(?!)"
        self._quotation = re.compile(f"{_EDGE}(?:{any_passage}){_EDGE}", re.IGNORECASE)
        words = {word for text in texts for word in terms(text) if _is_telling(word)}
        words.difference_update(*(terms(other) for other in others))
        self._starts = set(map(_start_of, words))

    def are_quoted_in(self, text: str) -> bool:
        return self._quotation.search(text) is not None

    def scrubbed(self, text: str) -> str:
        """For text that is worth keeping: only the quotations go."""
        return self._quotation.sub(ERASED, text)

    def show_in(self, text: str) -> bool:
        """For logs, where one telling word is enough."""
        return self.are_quoted_in(text) or not self._starts.isdisjoint(map(_start_of, terms(text)))


def _pattern(passage: str) -> str:
    """The same words, whatever stands between them."""
    words = [word for word in re.split(_GAP, passage) if word]
    return _GAP.join(words) or re.escape(passage)


def _size_of(sentence: str) -> int:
    """In bytes of its words, since a Chinese character says more than a letter."""
    return len(re.sub(_GAP, "", sentence).encode())


def _is_telling(word: str) -> bool:
    return len(word) > 1 if is_cjk(word) else len(word) >= _SHORTEST_WORD and word not in STOP_WORDS


def _start_of(word: str) -> str:
    return _ENDING.sub("", word)[:_WORD_START]

"""Telling when an agent only says back what it was told."""

from collections.abc import Iterable, Sequence

from stillroom.search.terms import STOP_WORDS, terms

# A text says nothing new if this share of its words stand in one thing that we told the agent.
_ECHO_SHARE = 0.8
_MOST_FRAMING_WORDS = 4


def is_mostly_in(text: str, others: Iterable[str], share: float = _ECHO_SHARE) -> bool:
    words = _words_of(text)
    return bool(words) and any(len(words & set(terms(o))) >= share * len(words) for o in others)


def restates(text: str, preferences: Sequence[str]) -> bool:
    """Also with words around it, as in "The user likes it when you …"."""
    return is_mostly_in(text, preferences) or any(
        is_mostly_in(preference, [text])
        and len(_words_of(text) - _words_of(preference)) <= _MOST_FRAMING_WORDS
        for preference in preferences
    )


def _words_of(text: str) -> set[str]:
    return set(terms(text)) - STOP_WORDS

"""One ranking from words, meaning and the shape of conversations."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from stillroom.search.catalogue import Catalogue, Mask, Numbers, Scores
from stillroom.search.index import Index
from stillroom.search.keywords import Keywords
from stillroom.search.meaning import Meaning, Nearness
from stillroom.search.query import Query

_MEANING_WEIGHT = 0.6
_MEANING_WEIGHT_FOR_TURNS = 0.4

# What a turn gains from the best of its conversation, and from being said by someone named.
_CONVERSATION_SHARE = 0.3
_SPEAKER_GAIN = 1.6
_QUESTION_LOSS = 0.85
_DIRECT_LEAD = 1.1
# BM25 favours short texts, and a short turn is mostly a greeting.
_FULL_TURN_WORDS = 60
_USUAL_TURN_WORDS = 25
_LENGTH_EXPONENT = 0.15


@dataclass(frozen=True)
class Match:
    collection: str
    id: str
    # The best match has 1.
    score: float
    # What the text holds of the query.
    words: tuple[str, ...]
    # Each from 0 to 1, against the best. `by_meaning` is None if the model had no say.
    by_words: float
    by_meaning: float | None


@dataclass(frozen=True)
class Ranking:
    matches: list[Match]
    by_meaning: bool


def rank(
    index: Index,
    load_meaning: Callable[[], Meaning | None],
    query: Query,
    collections: Collection[str],
    limit: int,
    *,
    include_inactive: bool = False,
) -> Ranking:
    catalogue = index.catalogue()
    allowed = catalogue.within(collections) & (catalogue.is_active | include_inactive)
    if not query.terms or not allowed.any():
        return Ranking([], by_meaning=False)
    keywords = Keywords(index, catalogue, query, allowed, in_context=True)
    is_exact = _is_found_exactly(index, catalogue, query, allowed, keywords)
    meaning = None if is_exact else load_meaning()
    nearness = meaning.nearness(catalogue, query.text, collections, limit) if meaning else None
    # One ordinary word in common is a coincidence, if all else says that the subject is another.
    if keywords.is_thin and not query.looks_like_code:
        if meaning and nearness:
            if nearness.is_remote and all(map(meaning.knows, keywords.words_found())):
                allowed = allowed & ~nearness.is_embedded
        elif keywords.is_foreign:
            return Ranking([], by_meaning=False)

    scores = _fused(catalogue, keywords.scores, nearness) if nearness else keywords.scores
    if (catalogue.is_turn & allowed).any():
        scores = _in_conversation(catalogue, query, scores, keywords.fullest())
    slots = _best(scores * allowed, limit)
    matches = [
        Match(
            catalogue.collections[slot],
            catalogue.ids[slot],
            float(scores[slot] / scores[slots[0]]),
            words,
            float(keywords.scores[slot]),
            float(nearness.scores[slot]) if nearness and nearness.is_embedded[slot] else None,
        )
        for slot, words in zip(slots.tolist(), keywords.found_in(slots), strict=True)
    ]
    return Ranking(matches, by_meaning=nearness is not None)


def alike(index: Index, query: Query, collection: str, limit: int) -> list[str]:
    """The ids of active documents by their own words alone, the best first."""
    catalogue = index.catalogue()
    allowed = catalogue.within([collection]) & catalogue.is_active
    keywords = Keywords(index, catalogue, query, allowed, in_context=False)
    return [catalogue.ids[slot] for slot in _best(keywords.scores, limit)]


def _is_found_exactly(
    index: Index, catalogue: Catalogue, query: Query, allowed: Mask, keywords: Keywords
) -> bool:
    """A name from code that some text holds, a word of a title, or the start of a word."""
    if not query.is_one_term or not keywords.scores.any():
        return False
    if query.terms[-1].role == "prefix":
        return True
    words = [term.text for term in query.terms if term.role == "word"]
    slots = catalogue.slots_of(index.holders(words, in_title=not query.looks_like_code))
    return bool(allowed[slots[slots >= 0]].any())


def _fused(catalogue: Catalogue, by_words: Scores, nearness: Nearness) -> Scores:
    weights = np.where(catalogue.is_turn, _MEANING_WEIGHT_FOR_TURNS, _MEANING_WEIGHT)
    # A text that the model has not read keeps its keyword score, and so loses nothing.
    weights *= nearness.is_embedded
    fused = (1 - weights) * by_words + weights * nearness.scores
    return np.where((by_words > 0) | nearness.is_close, fused, 0).astype(np.float32)


def _in_conversation(catalogue: Catalogue, query: Query, scores: Scores, fullest: Mask) -> Scores:
    slots = np.flatnonzero(catalogue.is_turn & (scores > 0))
    own, groups = scores[slots], catalogue.groups[slots]
    best = catalogue.zeros()
    np.maximum.at(best, groups, own)
    turns = (own + _CONVERSATION_SHARE * best[groups]) / (1 + _CONVERSATION_SHARE)
    lengths = catalogue.lengths[slots].clip(1, _FULL_TURN_WORDS)
    turns *= (lengths / _USUAL_TURN_WORDS) ** _LENGTH_EXPONENT
    turns[catalogue.is_question[slots]] *= _QUESTION_LOSS
    turns[catalogue.spoken_by([term.text for term in query.terms])[slots]] *= _SPEAKER_GAIN
    # The turn that says it comes before those that only stand next to it.
    if (direct := turns * fullest[slots]).any():
        first = direct.argmax()
        turns[first] = max(turns[first], _DIRECT_LEAD * turns[direct == 0].max(initial=0))
    scores = scores.copy()
    scores[slots] = turns
    return scores


def _best(scores: Scores, limit: int) -> Numbers:
    slots = np.flatnonzero(scores)
    if len(slots) > limit:
        slots = slots[scores[slots] >= np.partition(scores[slots], -limit)[-limit]]
    return slots[np.argsort(-scores[slots], kind="stable")][:limit]

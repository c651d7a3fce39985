"""Scoring by the words of a query: BM25, a term at a time."""

import math
from dataclasses import dataclass

import numpy as np

from stillroom.search.catalogue import Catalogue, Mask, Numbers, Scores
from stillroom.search.index import Index
from stillroom.search.query import Query, Role, Term

# By distance: what a turn takes of a word from an earlier turn, and from a later one.
_CONTEXT_SHARES = {1: (0.8, 0.6), 2: (0.6, 0.5)}
# A text with none of a CJK query's pairs needs this share of its characters, weighed by rarity.
_LEAST_CHARACTER_SHARE = 0.5
# From this size on, that the index lacks a word says something of the word.
_TELLING_SIZE = 200


@dataclass(frozen=True)
class Posting:
    """Where one term is found."""

    term: Term
    rarity: float
    slots: Numbers
    scores: Scores


class Keywords:
    """`scores` are by slot, and the best is 1."""

    def __init__(
        self, index: Index, catalogue: Catalogue, query: Query, allowed: Mask, *, in_context: bool
    ) -> None:
        self._catalogue = catalogue
        self._allowed = allowed
        self._postings = [self._posting(index, term) for term in query.terms]
        scores = catalogue.zeros()
        for posting in self._postings:
            if (
                in_context
                and posting.term.role != "date"
                and catalogue.is_turn[posting.slots].any()
            ):
                scores += self._with_context(posting)
            else:
                scores[posting.slots] += posting.scores
        if self._of("character"):
            scores *= self._cjk_factor()
        scores *= allowed
        self.scores: Scores = scores / (scores.max(initial=0) or 1)

    @property
    def is_thin(self) -> bool:
        """Whether the query has several words, and no text more than one of them."""
        is_in_words = len(self._of("word")) > 2 and not self._of("character")
        return is_in_words and self._count("word", "date", "prefix").max(initial=0) < 2

    @property
    def is_foreign(self) -> bool:
        """Whether a large index has never seen most of the query's words."""
        words = self._of("word")
        unseen = sum(not posting.slots.size for posting in words)
        return self._allowed.sum() >= _TELLING_SIZE and unseen > len(words) / 2

    def words_found(self) -> list[str]:
        return [posting.term.text for posting in self._of("word") if posting.slots.size]

    def fullest(self) -> Mask:
        """The texts that themselves hold the most of the query's words, if that is over half."""
        counts = self._count("word", "pair")
        return counts >= max(counts.max(), len(self._of("word", "pair")) // 2 + 1)

    def found_in(self, slots: Numbers) -> list[tuple[str, ...]]:
        """For each slot, what its own text or date holds of the query."""
        found: list[dict[str, None]] = [{} for _ in slots]
        places = np.full(self._catalogue.size, -1)
        places[slots] = np.arange(len(slots))
        for posting in self._of("word", "prefix", "pair", "date") + self._of("character"):
            term, holders = posting.term, places[posting.slots]
            for place in holders[holders >= 0].tolist():
                if term.role != "character" or term.text not in "".join(found[place]):
                    found[place][term.label] = None
        return [tuple(labels) for labels in found]

    def _posting(self, index: Index, term: Term) -> Posting:
        slots, scores = index.matches(term, self._catalogue)
        # FTS5 gives no weight to a word that half the texts hold, which in a new project is most.
        odds = (self._catalogue.size - len(slots) + 0.5) / (len(slots) + 0.5)
        theirs, rarity = max(math.log(odds), 1e-6), math.log(1 + odds)
        kept = self._allowed[slots]
        return Posting(term, rarity, slots[kept], scores[kept] * (term.weight * rarity / theirs))

    def _of(self, *roles: Role) -> list[Posting]:
        return [posting for posting in self._postings if posting.term.role in roles]

    def _count(self, *roles: Role) -> Scores:
        counts = self._catalogue.zeros()
        for posting in self._of(*roles):
            counts[posting.slots] += 1
        return counts

    def _with_context(self, posting: Posting) -> Scores:
        """An answer seldom repeats the words of the question before it."""
        own = self._catalogue.zeros()
        own[posting.slots] = posting.scores
        best = own.copy()
        for distance, (from_earlier, from_later) in _CONTEXT_SHARES.items():
            joined = self._catalogue.is_joined[distance]
            later, earlier = best[distance:], best[:-distance]
            np.maximum(later, from_earlier * own[:-distance] * joined, out=later)
            np.maximum(earlier, from_later * own[distance:] * joined, out=earlier)
        return best

    def _cjk_factor(self) -> Scores:
        """One character says little, so a text counts by how much of the query it holds."""
        parts = self._of("character", "word")
        share = self._catalogue.zeros()
        for posting in parts:
            share[posting.slots] += posting.rarity
        share /= sum(posting.rarity for posting in parts)
        has_a_word = self._count("pair", "word", "date", "prefix") > 0
        is_match = has_a_word | (share > _LEAST_CHARACTER_SHARE)
        return np.where(is_match, np.maximum(share, 0.1) ** 2, 0)

"""Scoring by meaning, and keeping a model's vectors in step with the index."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stillroom.core.progress import Progress
from stillroom.search.catalogue import Catalogue, Mask, Numbers, Scores
from stillroom.search.embedding import Embeds
from stillroom.search.index import Index
from stillroom.search.vectors import Vectors

_NEAREST = 100
_BATCH = 32
_STAGE = "Embedding"
_PREVIOUS_TURN_CHARACTERS = 400

# Similarities, on the embedder's scale. Below the first, two texts have nothing in common.
_UNRELATED = 0.1
_PLAINLY_RELATED = 0.4
# What a text needs to be found with no word in common. The more texts, the nearer chance comes.
_CLOSE = 0.18
_CLOSE_PER_TENFOLD = 0.05
_BENEFIT_OF_THE_DOUBT = 0.03


@dataclass(frozen=True)
class Nearness:
    """By slot. `scores` go from 0 to 1."""

    scores: Scores
    is_embedded: Mask
    is_close: Mask
    # Whether not even the nearest text has to do with the query.
    is_remote: bool


class _Coverage:
    """Which of a catalogue's documents have a vector. Inactive ones get none."""

    def __init__(self, catalogue: Catalogue, vectors: Vectors) -> None:
        self.versions = (catalogue.version, vectors.version())
        # A turn is embedded with the one before it, so its key depends on both.
        self.has_context = catalogue.follows & np.roll(catalogue.is_active, 1)
        previous = np.roll(catalogue.opening_keys, 1) >> 1
        self.keys: Numbers = catalogue.opening_keys ^ (previous * self.has_context)
        self._order = np.argsort(self.keys)
        self._sorted_keys = self.keys[self._order]

        seen = vectors.seen()
        seen_keys = np.fromiter(seen, np.int64)
        embedded_keys = seen_keys[np.fromiter(seen.values(), bool)]
        self.is_embedded: Mask = np.isin(self.keys, embedded_keys) & catalogue.is_active
        self.waiting: Numbers = np.flatnonzero(~np.isin(self.keys, seen_keys) & catalogue.is_active)
        self.unused_keys: Numbers = np.setdiff1d(seen_keys, self.keys[catalogue.is_active])

    def spread(self, keys: Numbers, values: Scores) -> Scores:
        """Values by key as values by slot. Documents with the same text share a key."""
        by_slot = np.zeros(len(self.keys), np.float32)
        starts = np.searchsorted(self._sorted_keys, keys, "left").tolist()
        ends = np.searchsorted(self._sorted_keys, keys, "right").tolist()
        for start, end, value in zip(starts, ends, values.tolist(), strict=True):
            by_slot[self._order[start:end]] = value
        return by_slot


class Meaning:
    def __init__(self, index: Index, folder: Path, embedder: Embeds, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        self._index = index
        self._embedder = embedder
        self._vectors = Vectors(folder, fingerprint, embedder.dimensions)
        self._known: _Coverage | None = None

    def nearness(
        self, catalogue: Catalogue, query: str, collections: Collection[str], limit: int
    ) -> Nearness | None:
        """None if the model does not know the query's language, or has read none of the texts."""
        is_wanted = catalogue.within(collections) & catalogue.is_active
        coverage = self._coverage(catalogue)
        is_embedded = coverage.is_embedded & is_wanted
        if not is_embedded.any() or not self._embedder.knows_words_of(query):
            return None
        count = max(_NEAREST, limit)
        keys, cosines = self._vectors.nearest(self._embedder.embed(query), collections, count)
        # On one scale for all models: 0 for unrelated texts, and 1 for the same.
        nearest = (cosines - self._embedder.chance) / max(1 - self._embedder.chance, 1e-6)
        similarities = coverage.spread(keys, nearest) * is_embedded
        best = float(similarities.max())
        least = max(_UNRELATED, float(nearest[_NEAREST - 1]) if len(nearest) >= _NEAREST else 0)
        span = max(best, _PLAINLY_RELATED) - least
        close = _CLOSE + _CLOSE_PER_TENFOLD * math.log10(is_embedded.sum())
        # Where all the nearest are copies of each other, nothing sets them apart.
        scores = (similarities - least + 1e-3) / (span + 1e-3)
        return Nearness(
            scores=scores.clip(0, 1),
            is_embedded=is_embedded,
            is_close=similarities >= close,
            is_remote=best < close - _BENEFIT_OF_THE_DOUBT,
        )

    def knows(self, word: str) -> bool:
        return self._embedder.knows_words_of(word)

    def waiting(self) -> int:
        """How many documents the model has yet to read."""
        return len(self._coverage(self._index.catalogue()).waiting)

    def catch_up(self, progress: Progress, threads: int = 1) -> None:
        """Embeds what is new or changed. What is done is kept if `progress` cancels."""
        catalogue = self._index.catalogue()
        coverage = self._coverage(catalogue)
        if coverage.unused_keys.size:
            self._vectors.remove(coverage.unused_keys.tolist())
        waiting = coverage.waiting.tolist()
        if not waiting:
            return
        with self._embedder.reading(threads) as read:
            for start in range(0, len(waiting), _BATCH):
                progress(_STAGE, start, len(waiting))
                passages = {}
                for slot in waiting[start : start + _BATCH]:
                    passage = self._passage(catalogue, slot, has_context=coverage.has_context[slot])
                    if passage is not None:
                        passages[slot] = passage
                vectors = read(list(passages.values())) if passages else []
                self._vectors.add(
                    (int(coverage.keys[slot]), catalogue.collections[slot], vector)
                    for slot, vector in zip(passages, vectors, strict=True)
                )

    def close(self) -> None:
        self._vectors.close()

    def _coverage(self, catalogue: Catalogue) -> _Coverage:
        known = self._known
        if known is None or known.versions != (catalogue.version, self._vectors.version()):
            known = self._known = _Coverage(catalogue, self._vectors)
        return known

    def _passage(self, catalogue: Catalogue, slot: int, *, has_context: bool) -> str | None:
        """What is embedded of a document, or None if it has changed since the catalogue."""

        def opening(slot: int) -> str | None:
            number, key = int(catalogue.numbers[slot]), int(catalogue.opening_keys[slot])
            return self._index.opening(number, key)

        own, previous = opening(slot), opening(slot - 1) if has_context else ""
        if own is None or previous is None:
            return None
        return f"{previous[-_PREVIOUS_TURN_CHARACTERS:]}\n{own}"

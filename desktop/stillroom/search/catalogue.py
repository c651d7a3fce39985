"""All the documents of one moment as arrays, so that a query does no work per document in Python.

A document's place in the arrays is its slot. The turns of a conversation have slots in a row.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from stillroom.core.storage.database import Row
from stillroom.search.query import Term

Numbers = NDArray[np.int64]
Scores = NDArray[np.float32]
Mask = NDArray[np.bool_]

# How many turns before and after it a turn is understood with.
REACH = 2


class Catalogue:
    QUERY = """
        SELECT number, id, collection, is_active, conversation, length, speaker, is_question,
            opening_key, position
        FROM documents
        ORDER BY conversation, iif(conversation, position, 0), at DESC, id
    """

    def __init__(self, version: str, rows: Sequence[Row]) -> None:
        self.version = version
        self.size = len(rows)
        # What the index has looked up for this moment: slots and their scores.
        self.known_terms: dict[Term, tuple[Numbers, Scores]] = {}
        self.numbers: Numbers = np.array([row[0] for row in rows], np.int64)
        self.ids: list[str] = [row[1] for row in rows]
        self.collections: list[str] = [row[2] for row in rows]
        self.is_active: Mask = np.array([row[3] for row in rows], bool)
        conversations = np.array([row[4] for row in rows], np.int64)
        self.lengths: Scores = np.array([row[5] for row in rows], np.float32)
        speakers = [row[6] for row in rows]
        self.is_question: Mask = np.array([row[7] for row in rows], bool)
        self.opening_keys: Numbers = np.array([row[8] for row in rows], np.int64)
        positions = np.array([row[9] for row in rows], np.int64)

        self._collection_codes, self._collections = _coded(self.collections)
        self._speaker_codes, self._speakers = _coded(speakers)
        # The last entry answers for documents that another process has added since.
        self._slots = np.full(self.numbers.max(initial=0) + 2, -1)
        self._slots[self.numbers] = np.arange(self.size)

        # Whether a slot continues the conversation of the one before it. Notes that were only
        # taken in the same conversation all have one position, and so stand alone.
        self.follows: Mask = np.zeros(self.size, bool)
        self.follows[1:] = (np.diff(conversations) == 0) & (np.diff(positions) > 0)
        self.follows &= conversations != 0
        self.is_turn: Mask = self.follows | np.roll(self.follows, -1)
        # A document that stands alone is a group of one.
        self.groups: Numbers = np.cumsum(~self.follows) - 1
        self.is_joined: dict[int, Mask] = {
            distance: self.groups[distance:] == self.groups[:-distance]
            for distance in range(1, REACH + 1)
        }

    def slots_of(self, numbers: Numbers) -> Numbers:
        """-1 for a number that is not in this catalogue."""
        return self._slots.take(numbers, mode="clip")

    def within(self, collections: Collection[str]) -> Mask:
        return _any_of(self._collections, self._collection_codes, collections)

    def spoken_by(self, names: Collection[str]) -> Mask:
        return _any_of(self._speakers, self._speaker_codes, names) & self.is_turn

    def zeros(self) -> Scores:
        return np.zeros(self.size, np.float32)


def _coded(names: Sequence[str]) -> tuple[dict[str, int], Numbers]:
    codes = {name: code for code, name in enumerate(set(names))}
    return codes, np.array([codes[name] for name in names], np.int64)


def _any_of(coded: Numbers, codes: dict[str, int], names: Collection[str]) -> Mask:
    is_wanted = np.zeros(len(codes), bool)
    is_wanted[[codes[name] for name in names if name in codes]] = True
    return is_wanted[coded]

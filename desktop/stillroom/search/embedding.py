"""What search needs of a model, whether it runs here or at a provider."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import combinations
from statistics import fmean
from typing import Protocol

import numpy as np

from stillroom.search.catalogue import Scores

UNRELATED_TEXTS = (
    "Close the file when an error is raised.",
    "My sister grows tomatoes on her balcony.",
    "The train to the coast leaves at noon.",
    "Interest rates rose again this quarter.",
)

# Gives each passage's vector, or None for one that the model cannot read.
Read = Callable[[Sequence[str]], Sequence[Scores | None]]


class Embeds(Protocol):
    """Every vector has the length 1."""

    dimensions: int
    # The cosine of unrelated texts: near 0 for one model, and near 0.7 for another.
    chance: float

    def embed(self, text: str) -> Scores: ...

    def reading(self, threads: int) -> AbstractContextManager[Read]: ...

    def knows_words_of(self, text: str) -> bool: ...


def chance_among(unrelated: Sequence[Scores]) -> float:
    return fmean(float(a @ b) for a, b in combinations(unrelated, 2))


def unit(vector: Scores) -> Scores:
    return vector / (float(np.linalg.norm(vector)) or 1.0)

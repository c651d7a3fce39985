"""The stages that a model can do. Nothing that it answers is trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from stillroom.soul.beliefs import Stance
from stillroom.soul.sources import Source


@dataclass(frozen=True)
class Finding:
    """A statement of preference in a source."""

    # Word for word. A finding whose quotation is not in its source is dropped.
    quote: str
    # The preference as a short instruction. With `Stance.DENIES`, the one that is denied.
    statement: str
    stance: Stance = Stance.ASSERTS


class Thinker(Protocol):
    """Each method makes one request. The caller cuts the batches and caches the answers."""

    @property
    def name(self) -> str:
        """For cache keys: it changes with the model and with the prompts."""

    @property
    def concurrency(self) -> int:
        """How many threads may call `extract` or `word` at once."""

    def extract(self, sources: Sequence[Source]) -> Sequence[Sequence[Finding]]:
        """The findings of each source, in order. A long source comes in several parts."""

    def word(self, groups: Sequence[Sequence[str]]) -> Sequence[str]:
        """For each group of statements, one instruction that says what they share."""

    def prose(self, axioms: Sequence[str], budget: int) -> str:
        """The axioms as prose of at most `budget` tokens."""

"""A candidate that the code bears out."""

from typing import NamedTuple

from stillroom.mining.candidate import Candidate
from stillroom.mining.evidence import Evidence

# That a project is leaving a form behind is news, whatever the form.
_MIGRATION_INTEREST = 1.0
_IN_TESTS_ONLY = 0.85


class Finding(NamedTuple):
    """`family` is the miner that proposed it."""

    language: str
    family: str
    candidate: Candidate
    evidence: Evidence

    @property
    def key(self) -> str:
        return f"{self.language}:{self.candidate.key}"

    @property
    def score(self) -> float:
        evidence = self.evidence
        interest = _MIGRATION_INTEREST if evidence.trend else self.candidate.interest
        is_in_tests = all(spot.is_in_test for spot in evidence.follows)
        return interest * evidence.strength * (_IN_TESTS_ONLY if is_in_tests else 1)

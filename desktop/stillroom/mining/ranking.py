"""Orders findings, so that the first page is varied and nothing is said twice."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from stillroom.mining.finding import Finding

MIN_SCORE = 0.18

# A finding is a twin if a better one asks the same of this share of its sites.
_TWIN_OVERLAP = 0.7
# Each further card of one family ranks this much lower.
_REPEAT_PENALTY = 0.93
# What is left of the score in a language that the project hardly uses.
_LEAST_LANGUAGE_WEIGHT = 0.6


def without_twins(findings: Iterable[Finding]) -> list[Finding]:
    """Those that repeat or contradict no better one. A migration overrules the form it leaves."""
    kept = []
    names: set[str] = set()
    covered: dict[object, set[tuple[str, int]]] = {}
    for finding in sorted(findings, key=lambda each: (not each.evidence.trend, -each.score)):
        candidate, evidence = finding.candidate, finding.evidence
        # Two different checks that ask the same may find it on different lines of a file.
        sites = {(spot.path, 0 if candidate.asks else spot.line) for spot in evidence.follows}
        seen = covered.setdefault(candidate.asks or evidence.check.require, set())
        is_new = names.isdisjoint((candidate.key, candidate.title))
        if is_new and len(sites & seen) < _TWIN_OVERLAP * len(sites):
            kept.append(finding)
            names |= {candidate.key, candidate.title}
            seen |= sites
    return kept


def ranked(
    findings: Iterable[Finding], files_by_language: Mapping[str, int]
) -> Iterator[tuple[Finding, float]]:
    """Each finding with its final score."""
    most = max(files_by_language.values(), default=0)
    before: Counter[str] = Counter()

    def weighted(finding: Finding) -> float:
        share = min(1, 2 * files_by_language.get(finding.language, 0) / max(1, most))
        return finding.score * (_LEAST_LANGUAGE_WEIGHT + (1 - _LEAST_LANGUAGE_WEIGHT) * share)

    for score, _, finding in sorted((-weighted(each), each.key, each) for each in findings):
        yield finding, -score * _REPEAT_PENALTY ** before[finding.family]
        before[finding.family] += 1

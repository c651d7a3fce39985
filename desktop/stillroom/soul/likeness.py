"""Whether two claims agree or conflict. In doubt they do neither."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, combinations
from math import sqrt

from stillroom.memory.vocabulary import OPPOSITES, RIVALS
from stillroom.soul.claims import Claim, Terms
from stillroom.soul.concept_words import SUBJECTS, concept_of

_LEAST_OVERLAP = 0.57
_LEAST_OVERLAP_OF_A_CHOICE = 0.75
# Among fewer, one word in place of another is most of what a statement says.
_FEWEST_SHARED_TO_SWAP_ONE = 4
# These two bounds keep the work for each claim the same, however many there are.
_MOST_UNDER_A_KEY = 24
_MOST_CANDIDATES = 12

_MORE_RIVALS = ("metric imperial", "formal casual", "composition inheritance", "british american")
_ROWS = (*RIVALS, *OPPOSITES, *(row.split() for row in _MORE_RIVALS))
_ROW_OF = {concept_of(word): f"row {number}" for number, row in enumerate(_ROWS) for word in row}


def overlap(first: Terms, second: Terms) -> float:
    return len(first & second) / sqrt(len(first) * len(second) or 1)


def agree(first: Claim, second: Claim) -> bool:
    return (
        first.is_denied == second.is_denied
        and _are_about_the_same(first, second)
        and not (first.rejected & second.terms or second.rejected & first.terms)
        and not _are_in_reverse(first, second)
    )


def conflict(first: Claim, second: Claim) -> bool:
    if first.is_denied != second.is_denied:
        return _are_about_the_same(first, second) and not _are_in_reverse(first, second)
    if first.is_denied:
        return False
    if _are_in_reverse(first, second):
        return _are_about_the_same(first, second)
    ours, theirs = first.terms - second.terms, second.terms - first.terms
    choices = _rivals(ours, theirs) | (ours & second.rejected) | (theirs & first.rejected)
    if first.rejected & theirs and _is_chosen(first.rejected, second):
        choices |= first.core
    if second.rejected & ours and _is_chosen(second.rejected, first):
        choices |= second.core
    # Tabs in Go and spaces in Python can both be had.
    return bool(choices) and not (ours - choices and theirs - choices)


class Neighbours:
    """Finds the few claims that are worth comparing with one. The first to be added come first."""

    def __init__(self) -> None:
        self._numbers: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)

    def add(self, number: int, claim: Claim) -> None:
        for key in _keys(claim):
            numbers = self._numbers[key]
            if len(numbers) < _MOST_UNDER_A_KEY:
                numbers.append(number)

    def of(self, claim: Claim) -> list[int]:
        shared = Counter(chain.from_iterable(self._numbers.get(key, ()) for key in _keys(claim)))
        return sorted(sorted(shared), key=shared.__getitem__, reverse=True)[:_MOST_CANDIDATES]


def _keys(claim: Claim) -> Iterator[tuple[str, ...]]:
    terms = sorted({_ROW_OF.get(term, term) for term in claim.terms})
    yield ("all", *terms)
    yield from combinations(terms, 2)
    yield from {(_ROW_OF.get(term, term),) for term in _lead(claim) | claim.rejected}


def _are_about_the_same(first: Claim, second: Claim) -> bool:
    shared = first.terms & second.terms
    ours, theirs = first.terms - shared, second.terms - shared
    if not (ours or theirs):
        return len(shared) > 1 or bool(first.earlier) == bool(second.earlier)
    if overlap(first.terms, second.terms) < _LEAST_OVERLAP or first.core.isdisjoint(second.core):
        return False
    if len(shared) == 1:
        # "Use pnpm" is "use pnpm for installs", but "ask" is not "ask before deleting".
        return _lead(first) == _lead(second) and bool(first.earlier) == bool(second.earlier)
    if not (ours and theirs):
        return True
    if len(ours) == len(theirs) == 1 and len(shared) < _FEWEST_SHARED_TO_SWAP_ONE:
        return False
    differ_in_subject = ours & SUBJECTS and theirs & SUBJECTS
    differ_in_number = all(any(term[0].isdigit() for term in side) for side in (ours, theirs))
    return not (differ_in_subject or differ_in_number or _rivals(ours, theirs))


def _is_chosen(rejected: Terms, claim: Claim) -> bool:
    """A docstring on every function is no choice of functions over classes."""
    return overlap(rejected, claim.core) > _LEAST_OVERLAP_OF_A_CHOICE or not claim.core - rejected


def _lead(claim: Claim) -> Terms:
    return claim.earlier or claim.core


def _are_in_reverse(first: Claim, second: Claim) -> bool:
    return bool(
        first.earlier & (second.terms - second.earlier)
        and second.earlier & (first.terms - first.earlier)
    )


def _rivals(ours: Terms, theirs: Terms) -> Terms:
    rows = {_ROW_OF.get(term) for term in ours} & {_ROW_OF.get(term) for term in theirs} - {None}
    return frozenset(term for term in ours | theirs if _ROW_OF.get(term) in rows)

"""Calls that always come together: what one starts, the same function ends."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.callees import Callee, callees
from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus, Occurrence, files_of
from stillroom.mining.customs import ENDING_WORDS, OPPOSITES, VAGUE_WORDS
from stillroom.mining.names import Name, words_of
from stillroom.mining.snippets import SNIPPETS

# Without names that say so, only a pair that is this widespread is more than chance.
_MIN_FILES_FOR_ANY_PAIR = 10
# Nor may the second call be common elsewhere.
_MIN_SHARE_OF_PARTNER = 0.8
# Without one of these, what a builder was told has no effect.
_BUILDER_ENDINGS = ("build", "execute", "run", "send")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    by_method = corpus.index("call", "method")
    openers = [
        Callee("method", method, sites)
        for method, sites in by_method.items()
        if method.lower() in ("lock", "acquire", "begin") and len(sites) >= MIN_SITES
    ]
    for callee in (*callees(corpus, corpus.each("call")), *openers):
        functions = _functions(callee.sites)
        if len(functions) < MIN_SITES:
            continue
        counts = Counter(method for _, methods in functions for method in methods)
        del counts[callee.sites[0].fact["method"]]
        for partner, count in counts.items():
            is_habit = count >= MIN_SHARE * len(functions)
            if is_habit and (interest := _interest(corpus, callee, partner, count)):
                yield _candidate(corpus, callee, partner, interest)


def _functions(calls: list[Occurrence]) -> set[tuple[str, tuple[str, ...]]]:
    """What each function that holds one of the calls has in all. Copies in one file count once."""
    # The calls of one function share their tuple, which is slow to hash.
    shared = {
        id(fact["beside"]): (path, fact["beside"]) for path, fact in calls if "inside" in fact
    }
    return set(shared.values())


def _interest(corpus: Corpus, callee: Callee, partner: str, together: int) -> float:
    method = callee.sites[0].fact["method"]
    first, second = words_of(method), words_of(partner)
    is_own = bool(corpus.defined("function", partner))
    if not first or not second:
        return 0
    if _are_opposites(first, second):
        return 0.95 if is_own and len(first) > 1 else 0.4
    partners = corpus.index("call", "method")[partner]
    if sum(_follows(site, partner) for site in callee.sites) < MIN_SHARE * len(callee.sites):
        return 0
    is_own_callee = corpus.defined("function", method) or corpus.defined("class", method)
    is_tied = together >= _MIN_SHARE_OF_PARTNER * len(_functions(partners))
    if second[0] in ENDING_WORDS and is_tied:
        return 0.85 if is_own and is_own_callee else 0.4
    is_widespread = len(files_of(callee.sites)) >= _MIN_FILES_FOR_ANY_PAIR
    if partner in _BUILDER_ENDINGS and is_own and is_own_callee and is_tied and is_widespread:
        return 0.6
    is_product = all(map(corpus.is_product, callee.sites))
    is_action = len(second) > 1 and second[0] not in VAGUE_WORDS
    is_telling = is_own and corpus.defined("function", method) and is_action and is_product
    return 0.45 if is_telling and is_tied and is_widespread else 0


def _follows(site: Occurrence, partner: str) -> bool:
    """`beside` is in the order of first use."""
    beside = site.fact["beside"]
    return partner not in beside or beside.index(partner) > beside.index(site.fact["method"])


def _are_opposites(first: list[str], second: list[str]) -> bool:
    differing = [pair for pair in zip(first, second, strict=False) if pair[0] != pair[1]]
    if len(first) != len(second) or len(differing) != 1:
        return False
    opening, closing = differing[0]
    return closing in OPPOSITES.get(opening, ()) or closing == f"un{opening}"


def _candidate(corpus: Corpus, callee: Callee, partner: str, interest: float) -> Candidate:
    write, shown = SNIPPETS[corpus.language], callee.shown
    return Candidate(
        key=f"pair:{callee.sites[0].fact['method']}",
        noun="calls",
        interest=interest,
        title=f"Follow {shown} with {partner}",
        when=f"Using `{shown}`",
        do=f"Call `{partner}` in the same function.",
        dont=f"Leave `{partner}` out, or to a caller.",
        why=f"The project's functions that use `{shown}` also call `{partner}`.",
        asks=f"calls {partner}",
        check={
            "each": "call",
            "where": callee.where,
            "require": {"beside": partner},
            "passes": write.calls(callee.name, Name.method(partner)),
            "fails": write.calls(callee.name),
        },
    )

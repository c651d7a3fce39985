"""What all the functions of a family call, and few others do."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from stillroom.mining.candidate import MIN_SHARE, Candidate, listed, quoted
from stillroom.mining.corpus import Corpus
from stillroom.mining.customs import VAGUE_WORDS
from stillroom.mining.families import Family, function_families, marked_families, namesakes
from stillroom.mining.names import words_of

# Of all the functions that make the call, so many are members. Otherwise it is merely common.
_MIN_SHARE_OF_CALLERS = 0.5
_MIN_MEMBERS = 8
_MAX_DUTIES = 3
_MIN_SHARE_TOGETHER = 0.98
_WITHOUT_INHERITANCE = ("go", "rust")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    callers = Counter(name for _, fact in corpus.each("function") for name in fact.get("calls", ()))
    families = (
        *namesakes(corpus),
        *function_families(corpus),
        *marked_families(corpus, "function"),
    )
    for family in families:
        if not family.applies_to and (names := _duties(corpus, family, callers)):
            yield _candidate(corpus, family, names)


def _duties(corpus: Corpus, family: Family, callers: Counter[str]) -> list[str]:
    """The commonest call, and any that hardly a member with that one lacks."""
    bodies = [fact.get("calls", ()) for _, fact in family.members]
    least = max(_MIN_MEMBERS, MIN_SHARE * len(bodies))
    duties: list[str] = []
    for name, count in Counter(chain.from_iterable(bodies)).most_common():
        if count < least or len(duties) == _MAX_DUTIES:
            break
        together = [calls for calls in bodies if name in calls]
        is_theirs = count >= _MIN_SHARE_OF_CALLERS * callers[name]
        is_own = is_theirs and corpus.defined("function", name)
        if is_own and len(together) >= least and _is_telling(corpus, family, name):
            least = max(least, _MIN_SHARE_TOGETHER * len(together))
            duties, bodies = [*duties, name], together
    return duties


def _is_telling(corpus: Corpus, family: Family, name: str) -> bool:
    """That `compile` calls `compileQuery` is its job, which nobody needs to be told."""
    words, job = set(words_of(name)), set(words_of(family.where.get("name", "")))
    if name == family.sample:
        return corpus.language not in _WITHOUT_INHERITANCE
    return len(words) > 1 and not words & (job - VAGUE_WORDS)


def _candidate(corpus: Corpus, family: Family, names: list[str]) -> Candidate:
    is_inherited = names == [family.sample]
    shown = f"the inherited {family.sample}" if is_inherited else listed(names)
    members = family.description.removeprefix("the ")
    return Candidate(
        key=f"calls:{family.key}",
        noun="functions",
        interest=family.interest * (0.6 if is_inherited else 0.95),
        title=f"Call {shown} in {family.description}",
        when=f"Adding to the {members}",
        do=f"Call {quoted(names)} in it.",
        dont=f"Do the work of {quoted(names, 'or')} by hand, or leave it out.",
        why=f"The others call {quoted(names)}, and one that does not would behave differently.",
        asks=f"calls {names[0]}",
        check={
            "each": "function",
            # One with no calls at all is a declaration, or a stub.
            "where": {**family.where, "calls": {"matches": "."}},
            "require": {"calls": names},
            "message": f"Call {quoted(names)}, as the other {members} do.",
            "passes": family.example(corpus.language, calling=names),
            "fails": family.example(corpus.language, calling=["other"]),
        },
    )

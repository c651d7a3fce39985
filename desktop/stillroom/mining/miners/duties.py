"""What all the functions of a family call, and few others do."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SHARE, Candidate
from stillroom.mining.corpus import Corpus
from stillroom.mining.customs import VAGUE_WORDS
from stillroom.mining.families import Family, function_families, marked_families, namesakes
from stillroom.mining.names import words_of

# Of all the functions that make the call, so many are members. Otherwise it is merely common.
_MIN_SHARE_OF_CALLERS = 0.5
_MIN_MEMBERS = 8


def propose(corpus: Corpus) -> Iterator[Candidate]:
    callers = Counter(name for _, fact in corpus.each("function") for name in fact.get("calls", ()))
    families = (
        *namesakes(corpus),
        *function_families(corpus),
        *marked_families(corpus, "function"),
    )
    for family in families:
        counts = Counter(name for _, fact in family.members for name in fact.get("calls", ()))
        for name, count in counts.most_common():
            if count < max(_MIN_MEMBERS, MIN_SHARE * len(family.members)):
                break
            is_theirs = count >= _MIN_SHARE_OF_CALLERS * callers[name]
            if is_theirs and corpus.defined("function", name) and _is_telling(family, name):
                yield _candidate(corpus, family, name)


def _is_telling(family: Family, name: str) -> bool:
    """That `compile` calls `compileQuery` is its job, which nobody needs to be told."""
    words, job = set(words_of(name)), set(words_of(family.where.get("name", "")))
    return name == family.sample or (len(words) > 1 and not words & (job - VAGUE_WORDS))


def _candidate(corpus: Corpus, family: Family, name: str) -> Candidate:
    is_inherited = name == family.sample
    shown = f"the inherited {name}" if is_inherited else name
    return Candidate(
        key=f"calls:{family.key}:{name}",
        noun="functions",
        interest=family.interest * (0.6 if is_inherited else 0.95),
        title=f"Call {shown} in {family.description}",
        when=f"Adding to the {family.description.removeprefix('the ')}",
        do=f"Call `{name}` in it.",
        dont=f"Do the work of `{name}` by hand, or leave it out.",
        why=f"The others call `{name}`, and one that does not would behave differently.",
        applies_to=family.applies_to,
        asks=f"calls {name}",
        check={
            "each": "function",
            # One with no calls at all is a declaration, or a stub.
            "where": {**family.where, "calls": {"matches": "."}},
            "require": {"calls": name},
            "message": f"Call `{name}`, as the other {family.description.removeprefix('the ')} do.",
            "passes": family.example(corpus.language, holding=name),
            "fails": family.example(corpus.language, holding="other"),
        },
    )

"""The project raises errors of its own, not the language's plain ones."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SITES, Candidate, listed, quoted
from stillroom.mining.catalogue import catalogue
from stillroom.mining.corpus import Corpus
from stillroom.mining.names import Name, last_name
from stillroom.mining.snippets import SNIPPETS

_NAMED = 3
# The rest pass too, but are not counted.
_LISTED = 12


def propose(corpus: Corpus) -> Iterator[Candidate]:
    plain = catalogue(corpus.language).plain_errors
    raised = [Name.of(fact) for _, fact in corpus.product("raise") if "name" in fact]
    own = Counter(name for name in raised if corpus.defined("class", name.resolved))
    for name in [name for name in own if name.resolved in plain]:
        del own[name]
    if not plain or own.total() < MIN_SITES:
        return
    # A project that raises ValueError for bad arguments may still never raise a bare Exception.
    yield _candidate(corpus, own, plain, 0.9)
    yield _candidate(corpus, own, plain[:1], 0.35 if corpus.language == "python" else 0.7)


def _candidate(corpus: Corpus, own: Counter[Name], plain: list[str], interest: float) -> Candidate:
    write = SNIPPETS[corpus.language]
    names = list(dict.fromkeys(last_name(name.resolved) for name, _ in own.most_common()))
    verb = "Raise" if corpus.language == "python" else "Throw"
    ours = names[0] if len(names) == 1 else "the project's own errors"
    usual = [name.resolved for name, _ in own.most_common(_LISTED)]
    return Candidate(
        key="errors:own",
        noun="errors",
        interest=interest,
        title=f"{verb} {ours}, not {listed(plain[:_NAMED], 'or')}",
        when="Reporting a failure",
        do=f"{verb} an error that the project defines, such as {quoted(names[:_NAMED], 'or')}.",
        dont=f"{verb} a plain {quoted(plain, 'or')}.",
        why="Callers can then tell the project's failures from bugs, and catch only those.",
        is_preference=True,
        enforced_by=("ruff TRY002",) if len(plain) == 1 and verb == "Raise" else (),
        check={
            "each": "raise",
            "tests": "skip",
            "where": {"name": [*plain, *usual]},
            "require": {"name": {"not": plain}},
            "passes": write.raises(own.most_common(1)[0][0]),
            "fails": write.raises(Name.plain(plain[0])),
        },
    )

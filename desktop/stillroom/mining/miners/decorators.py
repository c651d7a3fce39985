"""The decorator that all members of a family have, or that always comes with another one."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, listed, quoted
from stillroom.mining.corpus import Corpus
from stillroom.mining.customs import PLAIN_DECORATORS
from stillroom.mining.families import Family, class_families, function_families, marked_families
from stillroom.mining.names import Name, last_name
from stillroom.mining.snippets import SNIPPETS

_MAX_CONSIDERED = 10


def propose(corpus: Corpus) -> Iterator[Candidate]:
    for kind, families in (("class", class_families), ("function", function_families)):
        if corpus.index(kind, "decorators"):
            for family in (*families(corpus), *marked_families(corpus, kind)):
                if decorators := _shared_decorators(family):
                    yield _candidate(corpus, family, decorators)


def _shared_decorators(family: Family) -> list[Name]:
    """Those that nearly all members have together."""
    carried = [set(fact.get("decorators", ())) for _, fact in family.members]
    counts = Counter(name for _, fact in family.members for name in fact.get("decorators", ()))
    shared: list[str] = []
    for name, _ in counts.most_common(_MAX_CONSIDERED):
        is_news = last_name(name) not in PLAIN_DECORATORS and name not in family.where.values()
        together = sum(names.issuperset([*shared, name]) for names in carried)
        if is_news and together >= max(MIN_SITES, MIN_SHARE * len(carried)):
            shared.append(name)
    return [family.spelling("decorators", name) for name in shared]


def _candidate(corpus: Corpus, family: Family, decorators: list[Name]) -> Candidate:
    template = SNIPPETS[corpus.language].decorator
    bases = {base for _, fact in family.members for base in fact.get("bases", ())}
    derived = [name.written for name in decorators if name.resolved in bases]
    others = [name.written for name in decorators if name.resolved not in bases]
    marks = [*others, *([f"derive({', '.join(derived)})"] if derived else [])]
    shown = [template.format(name=mark).strip() for mark in marks]
    required = [name.resolved for name in decorators]
    # Two decorators that always come together are one convention, from whichever side.
    mark = family.where.get("decorators")
    subject = "+".join(sorted([mark, *required])) if mark else family.key
    return Candidate(
        key=f"decorator:{subject}",
        noun="classes" if family.kind == "class" else "functions",
        interest=family.interest,
        title=f"Put {listed(shown)} on {family.description}",
        when=f"Adding to the {family.description.removeprefix('the ')}",
        do=f"Mark it with {quoted(shown)}.",
        dont="Leave that out.",
        why=f"The others have {quoted(shown)}, and one without would behave differently.",
        applies_to=family.applies_to,
        asks=f"marked {min(required)}",
        check={
            "each": family.kind,
            "where": family.where,
            "require": {"decorators": required},
            "message": f"Put {quoted(shown)} on {family.description}.",
            "passes": family.example(corpus.language, decorators),
            "fails": family.example(corpus.language),
        },
    )

"""The decorator that all members of a family have, or that always comes with another one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, commonest
from stillroom.mining.corpus import Corpus, Occurrence, group_by, last_name
from stillroom.mining.customs import PLAIN_BASES, PLAIN_DECORATORS
from stillroom.mining.families import Family, class_families, function_families
from stillroom.mining.snippets import SNIPPETS, Name

_PLURALS = {"class": "classes", "function": "functions"}


def propose(corpus: Corpus) -> Iterator[Candidate]:
    if not any("decorators" in fact for kind in _PLURALS for _, fact in corpus.each(kind)):
        return
    for kind, families in (("class", class_families), ("function", function_families)):
        for family in (*families(corpus), *_marked_families(corpus, kind)):
            for decorator in _shared_decorators(family):
                yield _candidate(corpus, kind, family, decorator)


def _marked_families(corpus: Corpus, kind: str) -> Iterator[Family]:
    """Definitions that share a base or a decorator. In tests, that is mostly copied set-up."""
    product = [site for site in corpus.each(kind) if site.path not in corpus.tests]
    for field in ("bases", "decorators"):
        for name, members in _by_values(product, field).items():
            if len(members) >= MIN_SITES and last_name(name) not in PLAIN_BASES | PLAIN_DECORATORS:
                written = _spelling(members, field, name).written
                nouns = _PLURALS[kind]
                text = f"subclasses of {written}" if field == "bases" else f"@{written} {nouns}"
                yield Family(f"{field}:{name}", text, members, {field: name}, "Example", 0.75)


def _by_values(sites: list[Occurrence], field: str) -> dict[str, list[Occurrence]]:
    return group_by(sites, lambda site: site.fact.get(field, ()))


def _spelling(members: Sequence[Occurrence], field: str, resolved: str) -> Name:
    names = (name for _, fact in members for name in Name.all_in(fact, field))
    return commonest(name for name in names if name.resolved == resolved)


def _shared_decorators(family: Family) -> Iterator[Name]:
    counts = Counter(
        name for _, fact in family.members for name in dict.fromkeys(fact.get("decorators", ()))
    )
    for name, count in counts.items():
        is_news = last_name(name) not in PLAIN_DECORATORS and name != family.where.get("decorators")
        if is_news and count >= max(MIN_SITES, MIN_SHARE * len(family.members)):
            yield _spelling(family.members, "decorators", name)


def _candidate(corpus: Corpus, kind: str, family: Family, decorator: Name) -> Candidate:
    write = SNIPPETS[corpus.language]
    bases, marks = (
        [_spelling(family.members, field, family.where[field])] if field in family.where else []
        for field in ("bases", "decorators")
    )

    def example(decorators: list[Name]) -> str:
        written = [name.written for name in decorators]
        if kind == "class":
            code = write.define_class(family.sample, bases[0].written if bases else "", written)
        else:
            is_method = family.where.get("inside") == "class"
            owner = family.where.get("class", ["Example"])[0] if is_method else ""
            code = write.define_function(
                family.sample, written, owner, is_async="async" in family.where
            )
        return write.using([*bases, *decorators], code)

    # Two decorators that always come together are one convention, from whichever side.
    pair = sorted(name.resolved for name in (*marks, decorator))
    return Candidate(
        key=f"decorator:{'+'.join(pair)}" + ("" if marks else f":{family.key}"),
        noun=_PLURALS[kind],
        interest=family.interest,
        title=f"Put @{decorator.written} on {family.description}",
        when=f"Adding to the {family.description.removeprefix('the ')}",
        do=f"Decorate it with `@{decorator.written}`.",
        dont="Leave the decorator out.",
        why=f"The others have `@{decorator.written}`, and one without it would behave differently.",
        applies_to=family.applies_to,
        check={
            "each": kind,
            "where": family.where,
            "require": {"decorators": decorator.resolved},
            "passes": example([*marks, decorator]),
            "fails": example(marks),
        },
    )

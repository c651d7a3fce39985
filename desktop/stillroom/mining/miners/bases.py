"""The base class that a family of classes shares, directly or through other classes."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, commonest
from stillroom.mining.corpus import Corpus, Occurrence, last_name
from stillroom.mining.customs import PLAIN_BASES
from stillroom.mining.families import Family, class_families
from stillroom.mining.snippets import SNIPPETS, Name

# A check sees a class's direct bases only. Past this many ways to the root, it is unreadable.
_MAX_BASES = 8


class _Lineage:
    """Knows classes by their last name, so that a re-export is the class that it exports."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._ancestors: dict[str, frozenset[str]] = {}

    def of(self, base: str) -> frozenset[str]:
        """A base with all that it extends in this project."""
        if base not in self._ancestors:
            # Set first, so that a class named after its own base ends the descent.
            self._ancestors[base] = frozenset([last_name(base)])
            for _, fact in self._definitions(base):
                self._ancestors[base] = self._ancestors[base].union(
                    *map(self.of, fact.get("bases", ()))
                )
        return self._ancestors[base]

    def _definitions(self, base: str) -> list[Occurrence]:
        corpus = self._corpus
        found = corpus.defined("class", base) if corpus.is_own(base) or "." not in base else []
        module = base.rpartition(".")[0].replace(".", "/")
        near = [each for each in found if corpus.module_paths[each.path].startswith(module)]
        return (near or found)[:1]


def propose(corpus: Corpus) -> Iterator[Candidate]:
    lineage = _Lineage(corpus)
    for family in class_families(corpus):
        members = [site for site in family.members if site.path not in corpus.tests]
        # Other classes in tests are sample data, whose names mean nothing.
        members = family.members if family.key in ("*Test", "*Tests") else members
        if root := _shared_root(members, lineage):
            yield from _candidates(corpus, family, root, lineage)


def _shared_root(members: list[Occurrence], lineage: _Lineage) -> str:
    """The most specific class that nearly all members extend."""
    counts: Counter[str] = Counter()
    depths: dict[str, int] = {}
    for _, fact in members:
        bases = fact.get("bases", ())
        counts.update(sorted({name for base in bases for name in lineage.of(base)}))
        depths.update({last_name(base): len(lineage.of(base)) for base in bases})
    names = Counter(fact["name"] for _, fact in members)
    shared = [
        name
        for name, count in counts.items()
        if name in depths
        and name not in PLAIN_BASES
        and count >= max(MIN_SITES, MIN_SHARE * (len(members) - bool(names[name])))
    ]
    return max(shared, key=lambda name: (depths[name], counts[name]), default="")


def _candidates(
    corpus: Corpus, family: Family, root: str, lineage: _Lineage
) -> Iterator[Candidate]:
    used = [
        name
        for _, fact in family.members
        for name in Name.all_in(fact, "bases")
        if root in lineage.of(name.resolved)
    ]
    base = commonest(name for name in used if last_name(name.resolved) == root)
    allowed = _allowed_bases(corpus, family, root, {name.resolved for name in used})
    if len(allowed) > _MAX_BASES:
        return
    write = SNIPPETS[corpus.language]
    verb = "Embed" if corpus.language == "go" else "Extend"
    others = ", directly or through one of its subclasses" if len(allowed) > 1 else ""
    is_own_root = any(fact["name"] == root for _, fact in family.members)
    yield Candidate(
        key=f"base:{family.key}",
        noun="types" if corpus.language == "go" else "classes",
        interest=family.interest,
        title=f"Embed {root} in {family.description}"
        if corpus.language == "go"
        else f"Derive {family.description} from {root}",
        when=f"Adding to the {family.description}",
        do=f"{verb} `{base.resolved}`{others}.",
        dont="Start such a class from nothing, or from an unrelated base.",
        why=f"These classes share the behaviour of `{root}`, and callers can treat them alike.",
        applies_to=family.applies_to,
        asks=root,
        check={
            "each": "class",
            "where": family.where,
            "unless": {"name": root} if is_own_root else None,
            "require": {"bases": {"any": allowed}},
            "passes": write.using([base], write.define_class(family.sample, base.written)),
            "fails": write.define_class(family.sample),
        },
    )


def _allowed_bases(corpus: Corpus, family: Family, root: str, used: set[str]) -> list[str]:
    """The bases in use. Extending another member of a family named alike is always allowed."""
    suffix = family.key[1:] if family.key.startswith("*") else ""
    allowed = {name for name in used if last_name(name) == root or not name.endswith(suffix or "/")}
    # Any member may be extended next, whether or not one has been so far.
    if suffix and corpus.language != "go":
        modules = {
            corpus.module_paths[path] for path, _ in family.members if path not in corpus.tests
        }
        modules = modules or {corpus.module_paths[path] for path, _ in family.members}
        separator = "." if corpus.language == "python" else "/"
        starts = {m.partition("/")[0] + (separator if "/" in m else ".") for m in modules}
        allowed |= {f"{start}*{suffix}" for start in (starts if len(starts) == 1 else ["*."])}
    allowed |= {name for name in used if not corpus.is_own(name)}
    return sorted(allowed)

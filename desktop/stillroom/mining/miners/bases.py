"""The base class that a family of classes shares, directly or through other classes."""

import re
from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, commonest
from stillroom.mining.corpus import Corpus, Occurrence
from stillroom.mining.customs import PLAIN_BASES
from stillroom.mining.families import Family, class_families, class_nouns
from stillroom.mining.names import Name, last_name
from stillroom.mining.snippets import SNIPPETS

# A check sees a class's direct bases only. Past this many ways to the root, it is unreadable.
_MAX_BASES = 8
_MAX_PACKAGES = 2
_OF_TESTS = ("*Test", "*Tests")
# If some members have other ancestors, the shared name or folder may be partly chance.
_LOOSE_FAMILY = 0.85
# That a `*Handler` extends `Handler` is what anyone would guess.
_EXPECTED = 0.7
_INTERFACE_WORDING = ("Implement", "Implement {root} in {family}")
_WORDING = {
    "go": ("Embed", "Embed {root} in {family}"),
    "rust": ("Implement", "Implement {root} for {family}"),
}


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
        members = [site for site in family.members if corpus.is_product(site)]
        # Other classes in tests are sample data, whose names mean nothing.
        members = family.members if family.key in _OF_TESTS else members
        if root := _shared_root(members, lineage):
            yield from _candidates(corpus, family, root, lineage)


def _shared_root(members: list[Occurrence], lineage: _Lineage) -> str:
    """The most specific class that nearly all members extend."""
    counts: Counter[str] = Counter()
    depths: dict[str, int] = {}
    for _, fact in members:
        # What a Rust type derives is among its decorators too, and makes a card there.
        bases = [each for each in fact.get("bases", ()) if each not in fact.get("decorators", ())]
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
    verb, title = _WORDING.get(corpus.language, ("Extend", "Derive {family} from {root}"))
    if corpus.language == "typescript" and not corpus.defined("class", root):
        # Interfaces are not among the facts.
        is_interface = corpus.is_own(base.resolved)
        verb, title = _INTERFACE_WORDING if is_interface else (verb, title)
    usual = commonest(used)
    has_strangers = any(
        fact["name"] != root and not any(root in lineage.of(each) for each in fact.get("bases", ()))
        for _, fact in filter(corpus.is_product, family.members)
    )
    others = ", directly or through one of its subclasses" if len(allowed) > 1 else ""
    if last_name(usual.resolved) != root:
        others += f", most often `{usual.written}`"
    is_named_after = family.where.get("name") == f"*{root}"
    is_own_root = any(fact["name"] == root for _, fact in family.members)
    yield Candidate(
        key=f"base:{family.key}",
        noun=class_nouns(corpus.language),
        interest=family.interest
        * (_EXPECTED if is_named_after else _LOOSE_FAMILY if has_strangers else 1),
        title=title.format(family=family.description, root=root),
        when=f"Adding to the {family.description}",
        do=f"{verb} `{base.resolved if corpus.language == 'python' else root}`{others}.",
        dont="Start such a class from nothing, or from an unrelated base.",
        why=f"These classes share the behaviour of `{root}`, and callers can treat them alike.",
        applies_to=family.applies_to,
        asks=root,
        check={
            "each": "class",
            "tests": "include" if family.key in _OF_TESTS else "skip",
            "where": family.where,
            "unless": {"name": root} if is_own_root else None,
            "require": {"bases": {"any": allowed}},
            "passes": write.using([base], write.define_class(family.sample, base.written)),
            "fails": write.define_class(family.sample),
        },
    )


def _allowed_bases(corpus: Corpus, family: Family, root: str, used: set[str]) -> list[str]:
    """The bases in use. In a family named alike, any member may also be extended next."""
    if "name" not in family.where or corpus.language in _WORDING:
        return sorted(used)
    ending = family.key
    if corpus.language not in ("python", "javascript", "typescript"):
        # A name from the same package is not resolved, so it cannot be told from a library's.
        return sorted({name for name in used if not name.endswith(ending[1:])} | {ending})
    relatives = {name for name in used if name.endswith(ending[1:]) and corpus.is_own(name)}
    homes = {f"{corpus.module_paths[p]}." for p, _ in filter(corpus.is_product, family.members)}
    separator = "." if corpus.language == "python" else "/"
    packages = {_package(name.replace("/", separator)) for name in relatives | homes}
    # `*.` still tells a class of some module from a built-in one, such as ValueError.
    starts = packages if len(packages) <= _MAX_PACKAGES else {"*."}
    roots = {name for name in used if last_name(name) == root}
    return sorted((used - relatives) | roots | {start + ending for start in starts})


def _package(name: str) -> str:
    """A name up to and including its first separator."""
    return re.split(r"(?<=[./])", name, maxsplit=1)[0]

"""Groups of definitions that a reader would see as belonging together."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from stillroom.mining.candidate import MIN_SITES, commonest, listed
from stillroom.mining.corpus import Corpus, Occurrence, files_of, group_by
from stillroom.mining.customs import COMMON_MARKS, PLAIN_BASES, PLAIN_DECORATORS
from stillroom.mining.names import Name, last_name
from stillroom.mining.roles import folder_pattern
from stillroom.mining.snippets import SNIPPETS

_LAST_WORD = re.compile(r"[A-Z][a-z]{2,}$")
_FIRST_WORD = re.compile(r"[a-z]{2,}_|[A-Za-z][a-z]+(?=[A-Z])")
# Sharing a folder is a weaker tie than sharing a name.
_MIN_MEMBERS_IN_FOLDER = 6
# Methods of this few classes say nothing of other classes.
_MAX_OWNERS = 4


@dataclass(frozen=True)
class Family:
    """`where` and `applies_to` select the members. `sample` is a name that a new one could have."""

    kind: str
    key: str
    description: str
    members: list[Occurrence]
    where: Mapping[str, Any]
    sample: str
    interest: float
    applies_to: tuple[str, ...] = ()

    def spelling(self, field: str, resolved: str) -> Name:
        """How members usually write one of their bases or decorators."""
        names = (name for _, fact in self.members for name in Name.all_in(fact, field))
        return commonest(name for name in names if name.resolved == resolved)

    def example(
        self,
        language: str,
        decorators: Sequence[Name] = (),
        holding: str = "",
        calling: Sequence[str] = (),
    ) -> str:
        """A new member: a class `holding` some definitions, or a function `calling` some names."""
        write = SNIPPETS[language]
        bases, marks = (
            [self.spelling(field, self.where[field])] if field in self.where else []
            for field in ("bases", "decorators")
        )
        written = [name.written for name in (*marks, *decorators)]
        if self.kind == "class":
            code = write.define_class(
                self.sample, bases[0].written if bases else "", written, holding
            )
        else:
            is_method = "class" in self.members[0].fact.get("inside", ())
            code = write.define_function(
                self.sample,
                written,
                is_method=is_method,
                is_async="async" in self.where,
                calling=calling,
            )
            if is_method:
                code = write.define_class(self.where.get("class", ["Example"])[0], members=code)
        return write.using([*bases, *marks, *decorators], code)


def class_nouns(language: str) -> str:
    return "types" if language in ("go", "rust", "swift") else "classes"


def class_families(corpus: Corpus) -> Iterator[Family]:
    classes = [site for site in corpus.each("class") if _is_named_outside_functions(site)]
    nouns = class_nouns(corpus.language)
    for word, members in group_by(classes, lambda s: _LAST_WORD.findall(s.fact["name"])).items():
        if len(members) >= MIN_SITES:
            ending = shared_ending([fact["name"] for _, fact in members])
            where = {"name": f"*{ending}", "inside": {"not": "function"}}
            text, sample = f"*{ending} {nouns}", f"Example{ending}"
            yield Family("class", f"*{word}", text, members, where, sample, 0.85)
    yield from _by_folder(corpus, "class", nouns, "Example")


def function_families(corpus: Corpus) -> Iterator[Family]:
    functions = [site for site in corpus.each("function") if _is_named_outside_functions(site)]

    def kinds(site: Occurrence) -> Iterator[tuple[str, bool]]:
        if match := _FIRST_WORD.match(site.fact["name"]):
            yield match.group(), False
            if "async" in site.fact:
                yield match.group(), True

    for (prefix, is_async), members in group_by(functions, kinds).items():
        if len(members) >= MIN_SITES:
            yield _by_prefix(prefix, members, is_async=is_async)
    yield from _by_folder(corpus, "function", "functions", "example")


def marked_families(corpus: Corpus, kind: str) -> Iterator[Family]:
    """Definitions that share a base or a decorator. In tests, that is mostly copied set-up."""
    nouns = class_nouns(corpus.language) if kind == "class" else "functions"
    named = [site for site in corpus.product(kind) if "name" in site.fact]
    for field in ("bases", "decorators"):
        for name, members in _by_values(named, field).items():
            if len(members) >= MIN_SITES and _makes_kin(name, members):
                relation = "subclasses" if nouns == "classes" else "implementations"
                text = f"{relation} of {last_name(name)}"
                if field == "decorators":
                    text = f"{nouns} marked {last_name(name)}"
                yield Family(kind, f"{field}:{name}", text, members, {field: name}, "Example", 0.75)


def namesakes(corpus: Corpus) -> Iterator[Family]:
    """Functions of one name in many files: the project's own kind of interface."""
    functions = [site for site in corpus.product("function") if _is_named_outside_functions(site)]
    for name, members in group_by(functions, lambda site: [site.fact["name"]]).items():
        if len(files_of(members)) >= MIN_SITES:
            where = {"name": name, "inside": {"not": "function"}}
            noun = "methods" if "class" in members[0].fact else "functions"
            yield Family("function", name, f"{name}() {noun}", members, where, name, 0.8)


def shared_ending(names: list[str]) -> str:
    """The most whole words that all the names end with: `SchemaEditor` says more than `Editor`."""
    starts = (match.start() for match in re.finditer("[A-Z]", names[0]))
    endings = (names[0][start:] for start in starts)
    return next(ending for ending in endings if all(name.endswith(ending) for name in names))


def _by_prefix(prefix: str, members: list[Occurrence], *, is_async: bool) -> Family:
    names = [fact["name"] for _, fact in members]
    # `NewCmd` says more than `New`.
    longer = re.match(rf"{prefix}[A-Z][a-z]+(?=[A-Z])", names[0])
    if longer and all(name.startswith(longer.group()) for name in names):
        prefix = longer.group()
    where: dict[str, Any] = {"name": f"{prefix}*", "inside": {"not": "function"}}
    name = f"{prefix}*"
    if is_async:
        where["async"], name = True, f"async {name}"
    text = f"{name} functions"
    owners = sorted({fact.get("class", "") for _, fact in members})
    if all("class" in fact.get("inside", ()) for _, fact in members):
        where["inside"], text = "class", f"{name} methods"
        if len(owners) <= _MAX_OWNERS and all(owners):
            where["class"], text = owners, f"the {text} of {listed(owners)}"
    sample = f"{prefix}example" if prefix.endswith("_") else f"{prefix}Example"
    return Family("function", name, text, members, where, sample, 0.8 if is_async else 0.85)


def _by_folder(corpus: Corpus, kind: str, nouns: str, sample: str) -> Iterator[Family]:
    public = [
        site
        for site in corpus.product(kind)
        if "exported" in site.fact and "name" in site.fact and "inside" not in site.fact
    ]
    where = {"exported": True, "inside": {"not": ["class", "function"]}}
    sample = sample.capitalize() if corpus.language == "go" else sample
    for folder, members in group_by(public, lambda site: [site.path.rpartition("/")[0]]).items():
        if folder and len(members) >= _MIN_MEMBERS_IN_FOLDER:
            text, scope = f"public {nouns} in {folder}/", (folder_pattern(folder),)
            yield Family(kind, folder, text, members, where, sample, 0.7, scope)


def _makes_kin(mark: str, members: list[Occurrence]) -> bool:
    """Not so what any type may have, such as a trait that Rust derives."""
    is_derived = any(
        mark in fact.get("bases", ()) and mark in fact.get("decorators", ()) for _, fact in members
    )
    return not is_derived and last_name(mark) not in PLAIN_BASES | PLAIN_DECORATORS | COMMON_MARKS


def _by_values(sites: list[Occurrence], field: str) -> dict[str, list[Occurrence]]:
    return group_by(sites, lambda site: dict.fromkeys(site.fact.get(field, ())))


def _is_named_outside_functions(site: Occurrence) -> bool:
    return "name" in site.fact and "function" not in site.fact.get("inside", ())

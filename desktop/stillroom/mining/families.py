"""Groups of definitions that a reader would see as belonging together."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from stillroom.mining.candidate import MIN_SITES, listed
from stillroom.mining.corpus import Corpus, Occurrence, group_by
from stillroom.mining.evidence import folder_pattern

_LAST_WORD = re.compile(r"[A-Z][a-z]{2,}$")
_FIRST_WORD = re.compile(r"[a-z]{2,}_")
# Sharing a folder is a weaker tie than sharing a name.
_MIN_MEMBERS_IN_FOLDER = 6
# Methods of this few classes say nothing of other classes.
_MAX_OWNERS = 4


@dataclass(frozen=True)
class Family:
    """`where` and `applies_to` select the members. `sample` is a name that a new one could have."""

    key: str
    description: str
    members: list[Occurrence]
    where: Mapping[str, Any]
    sample: str
    interest: float
    applies_to: tuple[str, ...] = ()


def class_families(corpus: Corpus) -> Iterator[Family]:
    classes = [site for site in corpus.each("class") if _is_named_outside_functions(site)]
    nouns = "types" if corpus.language == "go" else "classes"
    for word, members in group_by(classes, lambda s: _LAST_WORD.findall(s.fact["name"])).items():
        if len(members) >= MIN_SITES:
            ending = _shared_ending([fact["name"] for _, fact in members])
            where = {"name": f"*{ending}", "inside": {"not": "function"}}
            yield Family(f"*{word}", f"*{ending} {nouns}", members, where, f"Example{ending}", 0.85)
    yield from _by_folder(corpus, classes, nouns, "Example")


def function_families(corpus: Corpus) -> Iterator[Family]:
    functions = [site for site in corpus.each("function") if _is_named_outside_functions(site)]

    def kinds(site: Occurrence) -> Iterator[tuple[str, bool]]:
        if match := _FIRST_WORD.match(site.fact["name"]):
            yield match.group(), False
            if "async" in site.fact:
                yield match.group(), True

    for (prefix, is_async), members in group_by(functions, kinds).items():
        if len(members) >= MIN_SITES:
            where: dict[str, Any] = {"name": f"{prefix}*", "inside": {"not": "function"}}
            name = f"{prefix}*"
            if is_async:
                where["async"], name = True, f"async {name}"
            text = f"{name} functions"
            owners = sorted({fact.get("class", "") for _, fact in members})
            if all(owners):
                where["inside"], text = "class", f"{name} methods"
                if len(owners) <= _MAX_OWNERS:
                    where["class"], text = owners, f"the {text} of {listed(owners)}"
            interest = 0.8 if is_async else 0.85
            yield Family(name, text, members, where, f"{prefix}example", interest)
    yield from _by_folder(corpus, functions, "functions", "example")


def _by_folder(
    corpus: Corpus, definitions: list[Occurrence], nouns: str, sample: str
) -> Iterator[Family]:
    public = [
        site
        for site in definitions
        if "exported" in site.fact and "inside" not in site.fact and site.path not in corpus.tests
    ]
    where = {"exported": True, "inside": {"not": ["class", "function"]}}
    for folder, members in group_by(public, lambda site: [site.path.rpartition("/")[0]]).items():
        if folder and len(members) >= _MIN_MEMBERS_IN_FOLDER:
            description = f"public {nouns} in {folder}/"
            yield Family(
                folder, description, members, where, sample, 0.7, (folder_pattern(folder),)
            )


def _shared_ending(names: list[str]) -> str:
    """The most whole words that all the names end with: `SchemaEditor` says more than `Editor`."""
    starts = (match.start() for match in re.finditer("[A-Z]", names[0]))
    endings = (names[0][start:] for start in starts)
    return next(ending for ending in endings if all(name.endswith(ending) for name in names))


def _is_named_outside_functions(site: Occurrence) -> bool:
    return "name" in site.fact and "function" not in site.fact.get("inside", ())

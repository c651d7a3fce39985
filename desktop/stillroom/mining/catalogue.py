"""What is known of each language and its libraries: `resources/conventions/`, read into records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import yaml

from stillroom.checks.matching import wildcards
from stillroom.checks.pattern import Pattern
from stillroom.core.bundled import bundled
from stillroom.source.reading import EVERYTHING, Demand

_FILES = {
    "javascript": ("javascript",),
    "typescript": ("javascript", "typescript"),
    "java": ("jvm", "java"),
    "kotlin": ("jvm", "kotlin"),
}


@dataclass(frozen=True)
class Choice:
    """Rival ways to do one thing. Exactly one of `imports`, `calls` and `forms` names them."""

    topic: str
    imports: Mapping[str, list[str]] = field(default_factory=dict)
    calls: Mapping[str, list[str]] = field(default_factory=dict)
    # For each form of the `syntax` query's matches: a regular expression, and an example.
    forms: Mapping[str, list[str]] = field(default_factory=dict)
    syntax: str = ""
    # The ways that nearly every project takes, or that are no choice but an oversight.
    usual: list[str] = field(default_factory=list)
    # The ways that most projects take, which are worth less.
    common: list[str] = field(default_factory=list)
    # Whether the ways speak for themselves, so that a title can leave the topic out.
    is_plain: bool = False
    tests: str = "include"
    interest: float = 0.7
    why: str = "One way to do it keeps the code alike, and its dependencies few."
    lint: Mapping[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class RawApi:
    """What a project may put a wrapper around. Such a wrapper is named with `words`."""

    words: list[str]
    modules: list[str] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)

    @cached_property
    def has_call(self) -> Callable[[str], object]:
        return wildcards(self.calls) if self.calls else lambda _: False


@dataclass(frozen=True)
class Catalogue:
    choices: list[Choice]
    # Each holds the fields of a `Candidate`.
    practices: list[dict[str, Any]]
    raw: list[RawApi]
    # The language's own errors that say nothing of the project.
    plain_errors: list[str]
    # The queries that a miner of its own needs, by name.
    queries: Mapping[str, str]


@cache
def catalogue(language: str) -> Catalogue:
    files = (bundled(f"resources/conventions/{n}.yaml") for n in _FILES.get(language, (language,)))
    parts = [yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in files]

    def section(name: str) -> list[Any]:
        return [entry for part in parts for entry in part.get(name, ())]

    return Catalogue(
        [_choice(entry) for entry in section("choices")],
        section("practices"),
        [RawApi(**entry) for entry in section("raw")],
        section("plain_errors"),
        {name: query for part in parts for name, query in part.get("queries", {}).items()},
    )


@cache
def demand_for(language: str) -> Demand:
    """All facts, and the matches of the queries that the language's conventions need."""
    known = catalogue(language)
    queries = [*known.queries.values(), *(choice.syntax for choice in known.choices)]
    queries += [practice["check"].get("query", "") for practice in known.practices]
    needs = (Pattern(query).need() for query in dict.fromkeys(queries) if query)
    return (*EVERYTHING, *(need._replace(located=False) for need in needs))


def _choice(entry: dict[str, Any]) -> Choice:
    """A plain list of rivals stands for each under its own name."""
    for key in ("imports", "calls"):
        if isinstance(entry.get(key), list):
            entry = {**entry, key: {name: [name] for name in entry[key]}}
    return Choice(**entry)

"""Sequences of queries that agents keep repeating, and the pipelines that would stand for them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from stillroom.core.text import one_line
from stillroom.forge.methods import Row
from stillroom.forge.tool import Tool
from stillroom.memory.signal_log import Signal

FEWEST_CONVERSATIONS = 3
LENGTHS = range(2, 6)

_QUERY_TOOLS = ("search", "guard", "project_map")


class Query(NamedTuple):
    tool: str
    asked: str

    def __str__(self) -> str:
        return f'{self.tool} "{self.asked}"' if self.asked else self.tool


class Repeat(NamedTuple):
    queries: tuple[Query, ...]
    conversations: int

    @property
    def links(self) -> set[str]:
        """A digest for each query and the next. Repeats that share one are the same habit."""
        return {_digest(pair) for pair in pairwise(self.queries)}

    def as_tool(self) -> Tool:
        tools = "-".join(dict.fromkeys(query.tool.replace("_", "-") for query in self.queries))
        return Tool.from_spec(
            {
                "name": f"{tools}-{_digest(self.queries)[:6]}",
                "description": ", then ".join(map(str, self.queries))[:500],
                "steps": [step for query in self.queries for step in _steps(query)],
            }
        )


def repeats_in(calls: Iterable[Signal]) -> list[Repeat]:
    """The longest first. Other calls between two queries do not break a sequence."""
    conversations: dict[str, list[Query]] = defaultdict(list)
    for call in calls:
        query = Query(call.fields.get("tool", ""), one_line(call.fields.get("asked", "")))
        # A purge leaves searches without their words.
        if query.tool in _QUERY_TOOLS and query != ("search", ""):
            queries = conversations[call.fields.get("conversation", "")]
            if query not in queries[-1:]:
                queries.append(query)
    counts = Counter(run for queries in conversations.values() for run in set(_runs(queries)))
    repeats = [Repeat(run, count) for run, count in counts.items() if count >= FEWEST_CONVERSATIONS]
    return sorted(repeats, key=lambda each: (-len(each.queries), -each.conversations, each.queries))


def _runs(queries: Sequence[Query]) -> Iterator[tuple[Query, ...]]:
    for length in LENGTHS:
        for start in range(len(queries) - length + 1):
            yield tuple(queries[start : start + length])


def _steps(query: Query) -> list[Row]:
    if query.tool == "search":
        asked = {"query": _literal(query.asked)}
        return [{"from": "recipes.search", "with": asked}, {"from": "memory.search", "with": asked}]
    if query.tool == "guard":
        paths = list(map(_literal, query.asked.split()))
        return [{"from": "guard.findings", "with": {"paths": paths}}]
    return [{"from": "map.modules", "with": {"module": _literal(query.asked)}}]


def _literal(text: str) -> str:
    return f"${text}" if text.startswith("$") else text


def _digest(queries: Iterable[Query]) -> str:
    return sha256(ascii(list(map(tuple, queries))).encode()).hexdigest()[:12]

"""Runs a user's tree-sitter query. This runs only in a parser process, under its deadline."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from tree_sitter import Node, Query, QueryCursor, QueryError
from tree_sitter_language_pack import get_language

from stillroom.source.facts import Fact
from stillroom.source.languages import Language
from stillroom.source.query_syntax import QuerySyntax
from stillroom.source.regexes import compile_regex

# Of matches in progress at one time. Repeated wildcards can make their number explode.
_MATCH_LIMIT = 2000


def node_sites(
    texts: Sequence[str], language: Language, grammar: str, root: Node
) -> list[list[Fact]]:
    """For each query, a fact for each site, or one that holds only the `doubt` of why not.

    The queries share one walk of the tree, which is most of what a query costs.
    """
    query = _compile("\n".join(texts), language, grammar)
    if isinstance(query, str):
        doubt = f"its query is not valid for {language.title}: {query}"
        return [[{"line": 1, "doubt": doubt}] for _ in texts]
    cursor = QueryCursor(query, match_limit=_MATCH_LIMIT)
    owners = _owners(tuple(texts), language, grammar)
    found: list[dict[tuple[int, int], Fact]] = [{} for _ in texts]
    for pattern, captures in cursor.matches(root, _matches_in_re2):
        spans = {
            name: (nodes[0].start_byte, nodes[-1].end_byte) for name, nodes in captures.items()
        }
        if spans:
            name = _site_name(spans)
            line = captures[name][0].start_point.row + 1
            site = {"line": line, "span": spans[name], "groups": spans}
            found[owners[pattern]].setdefault(spans[name], site)
    too_many = {"line": 1, "doubt": "its query can match this file in too many ways"}
    doubts = [too_many] if cursor.did_exceed_match_limit else []
    return [[*(sites[span] for span in sorted(sites)), *doubts] for sites in found]


@lru_cache(maxsize=256)
def _owners(texts: tuple[str, ...], language: Language, grammar: str) -> list[int]:
    """For each pattern of the joined queries, the number of the query that it is part of."""
    queries = (_compile(text, language, grammar) for text in texts)
    return [
        number
        for number, query in enumerate(queries)
        if isinstance(query, Query)
        for _ in range(query.pattern_count)
    ]


def _site_name(spans: Mapping[str, tuple[int, int]]) -> str:
    if "match" in spans:
        return "match"
    return min(spans, key=lambda name: (spans[name][0], -spans[name][1]))


@lru_cache(maxsize=256)
def _compile(text: str, language: Language, grammar: Any) -> Query | str:
    """The query, or why it cannot be used. What only a sister grammar has, cannot match here."""
    own = get_language(grammar)
    names: set[Any] = set(language.grammars.values())
    grammars = [get_language(name) for name in names]

    def may_occur(kind: str) -> bool:
        # A kind that no grammar knows is a mistake, which the compiler should name.
        knowing = [each for each in grammars if each.id_for_node_kind(kind, True)]
        return own in knowing or not knowing

    try:
        return Query(own, QuerySyntax(text).runnable(may_occur))
    except QueryError as error:
        return str(error)


def _matches_in_re2(
    predicate: str, args: list[tuple[str, Any]], pattern_index: int, captures: dict[str, list[Node]]
) -> bool:
    (capture, _), (pattern, _) = args
    search, is_wanted = compile_regex(pattern).search, "NOT-" not in predicate
    answers = (
        bool(search((node.text or b"").replace(b"\r\n", b"\n"))) == is_wanted
        for node in captures.get(capture, ())
    )
    return any(answers) if predicate.startswith("ANY-") else all(answers)

"""What finds the sites of a text check or a query check."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from stillroom.checks.condition import MAX_VALUE_LENGTH, choose, parse_texts
from stillroom.core.errors import FormatError
from stillroom.core.text import one_line
from stillroom.source.query_syntax import QuerySyntax
from stillroom.source.reading import Need
from stillroom.source.regexes import compile_regex
from stillroom.source.text_sites import ZONES

MAX_QUERY_LENGTH = 10_000

# Each key, with the `each` that it belongs to.
PATTERN_KEYS = {"matches": "text", "in": "text", "query": "node", "words": "node"}


class Pattern(NamedTuple):
    """A regular expression that sees `zones` or, with no zones, a query."""

    source: str
    zones: tuple[str, ...] = ()
    # A file that holds none of these is not parsed for the query.
    words: tuple[str, ...] = ()

    def need(self) -> Need:
        if self.zones:
            return Need("text", located=True, pattern=self.source, zones=self.zones)
        words = QuerySyntax(self.source).words
        if self.words:
            words = tuple((self.words, *choices) for choices in words)
        return Need("node", located=True, pattern=self.source, words=words)

    def group_names(self) -> set[str]:
        """What a fix can quote."""
        if not self.zones:
            return QuerySyntax(self.source).captures
        regex = compile_regex(self.source)
        return {*map(str, range(regex.groups + 1)), *regex.groupindex}

    def to_data(self) -> dict[str, Any]:
        if not self.zones:
            return {"query": self.source, "words": list(self.words)}
        zones = self.zones[0] if len(self.zones) == 1 else list(self.zones)
        shortened = {("code",): "", ZONES: "all"}.get(self.zones, zones)
        return {"matches": self.source, "in": shortened}

    def describe(self) -> str:
        if not self.zones:
            return f"match of the query `{one_line(self.source)}`"
        place = "" if self.zones == ZONES else f" in {' or '.join(self.zones)}"
        return f"match of `{self.source}`{place}"


def parse_pattern(each: str, given: Mapping[str, Any]) -> Pattern | None:
    for key, owner in PATTERN_KEYS.items():
        if key in given and owner != each:
            raise FormatError(
                f"`{key}` is not a key of a check of each `{each}`.", f"Use `each: {owner}`."
            )
    if each == "text":
        source = _source(given, "matches", MAX_VALUE_LENGTH, "a regular expression")
        # YAML's block style ends a value with a line break.
        return _parse_regex(source.removesuffix("\n"), given.get("in") or "code")
    if each == "node":
        source = _source(given, "query", MAX_QUERY_LENGTH, "a tree-sitter query")
        QuerySyntax(source)
        return Pattern(source, words=parse_texts("words", given.get("words", [])))
    return None


def _source(given: Mapping[str, Any], key: str, limit: int, what: str) -> str:
    texts = parse_texts(key, given.get(key, []))
    if len(texts) != 1 or not texts[0]:
        raise FormatError(
            f"A check of each `{PATTERN_KEYS[key]}` needs `{key}`, with one value.",
            f"Give it {what}, in quotation marks.",
        )
    if len(texts[0]) > limit:
        raise FormatError(f"`{key}` is over {limit:,} characters long.", "Split the check.")
    return texts[0]


def _parse_regex(source: str, zones: object) -> Pattern:
    if compile_regex(source).search(b""):
        raise FormatError(
            f"`{source}` matches even an empty text.", "Make it need at least one character."
        )
    chosen = {choose(zone, (*ZONES, "all"), "a value of `in`") for zone in parse_texts("in", zones)}
    return Pattern(source, tuple(zone for zone in ZONES if chosen & {zone, "all"}))

"""Turns one file into facts. This runs only in a parser process.

A language's query captures nodes under the name of a kind of fact (`@call`) or of a context
(`@inside.loop`), and its adapter describes them. When only facts that hold certain words are
needed, the query runs just where those words stand.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from itertools import chain
from typing import Any

from tree_sitter import Node, Parser, Query, QueryCursor
from tree_sitter_language_pack import get_language

from stillroom.core.bundled import bundled
from stillroom.source.adapters.base import Adapter
from stillroom.source.facts import Fact, as_written
from stillroom.source.headers import header_of
from stillroom.source.languages import Language, language_of, suffix_of
from stillroom.source.neighbours import link_calls
from stillroom.source.node_sites import node_sites
from stillroom.source.places import Places, place_facts
from stillroom.source.reading import Need, words_in
from stillroom.source.text_sites import ZONES, text_sites
from stillroom.source.zones import view_of

Captures = dict[str, list[Node]]

# One jump to a word costs about as much as running the query over this many bytes.
_BYTES_PER_JUMP = 400


def extract(
    path: str, module_path: str, content: bytes, demand: Sequence[Sequence[Any]]
) -> tuple[dict[str, list[Fact]], str, int]:
    """The facts by their need's key, what kept them from being complete, and the line of that."""
    needs = [Need(*need) for need in demand]
    language = language_of(path)
    if not language:
        return {need.key: _plain_sites(need, content) for need in needs}, "", 1
    grammar = language.grammars[suffix_of(path)]
    parser, query = _tools(grammar, language.adapter)
    root = parser.parse(content).root_node
    adapter = import_module(f"stillroom.source.adapters.{language.adapter}").ADAPTER
    if root.has_error:
        # Go's and Objective-C's grammars need the last line to end.
        repaired = adapter.mask_new_syntax(content).removesuffix(b"\n") + b"\n"
        root = parser.parse(repaired).root_node if repaired != content else root
    extraction = _Extraction(language, query, root, content, adapter(root, content, module_path))
    facts = extraction.collect(path, [need for need in needs if not need.pattern])
    facts.update(extraction.sites([need for need in needs if need.pattern], grammar))
    if root.has_error:
        return facts, "it has a syntax error", _first_error_line(root)
    return facts, "", 1


class _Extraction:
    def __init__(
        self, language: Language, query: Query, root: Node, content: bytes, adapter: Adapter
    ) -> None:
        self._language = language
        self._markers = language.markers
        self._query = query
        self._root = root
        self._content = content
        self._adapter = adapter
        self._whole: Captures | None = None
        self._whole_places: Places | None = None
        self._located = False

    def collect(self, path: str, needs: Sequence[Need]) -> dict[str, list[Fact]]:
        if not needs:
            return {}
        self._located = any(need.located for need in needs)
        is_linked = any(need.linked for need in needs)
        kinds = _kinds_for(needs)
        called = [()] if is_linked else [need.names for need in needs if need.kind == "call"]
        if not all(called) or kinds - {"call", "import", *self._markers}:
            self._capture(None)
        # Every other name is resolved through the imports, so they come first.
        imports = self._facts("import", self._marked("import"))
        self._adapter.bind_definitions()
        wildcards = [fact for fact in imports if fact.get("form") == "wildcard"]
        facts = {"import": imports} if "import" in kinds else {}
        if wildcards and self._located:
            facts.setdefault("import", wildcards)
        for kind in kinds - {"import", "call", "file"}:
            facts[kind] = self._facts(kind, self._marked(kind))
        if called:
            offsets = self._naming(called, wildcards) if all(called) else None
            facts["call"] = self._facts("call", offsets)
            _add_short_names(facts["call"], self._language.implied)
        if is_linked:
            bodies = self._capture(None).get("inside.function", ())
            link_calls(facts["call"], facts["function"], (node.byte_range for node in bodies))
        if not self._located:
            # A large project's spans would take much of a scan's memory.
            for fact in chain.from_iterable(facts.values()):
                del fact["span"]
        if "file" in kinds:
            definitions = [*facts["class"], *facts["function"]]
            facts["file"] = [self._file_fact(path, imports, definitions)]
        return facts

    def sites(self, needs: Sequence[Need], grammar: str) -> Iterator[tuple[str, list[Fact]]]:
        """The matches of queries and regular expressions, each with its text and place."""
        for need, facts in self._matches(needs, grammar):
            found = [fact for fact in facts if "span" in fact]
            places = self._places(self._capture([fact["span"][0] for fact in found]))
            for fact in found:
                fact.update(places.of(*fact["span"]), text=_text_of(fact["span"], self._content))
                if not need.located:
                    del fact["span"], fact["groups"]
            yield need.key, facts

    def _matches(self, needs: Sequence[Need], grammar: str) -> Iterator[tuple[Need, list[Fact]]]:
        # A scan's queries are our own, and can share a walk. A user's must fail alone.
        queries = [need for need in needs if need.kind == "node"]
        ours = [need for need in queries if not need.located]
        for group in filter(None, [ours, *([need] for need in queries if need.located)]):
            texts = [need.pattern for need in group]
            found = node_sites(texts, self._language, grammar, self._root)
            yield from zip(group, found, strict=True)
        for need in needs:
            if need.kind == "text":
                is_whole = need.zones == ZONES
                content = self._content
                view = content if is_whole else view_of(need.zones, grammar, self._root, content)
                yield need, text_sites(need.pattern, view)

    def _marked(self, kind: str) -> list[int] | None:
        """Where facts of a kind can be, or None for anywhere."""
        if kind not in self._markers:
            return None
        return self._offsets(re.compile(re.escape(word.encode())) for word in self._markers[kind])

    def _naming(self, groups: Iterable[Sequence[str]], wildcards: list[Fact]) -> list[int] | None:
        """Where the last word of one of the names stands, or a local name that may hide it."""
        words = {words_in(name)[-1] for names in groups for name in names}
        if any(word.find.search(fact["target"].encode()) for fact in wildcards for word in words):
            return None
        aliases = [
            re.compile(re.escape(local.encode()))
            for local, target in self._adapter.bindings.items()
            if any(word.find.search(target.encode()) for word in words)
        ]
        return self._offsets([*(word.find for word in words), *aliases])

    def _offsets(self, patterns: Iterable[re.Pattern[bytes]]) -> list[int]:
        return sorted(
            {match.start() for each in patterns for match in each.finditer(self._content)}
        )

    def _facts(self, kind: str, offsets: list[int] | None) -> list[Fact]:
        captures = self._capture(offsets)
        nodes = [node for node in captures.get(kind, ()) if not node.has_error]
        if offsets is not None:
            nodes = [node for node in nodes if _holds_one(node, offsets)]
        return place_facts(
            self._adapter, kind, nodes, self._places(captures), located=self._located
        )

    def _places(self, captures: Captures) -> Places:
        if captures is not self._whole:
            return Places(self._adapter, captures)
        self._whole_places = self._whole_places or Places(self._adapter, captures)
        return self._whole_places

    def _capture(self, offsets: list[int] | None) -> Captures:
        """At least the captured nodes that hold one of `offsets`, or all of them for None."""
        if self._whole is None and (
            offsets is None or len(offsets) * _BYTES_PER_JUMP > len(self._content)
        ):
            self._whole = QueryCursor(self._query).captures(self._root)
        if self._whole is not None:
            return self._whole
        found: dict[str, set[Node]] = {}
        for offset in offsets or ():
            cursor = QueryCursor(self._query)
            cursor.set_byte_range(offset, offset + 1)
            for name, nodes in cursor.captures(self._root).items():
                found.setdefault(name, set()).update(nodes)
        return {name: list(nodes) for name, nodes in found.items()}

    def _file_fact(self, path: str, imports: list[Fact], definitions: list[Fact]) -> Fact:
        names = {fact[field] for fact in imports for field in ("module", "specifier", "target")}
        outermost = [
            fact["name"] for fact in definitions if "name" in fact and "inside" not in fact
        ]
        return {
            "line": 1,
            "path": path,
            "header": header_of(self._root, self._content),
            "imports": tuple(sorted(names)),
            "defines": tuple(dict.fromkeys([*outermost, *self._adapter.variables()])),
            "annotated": "annotation" in self._capture(None),
        }


@cache
def _tools(grammar: Any, adapter: str) -> tuple[Parser, Query]:
    """A grammar's query is its adapter's, plus one for the nodes that only this grammar has."""
    language = get_language(grammar)
    folder = bundled("resources/queries")
    files = [folder / f"{adapter}.scm", *sorted(folder.glob(f"{adapter}.*.scm"))]
    chosen = [file for file in files if file is files[0] or f".{grammar}" in file.suffixes]
    return Parser(language), Query(language, "\n".join(file.read_text("utf-8") for file in chosen))


def _kinds_for(needs: Sequence[Need]) -> set[str]:
    """Those that are asked for, and those that they are made from."""
    kinds = {need.kind for need in needs}
    if any(need.linked for need in needs):
        kinds |= {"call", "function"}
    return kinds | {"class", "function"} if "file" in kinds else kinds


def _add_short_names(calls: list[Fact], implied: tuple[str, ...]) -> None:
    """`window.fetch` is also `fetch`, and the macro `println!` also `println`."""
    for call in calls:
        name = call.get("name", "")
        if name.startswith(implied) or name.endswith("!"):
            prefix = next((each for each in implied if name.startswith(each)), "")
            short = name.removeprefix(prefix)
            spellings = (*as_written(call, "name"), short, short.removesuffix("!"))
            call["written"] = {**call.get("written", {}), "name": tuple(dict.fromkeys(spellings))}


def _plain_sites(need: Need, content: bytes) -> list[Fact]:
    """The matches in a file whose comments and strings cannot be told from its code."""
    facts = text_sites(need.pattern, content)
    doubt = "Stillroom cannot find comments and strings in this kind of file (try `in: all`)"
    for fact in facts:
        fact["text"] = _text_of(fact["span"], content)
        if need.zones != ZONES:
            fact["doubt"] = doubt
    return facts


def _text_of(span: tuple[int, int], content: bytes) -> str:
    return content[slice(*span)].decode(errors="replace").replace("\r\n", "\n")


def _holds_one(node: Node, offsets: list[int]) -> bool:
    index = bisect_left(offsets, node.start_byte)
    return index < len(offsets) and offsets[index] < node.end_byte


def _first_error_line(node: Node) -> int:
    while not node.is_error and (
        inner := next((child for child in node.children if child.has_error), None)
    ):
        node = inner
    return node.start_point.row + 1

"""A user's tree-sitter query as text: what is wrong with it, and what it needs of a file.

This loads no grammar. Whether the query's node types exist is found when it is compiled.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from stillroom.core.errors import FormatError
from stillroom.source.regexes import compile_regex

MAX_DEPTH = 50

MATCHES = ("match?", "not-match?", "any-match?", "any-not-match?")
_COMPARISONS = ("eq?", "not-eq?", "any-eq?", "any-not-eq?", "any-of?", "not-any-of?")
_TOKEN = re.compile(r';[^\n]*|"(?:[^"\\\n]|\\.)*"|[@#]?[\w.-]+[?!]?(?<!_\?)|\S')
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}
_CLOSERS = {"(": ")", "[": "]"}

# Alternatives, one for each pattern. Each lists choices, and a file must hold a word of each.
Words = tuple[tuple[tuple[str, ...], ...], ...]


@dataclass
class _Part:
    """A token or a bracket, from its field name to its last capture or quantifier."""

    token: str
    start: int
    end: int
    children: list["_Part"] = field(default_factory=list)
    captures: set[str] = field(default_factory=set)
    is_optional: bool = False

    @property
    def head(self) -> str:
        return self.children[0].token if self.token == "(" and self.children else ""

    @property
    def predicate(self) -> str:
        return self.head[1:] if self.head.startswith(("#", ".")) else ""

    def walk(self) -> Iterator["_Part"]:
        yield self
        for child in self.children:
            yield from child.walk()


class QuerySyntax:
    """Raises `FormatError` for a query that no grammar would accept."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._root = _parse(text)
        self._predicates = [part for part in self._root.walk() if part.predicate]
        self.captures = {name for part in self._root.walk() for name in part.captures}
        for predicate in self._predicates:
            _verify_predicate(predicate)
        if not self._root.children:
            raise FormatError("The query is empty.", "Write one such as `(call) @match`.")
        for pattern in self._root.children:
            if pattern.predicate:
                raise FormatError(
                    f"The query's `{pattern.head}` stands outside its pattern.",
                    'Put both in brackets: `((identifier) @match (#eq? @match "x"))`.',
                )
            if not any(part.captures for part in pattern.walk()):
                raise FormatError(
                    "A pattern of the query captures nothing.", "Put `@match` after the site."
                )

    @property
    def words(self) -> Words:
        return tuple(map(_words_of, self._root.children))

    def runnable(self, may_occur: Callable[[str], bool]) -> str:
        """The query to compile, with every position kept for error messages.

        `#match?` becomes `#MATCH?`, which the library leaves to us: its own would run in `re`.
        The alternatives that need a kind of node which cannot occur are blanked.
        """
        text = list(self._text)
        for part in self._predicates:
            if part.predicate in MATCHES:
                name = part.children[0]
                text[name.start : name.end] = name.token.upper()
        for part in _dead_ends(self._root, may_occur):
            text[part.start : part.end] = re.sub(".", " ", self._text[part.start : part.end])
        return "".join(text)


def _parse(text: str) -> _Part:
    stack = [_Part("[", 0, len(text))]
    field_start = None
    for match in _TOKEN.finditer(text):
        token, outer = match.group(), stack[-1]
        if token.startswith(";"):
            continue
        if token in (")", "]"):
            if len(stack) == 1 or token != _CLOSERS[outer.token]:
                raise _unbalanced(f"has a `{token}` too many")
            stack.pop().end = match.end()
        elif token == ":" and outer.children:
            field_start = outer.children.pop().start
        elif token[0] in "@?*+" and outer.children and not outer.predicate:
            last = outer.children[-1]
            last.end = match.end()
            last.is_optional |= token in ("?", "*")
            last.captures |= {token[1:]} - {""}
        else:
            start = match.start() if field_start is None else field_start
            outer.children.append(_Part(token, start, match.end()))
            field_start = None
            if token in _CLOSERS:
                stack.append(outer.children[-1])
        if len(stack) > MAX_DEPTH:
            raise FormatError(f"The query is nested more than {MAX_DEPTH} levels deep.")
    if len(stack) > 1:
        raise _unbalanced(f"lacks a `{_CLOSERS[stack[-1].token]}`")
    return stack[0]


def _unbalanced(how: str) -> FormatError:
    return FormatError(f"The query {how}.", "Balance its brackets and quotation marks.")


def _verify_predicate(part: _Part) -> None:
    if part.predicate not in (*_COMPARISONS, *MATCHES):
        known = ", ".join(f"#{name}" for name in (*_COMPARISONS, *MATCHES))
        raise FormatError(f"The query's `{part.head}` is not a predicate.", f"Use one of: {known}.")
    if part.predicate in MATCHES:
        if [argument.token[0] for argument in part.children[1:]] != ["@", '"']:
            raise FormatError(
                f"The query's `{part.head}` takes a capture and a quoted pattern.",
                f'Write it like `({part.head} @name "^test_")`.',
            )
        compile_regex(_unquote(part.children[2].token))


def _unquote(token: str) -> str:
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), token[1:-1])


def _words_of(pattern: _Part) -> tuple[tuple[str, ...], ...]:
    sure = _sure_tokens(pattern)
    choices = [tuple(_unquote(token).split()[:1]) for token in sorted(sure) if token[0] == '"']
    for part in pattern.walk():
        if part.predicate in ("eq?", "any-of?") and len(part.children) > 2:
            capture, *texts = (argument.token for argument in part.children[1:])
            if capture in sure and all(text[0] == '"' and "\\n" not in text for text in texts):
                choices.append(tuple(map(_unquote, texts)))
    return tuple(filter(None, choices))


def _sure_tokens(part: _Part) -> set[str]:
    """The captures and quoted tokens that every match of `part` has."""
    if part.is_optional or part.predicate or part.head == "MISSING":
        return set()
    own = {part.token, *(f"@{name}" for name in part.captures)}
    inner = [_sure_tokens(child) for child in part.children]
    if part.token == "[" and inner:
        return own | set.intersection(*inner)
    return own.union(*inner)


def _is_possible(part: _Part, may_occur: Callable[[str], bool]) -> bool:
    if part.token == "[" and part.children:
        return any(_is_possible(child, may_occur) for child in part.children)
    if part.head.islower() and part.head.isidentifier() and not may_occur(part.head):
        return False
    return all(child.is_optional or _is_possible(child, may_occur) for child in part.children)


def _dead_ends(part: _Part, may_occur: Callable[[str], bool]) -> Iterator[_Part]:
    for child in part.children:
        if _is_possible(child, may_occur):
            yield from _dead_ends(child, may_occur)
        else:
            yield child

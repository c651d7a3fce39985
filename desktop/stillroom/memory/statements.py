"""What a sentence affirms and denies, as far as its words alone can tell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256

from stillroom.memory import vocabulary
from stillroom.memory.phrasing import plain
from stillroom.memory.vocabulary import INSTEAD, LINKS, MAY, NOT, SCOPES

Words = tuple[str, ...]

_CJK = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W{_CJK}]"
_TOKEN = re.compile(
    # A word, with what makes it a flag, a path or a version, as in -f, src/a.py, 3.11 or C++.
    rf"(?:--?|[./@$])?{_LETTER}+(?:[-./:@]+{_LETTER}+)*[+#]*"
    rf"|{'|'.join(sorted(vocabulary.CHINESE, key=len, reverse=True))}"
    r"""|[^\s"'`()\[\]“”‘「」*-]"""
)
_BREAKS = frozenset(",.;!。、—") | {"but"}
_ENDING = re.compile(r"(?:ing|ed|(?<![su])s)$")


@dataclass(frozen=True)
class Clause:
    is_denied: bool
    tokens: Words

    @property
    def words(self) -> Words:
        return tuple(token for token in self.tokens if token not in LINKS)

    @property
    def scope(self) -> Words:
        """Its tokens from the first "for", "in" or "when" on."""
        starts = (index for index, token in enumerate(self.tokens) if token in SCOPES)
        return self.tokens[next(starts, len(self.tokens)) :]


@lru_cache(maxsize=4096)
def gist_of(text: str) -> str:
    """A digest that two wordings of one statement share."""
    said = sorted((clause.is_denied, clause.words) for clause in clauses_of(text))
    return sha256(repr(said or text).encode()).hexdigest()[:16]


def words_of(text: str) -> Words:
    return tuple(word for clause in clauses_of(text) for word in clause.words)


@lru_cache(maxsize=4096)
def clauses_of(text: str) -> tuple[Clause, ...]:
    clauses: list[Clause] = []
    parts = list(_parts(text))
    # "In tests, never sleep" is "never sleep in tests".
    if len(parts) > 1 and parts[0][0] in vocabulary.FRONTED:
        parts[:2] = [parts[1] + parts[0]]
    for part in parts:
        clause = _clause(_active(part))
        # The rest of a list, as in "never use npm, yarn or bun".
        if clauses and not clause.is_denied and "use" not in part and "is" not in part:
            clauses[-1] = replace(clauses[-1], tokens=clauses[-1].tokens + clause.tokens)
        else:
            clauses.append(clause)
    return _completed([clause for clause in clauses if clause.words])


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """Rough, but the same for "commit", "commits" and "committing"."""
    if len(word) <= 3 or not (word.isascii() and word.isalpha()):
        return word
    root = _ENDING.sub("", word)
    if len(root) < 3:
        return word
    if root != word and root[-1] == root[-2] and root[-1] not in "ls":
        root = root[:-1]
    return re.sub("y$", "i", root.removesuffix("e"))


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def _parts(text: str) -> Iterator[list[str]]:
    """The runs of tokens between punctuation. Each "instead of" starts one that is denied."""
    text = plain(text)
    compares = "prefer" in text.casefold()
    part: list[str] = []
    for token in map(_token, _TOKEN.findall(text)):
        is_contrast = token == INSTEAD or (compares and token == "over")
        if token in _BREAKS or is_contrast:
            if part:
                yield part
            part = [NOT] if is_contrast else []
        elif token:
            part.append(token)
    if part:
        yield part


@lru_cache(maxsize=65536)
def _token(written: str) -> str:
    """Empty for a word that says nothing."""
    if written in vocabulary.CHINESE:
        return vocabulary.CHINESE[written]
    # -f and -F are two flags.
    word = written if written.startswith("-") else written.casefold()
    word = vocabulary.SYNONYMS.get(word, word)
    if word in vocabulary.NEGATIONS:
        return NOT
    return "" if word in vocabulary.FILLERS else word


def _active(part: list[str]) -> list[str]:
    """Makes "run tests" of "tests are run", and "b call c" of "c is called by b"."""
    if "is" not in part[1:]:
        return part
    position = part.index("is", 1)
    subject, predicate = part[:position], part[position + 1 :]
    if predicate[:1] == [NOT]:
        subject, predicate = [*subject, NOT], predicate[1:]
    if not predicate or not vocabulary.CONDITIONS.isdisjoint(subject):
        return part
    verb, *rest = predicate
    if verb in vocabulary.STATES or not (verb.endswith("ed") or verb in vocabulary.PARTICIPLES):
        return part
    doer: list[str] = []
    if rest[:1] == ["by"]:
        end = next((index for index, token in enumerate(rest) if token in SCOPES), len(rest))
        doer, rest = rest[1:end], rest[end:]
    moods = [token for token in subject if token in (NOT, MAY)]
    target = [token for token in subject if token not in moods]
    return [*doer, *moods, vocabulary.PARTICIPLES.get(verb, verb), *target, *rest]


def _clause(part: list[str]) -> Clause:
    # The "not" in "retry if it is not ready" denies only the condition.
    ends = (index for index, token in enumerate(part) if token in vocabulary.CONDITIONS)
    end = next(ends, len(part))
    main = [token for token in part[:end] if token != NOT]
    is_denied = (end - len(main)) % 2 == 1
    tokens = (token if token in SCOPES else stem(token) for token in main + part[end:])
    return Clause(is_denied, tuple(tokens))


def _completed(clauses: list[Clause]) -> tuple[Clause, ...]:
    """In "use pnpm, not npm, for installs", both halves are about installs."""
    if len(clauses) != 2 or clauses[0].is_denied == clauses[1].is_denied:
        return tuple(clauses)
    first, second = clauses
    if "use" in first.tokens and "use" not in second.tokens:
        # So are the subject and the purpose in "the app uses Vite, not webpack, to bundle".
        subject = first.tokens[: first.tokens.index("use") + 1]
        ends = (index for index, token in enumerate(second.tokens) if token in LINKS)
        purpose = second.tokens[next(ends, len(second.tokens)) :]
        if purpose[:1] in (("to",), ("as",)):
            first = replace(first, tokens=first.tokens + purpose)
        second = replace(second, tokens=subject + second.tokens)
    scope = first.scope or second.scope
    return tuple(
        clause if clause.scope else replace(clause, tokens=clause.tokens + scope)
        for clause in (first, second)
    )

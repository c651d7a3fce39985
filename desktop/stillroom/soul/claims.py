"""What a statement asks for, in concepts, so that two wordings can be compared."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from stillroom.memory.phrasing import plain
from stillroom.memory.statements import stem
from stillroom.memory.vocabulary import INSTEAD
from stillroom.soul import concepts

Terms = frozenset[str]

_MOST_TERMS = 12
_LONGEST_PHRASE = 3


def _stems(phrase: str) -> str:
    return "-".join(map(stem, phrase.split("-")))


def _names(table: str) -> dict[str, str]:
    rows = [row.split() for row in re.split(r"\n {4}(?! )", table) if row.strip()]
    return {_stems(word): _stems(row[0]) for row in rows for word in row}


_GRAMMAR = _names(concepts.GRAMMAR)
_CONCEPTS = {
    **{_stems(word): "" for word in concepts.FILLERS.split()},
    **{word: word for word in concepts.WHOLE_WORDS.split()},
    **_names(concepts.SUBJECTS),
    **_names(concepts.QUALITIES),
    **_GRAMMAR,
}
SUBJECTS = frozenset(_names(concepts.SUBJECTS).values())
_SHAPING = frozenset(_GRAMMAR.values())
_PHRASE_STARTS = frozenset(word.partition("-")[0] for word in _CONCEPTS if "-" in word)
_BEFORE, _SCOPE, _LARGE = map(stem, ("before", "scope", "large"))

_HAN = "\u3400-\u9fff"
_CHINESE_WORDS = "|".join(sorted((w for w in _CONCEPTS if not w.isascii()), key=len, reverse=True))
_CHINESE_WORD = re.compile(f"({_CHINESE_WORDS})")
_WORD = re.compile(rf"[{_HAN}]+|[^\W{_HAN}]+(?:\.\d+)*[+#]*")
_REASON = re.compile(
    r"\s(?:because|since|so that|so (?:i|we|they|it|he|she)|as (?:it|they)|otherwise|[—–-]+)\s"
    r"|[—;(]|:\s|,\s*(?:it|they|which|that|so|as|e\.g|even|especially|i|he|she)\b"
    r"|\s(?:is|are) (?:\w+ )?easier\b|因为|这样|以便|否则|方便"
)
_FRONTED = re.compile(r"^((?:when|whenever|before|after|if|for|in|on) [^,]+),(.+)")
_CONTRAST = re.compile(
    rf"{INSTEAD}|\sover\s|\sbetter than\s|(?:,|\sand|\sbut|\swith)\s+(?:do +)?(?:not|never|no|avoid)\s"
    r"|\swithout (?!\w+ing\b)|而不是|而非|,\s*(?:不要|不用|别|不|避免)"
)
_REPLACEMENT = re.compile(r"[,;—]\s*(?:always |just |要|请|改)?(?=use |prefer |使?用)")
_TEST_FIRST = re.compile(r"\btdd\b|\btest[- ](?:driven(?: development)?|first)\b|测试驱动(?:开发)?")
_BREAKS_UP = re.compile(r"^(?:always )?(?:split|break)\b|拆")


@dataclass(frozen=True)
class Claim:
    terms: Terms
    # Those of the terms that come before any "for", "in" or "when".
    core: Terms
    is_denied: bool
    # The other half of "tabs, not spaces".
    rejected: Terms = frozenset()
    # In "test before you commit", the test is earlier than the other terms.
    earlier: Terms = frozenset()

    @property
    def key(self) -> str:
        """The same for two statements that say exactly the same."""
        return f"{self.is_denied} {sorted(self.terms)} {sorted(self.earlier)}"

    def negated(self) -> "Claim":
        return replace(self, is_denied=not self.is_denied, rejected=frozenset())


def claim_of(statement: str) -> Claim:
    chosen, rejected = _halves(_TEST_FIRST.sub("write tests first", plain(statement).casefold()))
    words, others = list(_words(chosen)), list(_words(rejected))
    # In "tabs over spaces for indentation", both halves are about indentation.
    if _SCOPE in others:
        words += others[others.index(_SCOPE) :]
    head = _up_to(words, _SCOPE)
    is_denied = (head.count("not") + ("without" in words)) % 2 == 1
    if "not" in words and "not" not in head and not _terms(head):
        is_denied = not is_denied
    # To be against long answers is to be for short ones.
    if _LARGE in _up_to(_up_to(head, _BEFORE), "without") and "small" not in head:
        is_denied ^= not _BREAKS_UP.search(chosen)
        words = ["small" if word == _LARGE else word for word in words]
    # "Be brief" is about answers.
    if _terms(words) == {"small"}:
        words = ["answer", *words]
    terms = _terms(words)
    core = _terms(_up_to(words, _SCOPE)) & terms or terms
    return Claim(terms, core, is_denied, _terms(others) - terms, _earlier(words))


def _halves(text: str) -> tuple[str, str]:
    """What is chosen, and what is turned down for it."""
    text = _FRONTED.sub(r"\2 \1", text)
    first, *rest = _REPLACEMENT.split(text, maxsplit=1)
    if rest and "not" in _words(first):
        return _without_reason(rest[0]), first
    text = _without_reason(text)
    for contrast in _CONTRAST.finditer(text):
        chosen = list(_words(text[: contrast.start()]))
        is_condition = "without" in contrast[0] and "not" in chosen
        is_fronted = bool(chosen) and chosen[-1] in ("前", "后")
        if _terms(chosen) and not (is_condition or is_fronted or "without" in chosen):
            return text[: contrast.start()], "" if "not" in chosen else text[contrast.end() :]
    return text, ""


def _without_reason(text: str) -> str:
    for reason in _REASON.finditer(text):
        if _terms(list(_words(text[: reason.start()]))):
            return text[: reason.start()]
    return text


def _words(text: str) -> Iterator[str]:
    words = [stem(word) for word in _WORD.findall(text)]
    position = 0
    while position < len(words):
        word, length = words[position], 1
        if word in _PHRASE_STARTS:
            for size in range(2, _LONGEST_PHRASE + 1):
                if (phrase := "-".join(words[position : position + size])) in _CONCEPTS:
                    word, length = phrase, size
        position += length
        if "\u3400" <= word[0] <= "\u9fff":
            yield from _chinese_words(word)
        elif concept := _CONCEPTS.get(word, word):
            yield concept


def _chinese_words(run: str) -> Iterator[str]:
    """Between the known words, each pair of characters stands for a word."""
    for part in _CHINESE_WORD.split(run):
        if part not in _CONCEPTS:
            yield from part if len(part) == 1 else map("".join, pairwise(part))
        elif _CONCEPTS[part]:
            yield _CONCEPTS[part]


def _earlier(words: list[str]) -> Terms:
    for marker in ("without", "after", "前"):
        if marker in words:
            return _terms(words[words.index(marker) :])
    for marker in (_BEFORE, "后"):
        if marker in words:
            return _terms(_up_to(words, marker))
    return _terms(words) if "first" in words else frozenset()


def _up_to(words: list[str], marker: str) -> list[str]:
    return words[: words.index(marker)] if marker in words else words


def _terms(words: Sequence[str]) -> Terms:
    distinct = dict.fromkeys(word for word in words if word not in _SHAPING)
    return frozenset(list(distinct)[:_MOST_TERMS])

"""What a query asks for. It is only ever text: no character of it is an operator."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from stillroom.search.dates import dates_in
from stillroom.search.terms import STOP_WORDS, is_cjk, query_terms, terms

MAX_QUERY_CHARACTERS = 4000

Role = Literal["word", "phrase", "character", "pair", "date", "prefix"]

_WEIGHTS: dict[Role, float] = {
    "word": 1.0,
    "phrase": 0.3,
    "character": 2.0,
    "pair": 1.0,
    "date": 0.6,
    "prefix": 0.5,
}
# "Sort a list in Python" says where, not what, and code seldom names its own language.
_LANGUAGE_LIST = """
    cpp csharp dart golang java javascript kotlin php python python3 ruby rust swift typescript
"""
_LANGUAGE_NAMES = frozenset(_LANGUAGE_LIST.split())
_LANGUAGE_WEIGHT = 0.2
_MOST_PHRASES = 8
_NAME_IN_CODE = re.compile(r"\w[_.:/-]+\w|[a-z][A-Z]|[A-Za-z][0-9]|\w\(")


@dataclass(frozen=True)
class Term:
    # Only letters, digits and spaces.
    text: str
    role: Role
    weight: float
    # How to name it to the person.
    label: str


@dataclass(frozen=True)
class Query:
    text: str
    terms: tuple[Term, ...]

    @property
    def is_one_term(self) -> bool:
        return len(self.text.split()) == 1 and any(term.role == "word" for term in self.terms)

    @property
    def looks_like_code(self) -> bool:
        return _NAME_IN_CODE.search(self.text) is not None


def read_query(typed: str, *, while_typing: bool = False) -> Query:
    typed = typed[:MAX_QUERY_CHARACTERS].encode(errors="replace").decode()
    in_order = terms(typed)
    wanted = [_term(text, _role_of(text)) for text in query_terms(typed)]
    wanted += [_term(phrase, "phrase") for phrase in _phrases(in_order)[:_MOST_PHRASES]]
    wanted += [_term(text, "date", words) for text, words in dates_in(typed).items()]
    if while_typing and in_order and typed[-1].isalnum() and not is_cjk(in_order[-1]):
        wanted.append(_term(in_order[-1], "prefix"))
    return Query(typed.strip(), tuple(wanted))


def _term(text: str, role: Role, label: str = "") -> Term:
    weight = _LANGUAGE_WEIGHT if text in _LANGUAGE_NAMES else _WEIGHTS[role]
    return Term(text, role, weight, label or text)


def _role_of(term: str) -> Role:
    if not is_cjk(term):
        return "word"
    return "character" if len(term) == 1 else "pair"


def _phrases(in_order: list[str]) -> list[str]:
    def is_telling(word: str) -> bool:
        return not (word in STOP_WORDS or word in _LANGUAGE_NAMES or is_cjk(word))

    pairs = (" ".join(pair) for pair in pairwise(in_order) if all(map(is_telling, pair)))
    return list(dict.fromkeys(pairs))

"""Text as a run of concepts. A word that gives a statement its shape is in capitals."""

import re
from collections.abc import Iterator
from itertools import pairwise

from stillroom.memory.statements import stem
from stillroom.soul import concepts

_LONGEST_PHRASE = 3
# "Early" and "apply" are not made from "ear" and "app".
_SHORTEST_ADVERB = 7


def _rows(table: str) -> list[list[str]]:
    return [row.split() for row in re.split(r"\n {4}(?! )", table) if row.strip()]


def _stems(phrase: str) -> str:
    return "-".join(map(stem, phrase.split("-")))


def _names(table: str) -> dict[str, str]:
    return {_stems(word): row[0] for row in _rows(table) for word in row}


SUBJECTS = frozenset(_names(concepts.SUBJECTS).values())

# Looked up as they are written, since the stem of "notes" is "not".
_AS_WRITTEN = {
    **dict.fromkeys(concepts.FILLERS.split(), ""),
    **{word: word for word in concepts.WHOLE_WORDS.split()},
    **{word: row[0].upper() for row in _rows(concepts.GRAMMAR) for word in row},
}
_BY_STEM = {
    **dict.fromkeys(map(stem, concepts.LIGHT_VERBS.split()), ""),
    **_names(concepts.SUBJECTS),
    **_names(concepts.QUALITIES),
}
_PHRASE_STARTS = frozenset(word.partition("-")[0] for word in _BY_STEM if "-" in word)
_CHINESE = {word: name for word, name in (_AS_WRITTEN | _BY_STEM).items() if not word.isascii()}
_CHINESE_WORD = re.compile(f"({'|'.join(sorted(_CHINESE, key=len, reverse=True))})")
_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN}]+|[^\W{_HAN}]+(?:\.\d+)*[+#]*")


def concept_of(word: str) -> str:
    root = stem(word.removesuffix("ly") if len(word) >= _SHORTEST_ADVERB else word)
    return _BY_STEM.get(stem(word)) or _BY_STEM.get(root, root)


def concepts_in(text: str) -> list[str]:
    """`text` is in lower case."""
    return list(filter(None, _concepts(_WORD.findall(text))))


def _concepts(words: list[str]) -> Iterator[str]:
    roots = list(map(stem, words))
    position = 0
    while position < len(words):
        word, length = words[position], _phrase_length(roots, position)
        if length > 1:
            yield _BY_STEM["-".join(roots[position : position + length])]
        elif "\u3400" <= word[0] <= "\u9fff":
            yield from _chinese_concepts(word)
        else:
            yield _AS_WRITTEN[word] if word in _AS_WRITTEN else concept_of(word)
        position += length


def _phrase_length(roots: list[str], start: int) -> int:
    if roots[start] not in _PHRASE_STARTS:
        return 1
    lengths = range(min(_LONGEST_PHRASE, len(roots) - start), 1, -1)
    return next((n for n in lengths if "-".join(roots[start : start + n]) in _BY_STEM), 1)


def _chinese_concepts(run: str) -> Iterator[str]:
    """Between the known words, each pair of characters stands for a word."""
    for part in _CHINESE_WORD.split(run):
        if part in _CHINESE:
            yield _CHINESE[part]
        else:
            yield from part if len(part) == 1 else map("".join, pairwise(part))

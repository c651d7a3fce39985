"""Text as search terms. No stock tokeniser handles identifier parts, CJK and stems together."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

_CJK = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\U00020000-\U0002fa1f"
# Left for `re` to compile on first use, which takes long enough to slow every command's start.
_RUN = rf"([{_CJK}]+)|([\u2600-\u27bf\U0001f300-\U0001faff])|[^\W{_CJK}]+"
_PART_BOUNDARY = re.compile(
    r"_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})2(?=[a-z]{3})"
)
# Names that are not the same without their punctuation, or that are written both ways.
_RESPELLINGS = (
    (re.compile(r"\b[Cc]\+\+"), "cpp "),
    (re.compile(r"\b([CcFf])#"), r"\1sharp "),
    (re.compile(r"\b([A-Za-z]+)\.js\b"), r"\1js \1 js"),
)

_STOP_WORD_LIST = """
    a about an and any are as at be been but by can could did do does for from had has have he her
    him his how i if in into is it its me my of on or our s she should so t than that the their them
    then there these they this those to us was we were what when where which who why will with
    would you your
"""
STOP_WORDS = frozenset(_STOP_WORD_LIST.split())


def terms(text: str) -> list[str]:
    """Words in lower case. An identifier gives its parts too, and CJK its characters and pairs."""
    text = unicodedata.normalize("NFKC", text)
    for name, spelling in _RESPELLINGS:
        text = name.sub(spelling, text)
    return list(_terms(text))


def query_terms(query: str) -> list[str]:
    """The distinct terms worth looking for. Stop words count only when there is nothing else."""
    distinct = list(dict.fromkeys(terms(query)))
    return [term for term in distinct if term not in STOP_WORDS] or distinct


def is_cjk(term: str) -> bool:
    return not term.isascii() and re.match(f"[{_CJK}]", term) is not None


def with_names_split(text: str) -> str:
    """`parseHttpDate` and `parse_http_date` as three words, which is how a model knows them."""
    return " ".join(_PART_BOUNDARY.sub(" ", text).split())


def _terms(text: str) -> Iterator[str]:
    for run in re.finditer(_RUN, text):
        word = run.group()
        if run.group(1):
            yield from word
            yield from (word[index : index + 2] for index in range(len(word) - 1))
            continue
        if run.group(2):
            # FTS5 would take an emoji for a space.
            yield f"emoji{ord(word):x}"
            continue
        parts = [_folded(part) for part in _PART_BOUNDARY.split(word) if part]
        if len(parts) > 1:
            yield "".join(parts)
        yield from parts


def _folded(word: str) -> str:
    word = word.casefold()
    return _russian_stem(word) if "а" <= word[0] <= "ё" else word


@lru_cache(maxsize=10_000)
def _russian_stem(word: str) -> str:
    """FTS5 knows only English stems, and a Russian word is seldom twice in the same form."""
    from snowballstemmer import stemmer

    return str(stemmer("russian").stemWord(word.replace("ё", "е")))

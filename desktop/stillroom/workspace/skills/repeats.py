"""Which corrections say something that a skill and its cards do not."""

from collections.abc import Iterable

from stillroom.search.terms import terms
from stillroom.workspace.skills.cards import Correction

_FILLERS = frozenset({"a", "an", "the", "please", "always", "you", "we", "must", "should"})


def unheard(corrections: Iterable[Correction], texts: Iterable[str]) -> list[Correction]:
    """Order counts: "tag before you publish" is not "publish before you tag"."""
    heard, new = list(map(_gist, texts)), []
    for correction in corrections:
        gist = _gist(correction.text)
        if not any(_repeats(gist, each) for each in heard):
            heard.append(gist)
            new.append(correction)
    return new


def _repeats(gist: str, text: str) -> bool:
    denied = any(f" {word}{gist}" in text for word in ("not", "never", "don t"))
    return gist in text and not denied


def _gist(text: str) -> str:
    return f" {' '.join(word for word in terms(text) if word not in _FILLERS)} "

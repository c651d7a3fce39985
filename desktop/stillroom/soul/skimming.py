"""The part of a huge note that is worth reading. Whatever its size, it is one support."""

import re
from collections.abc import Iterable

from stillroom.soul.passages import Passage, sentences_of

MOST_CHARACTERS_READ_WHOLE = 1_000_000
MOST_SENTENCES = 4000

_CUE = re.compile(
    r"\b(?:prefer|always|never|should|must|do(?:es)?(?:n.t| not)|avoid|like|want|hate|dislike"
    r"|keep|use\b|ask|please|before)|喜欢|偏好|希望|讨厌|要|别|必须|务必|应|请"
)


def skimmed(passages: Iterable[Passage]) -> list[Passage]:
    """The sentences that have a word of preference. Of too many, the first and the last."""
    by_text: dict[str, Passage] = {}
    for passage in passages:
        for sentence in sentences_of(passage):
            if _CUE.search(sentence.text.lower()):
                by_text.setdefault(sentence.text, sentence)
    sentences = list(by_text.values())
    if len(sentences) <= MOST_SENTENCES:
        return sentences
    return sentences[: MOST_SENTENCES // 2] + sentences[-MOST_SENTENCES // 2 :]

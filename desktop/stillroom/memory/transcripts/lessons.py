"""Picks out the person's corrections and standing instructions, by their wording alone.

A sentence in doubt is left out: people stop trusting a memory that holds junk.
"""

import re
from typing import NamedTuple

from stillroom.memory.memory import Kind
from stillroom.memory.transcripts.chinese import CHINESE
from stillroom.memory.transcripts.english import ENGLISH
from stillroom.memory.transcripts.prose import typed_sentences
from stillroom.memory.transcripts.wording import Wording

MAX_CHARACTERS = 240

_HAN = re.compile(r"[\u4e00-\u9fff]")
# The words inside are named, not said.
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”|「[^」]*」")
# "Never again" and "always do" say nothing.
_HAS_SUBSTANCE = re.compile(r"\S+ \S+ \S|^(?:use|prefer) \S|[\u4e00-\u9fff].{3}", re.IGNORECASE)


class Lesson(NamedTuple):
    text: str
    kind: Kind


class Opened(NamedTuple):
    """A sentence without its opening words, and what those said."""

    text: str
    is_objection: bool
    is_lasting: bool


def lessons_in(message: str) -> list[Lesson]:
    lessons: list[Lesson] = []
    follows_objection = False
    for sentence in typed_sentences(message):
        said = _unquoted(sentence.text)
        wording = wording_of(sentence.text)
        start = opened(sentence.text, wording, follows_objection)
        # As in "No. Use pnpm."
        follows_objection = start.is_objection and not start.text
        if wording.question.search(_unquoted(start.text)):
            continue
        if sentence.is_doubtful and not wording.explicit.search(said):
            continue
        later = (
            opened(start.text[joint.end() :], wording)
            for joint in wording.joint.finditer(start.text)
            if _can_stand_alone(start.text, joint, wording)
        )
        found = (_lesson(candidate, wording) for candidate in (start, *later))
        if lesson := next(filter(None, found), None):
            lessons.append(lesson)
    return list(dict.fromkeys(lessons))


def wording_of(sentence: str) -> Wording:
    return CHINESE if _HAN.search(_unquoted(sentence)) else ENGLISH


def opened(text: str, wording: Wording, is_objection: bool = False) -> Opened:
    is_lasting = False
    while match := (
        wording.objection.match(text) or wording.preamble.match(text) or wording.filler.match(text)
    ):
        is_objection |= match.re is wording.objection
        is_lasting |= match.re is wording.preamble
        text = text[match.end() :]
    return Opened(text, is_objection, is_lasting)


def _can_stand_alone(text: str, joint: re.Match[str], wording: Wording) -> bool:
    """In "make the job retry and never raise", the second half describes the job."""
    before, after = text[: joint.start()], text[joint.end() :]
    if _QUOTED.search(before) is None and re.search(r"[\"`“「]", before):
        return False
    is_set_apart = joint[0].strip() not in ("and", ",", ", and", ", but")
    return is_set_apart or after.lower().startswith("we ") or bool(wording.explicit.search(after))


def _lesson(start: Opened, wording: Wording) -> Lesson | None:
    said = _unquoted(start.text)
    if len(start.text) > MAX_CHARACTERS or not _HAS_SUBSTANCE.search(said):
        return None
    if said.endswith((":", "：")) or wording.passing.search(said):
        return None
    kind = _kind(start._replace(text=said), wording)
    if kind is None or _points_elsewhere(said, wording):
        return None
    return Lesson(capitalised(start.text), kind)


def _kind(start: Opened, wording: Wording) -> Kind | None:
    if wording.decision.match(start.text):
        return "decision"
    if wording.fact.match(start.text):
        return "fact"
    is_lasting = start.is_lasting and wording.statement.match(start.text)
    is_correction = start.is_objection and wording.correction.match(start.text)
    return "preference" if is_lasting or is_correction or wording.rule.match(start.text) else None


def _points_elsewhere(said: str, wording: Wording) -> bool:
    """Whether it leans on the chat around it, as "never do that" does."""
    main_clause = wording.aside.split(said, maxsplit=1)[0]
    # In "we use pnpm here", the place is the project.
    main_clause = re.sub(r"^(?i:(we .+) here\b)", r"\1", main_clause)
    return bool(wording.pointing.search(main_clause))


def _unquoted(text: str) -> str:
    return _QUOTED.sub("`x`", text)


def capitalised(text: str) -> str:
    first_word = text.partition(" ")[0].replace("'", "").rstrip(",")
    is_plain_word = first_word.isalpha() and first_word.islower() and not _HAN.search(text)
    return text[0].upper() + text[1:] if is_plain_word else text

"""Stages 2 and 3 with no model: explicit statements of preference, found by their wording."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from stillroom.core.text import one_line
from stillroom.soul.beliefs import Stance
from stillroom.soul.chinese import CHINESE
from stillroom.soul.cues import Cues
from stillroom.soul.english import ENGLISH
from stillroom.soul.passages import Passage, sentences_of
from stillroom.soul.sources import Provenance, Source
from stillroom.soul.thinker import Finding

MAX_CHARACTERS = 400
# One file is one support, however often it repeats a line.
MOST_REPEATS = 5

_MOST_OPENINGS = 8
_LONGEST_FRAGMENT = 100
# Room for "Keep them", or for a "No." that is needed however often it comes.
_SHORT = 12
_STOPS = ".!?;,。！？；， "
_HAN = re.compile("[\u3400-\u9fff]")
_DECORATION = re.compile(r"""\*\*|(?<!\w)__(?=\w+ )|["“”「」]|\n[ \t>]*(?<=>)|^[^\w\[(`]+|[*_]+$""")
_UNFINISHED = re.compile(r"^not (?:to )?", re.IGNORECASE)


@dataclass
class _Opened:
    """A sentence without its opening words, and what those said."""

    text: str
    is_correction: bool = False
    is_announced: bool = False
    is_disputed: bool = False
    is_doubted: bool = False
    label: str = ""


def recognise(source: Source, passages: Iterable[Passage]) -> Iterator[tuple[int, Finding]]:
    """Each finding with its line."""
    seen: Counter[tuple[str, str]] = Counter()
    for passage in passages:
        # "No. Use pnpm." is one correction.
        is_correction = source.is_correction
        for place, (sentence, opened, cues) in enumerate(_clauses(passage, seen)):
            is_correction |= opened.is_correction
            opened.is_correction = is_correction
            opened.is_disputed |= source.is_denial
            # What follows the start of a known preference is often its reason.
            opened.is_announced |= source.is_preference and place == 0
            if opened.is_doubted and source.provenance is Provenance.SELF:
                continue
            statement = _statement(opened, sentence, cues)
            if not statement and (buried := _buried(opened, cues)):
                opened, statement = buried, _statement(buried, sentence._replace(under=""), cues)
            if statement:
                yield sentence.line, Finding(sentence.text, statement, _stance(opened))


def _clauses(
    passage: Passage, seen: Counter[tuple[str, str]]
) -> Iterator[tuple[Passage, _Opened, Cues]]:
    for sentence in sentences_of(passage):
        seen[sentence.text, sentence.under] += 1
        is_worn = seen[sentence.text, sentence.under] > MOST_REPEATS and len(sentence.text) > _SHORT
        if is_worn or len(sentence.text) > MAX_CHARACTERS:
            continue
        cues = CHINESE if _HAN.search(sentence.text) else ENGLISH
        whole = _opened(one_line(_DECORATION.sub("", sentence.text.replace("’", "'"))), cues)
        if whole.text.endswith(("?", "？", "吗")) and not whole.is_doubted:
            continue
        first, *others = cues.joint.split(whole.text)
        # In "when you push, always test", the first part is the condition.
        if not others or cues.condition.match(first):
            yield sentence, whole, cues
            continue
        yield sentence, replace(whole, text=first), cues
        for other in others:
            yield sentence._replace(is_item=False), _opened(other, cues), cues


def _opened(sentence: str, cues: Cues) -> _Opened:
    opened = _Opened(sentence)
    for _ in range(_MOST_OPENINGS):
        text = opened.text
        if match := cues.correcting.match(text):
            opened.is_correction = True
        elif match := cues.announcing.match(text) or cues.chat.preamble.match(text):
            opened.is_announced = True
        elif match := cues.disputing.match(text):
            opened.is_disputed = True
        elif match := cues.doubting.match(text):
            opened.is_doubted = True
        elif match := cues.chat.filler.match(text) or cues.framing.match(text):
            pass
        elif match := cues.label.match(text):
            opened.label = match[0]
        else:
            break
        opened.text = text[match.end() :]
    return opened


def _buried(opened: _Opened, cues: Cues) -> _Opened | None:
    narrative = cues.burying.match(opened.text)
    if narrative is None or cues.passing.search(opened.text):
        return None
    inner = _opened(opened.text[narrative.end() :], cues)
    inner.is_correction |= opened.is_correction
    inner.is_disputed |= opened.is_disputed
    return None if inner.is_doubted or opened.is_doubted else inner


def _statement(opened: _Opened, sentence: Passage, cues: Cues) -> str:
    """As an instruction, or empty if the sentence states no preference."""
    text = opened.text
    if not text or text.endswith((":", "：")) or cues.passing.search(text):
        return ""
    instruction = one_line(_instruction(opened, sentence, cues))
    if not instruction or cues.pointing.search(instruction):
        return ""
    if cues is CHINESE:
        return f"{instruction}。"
    instruction = _UNFINISHED.sub("Do not ", instruction)
    return f"{instruction[0].upper()}{instruction[1:]}."


def _instruction(opened: _Opened, sentence: Passage, cues: Cues) -> str:
    text = opened.text.rstrip(_STOPS)
    for opening, replacement in cues.attitudes:
        if (match := opening.match(text)) and (match.end() < len(text) or match.groups()):
            return _spaced(match.expand(replacement), text[match.end() :])
    is_listed = sentence.is_item and len(text) <= _LONGEST_FRAGMENT and not cues.fact.search(text)
    is_rule = cues.rule.search(text) or cues.chat.rule.search(text)
    if is_listed and cues.dislikes.search(sentence.under):
        is_denied = cues.denied.match(text)
        return text if is_denied else cues.avoid + text[0].lower() + text[1:]
    # "Commits: small" and "Commits: keep them small" say nothing without their label.
    if is_rule or (opened.is_correction and cues.chat.correction.search(text)):
        return opened.label + text if " them " in text[:_SHORT] else text
    is_liked = is_listed and cues.likes.search(sentence.under) and not cues.fact.match(opened.label)
    return opened.label + text if is_liked or opened.is_announced else ""


def _spaced(start: str, rest: str) -> str:
    """Chinese puts a space before a word in Latin letters."""
    return f"{start} {rest}" if not start.isascii() and rest[:1].isascii() else start + rest


def _stance(opened: _Opened) -> Stance:
    if opened.is_disputed:
        return Stance.DENIES
    return Stance.QUESTIONS if opened.is_correction or opened.is_doubted else Stance.ASSERTS

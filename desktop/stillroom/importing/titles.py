"""Titles that make sense alone, in an inbox beside the cards of many other files."""

import re
from collections import Counter
from pathlib import PurePosixPath

from stillroom.importing.directives import DIRECTIVE
from stillroom.importing.formats import Format, Place
from stillroom.importing.markdown import paragraphs_of, plain, sentences_of
from stillroom.importing.sections import Outline, Section

MAX_TITLE_CHARACTERS = 90

_FILLER = re.compile(
    r"(?i)\b(?:(?:agents?|claude|gemini)\.md|copilot|cursor(?:rules)?|instructions?|guide(?:line)?s?"
    r"|rules?|official|best practices|prompt file|development|for (?:ai )?agents)\b"
)
_VAGUE = re.compile(
    r"(?i)(?:(?:general|core|key|common|other|additional|basic|important|main|project) ?)?"
    r"(?:overview|introduction|summary|guidelines|rules|principles|instructions|notes|patterns|tips"
    r"|best practices|conventions|requirements|usage|examples?|basics|misc\w*|always|never|do"
    r"|don['’]?t|ask first)?"
)
# A heading of fewer words only names a topic.
_TELLING_WORDS = 3
_EARLY_SENTENCES = 4
_FILE_NAME = re.compile(r"(?i)(?:agents|claude|gemini)\.md\b|instructions$")
_NO_GIST = re.compile(
    r"(?i)^(?:you(?: are|['’]re)|const|here|it|this|that|these|they)\b|^[/<$]|https?:|<\w|[:：]$"
)
_OPENING_TAG = re.compile(r"^<[\w-]+> ?")
_CLAUSE_END = re.compile(r" [—–-] |; | \(|, (?:so|which|because|e\.g)|[，；（]")


def titles_for(outline: Outline, path: str, place: Place) -> list[tuple[str, str]]:
    """The topic and the title of each section."""
    subject = _subject(outline.title, path, place)
    uses = Counter(s.headings[-1] for s in outline.sections if s.headings and not s.is_continued)
    topics = [_topic(section, subject, uses) for section in outline.sections]
    return [(t, _title(s, t)) for s, t in zip(outline.sections, topics, strict=True)]


def title_saying(topic: str, sentence: str) -> str:
    if not topic or _VAGUE.fullmatch(topic) or len(topic) > MAX_TITLE_CHARACTERS // 2:
        return shortened(_capitalised(sentence))
    return shortened(f"{topic}: {sentence}")


def shortened(text: str, limit: int = MAX_TITLE_CHARACTERS) -> str:
    if len(text) <= limit:
        return text
    cut = text[:limit]
    if " " in cut[limit // 2 :]:
        cut = cut.rpartition(" ")[0]
    return cut.rstrip(" ,;:—–-(") + ("…`" if cut.count("`") % 2 else "…")


def _subject(title: str, path: str, place: Place) -> str:
    """What the whole file is about, unless that is simply the project."""
    if place.format is not Format.RULE:
        return place.folder
    name = re.sub(r"^\d+|[-_]+", " ", PurePosixPath(path).name.partition(".")[0])
    for candidate in (re.split(r" [—–-] |: ", title)[0], name):
        if subject := " ".join(_FILLER.sub("", candidate).split()).strip(" &:—–-"):
            return shortened(
                _capitalised(re.sub(r"(?i)^(?:for|and) | (?:and|for)$", "", subject)), 40
            )
    return place.folder


def _topic(section: Section, subject: str, uses: Counter[str]) -> str:
    headings = [heading for heading in section.headings if not _FILE_NAME.match(heading)]
    topic = headings[-1] if headings else ""
    if len(headings) > 1 and (uses[topic] > 1 or _VAGUE.fullmatch(topic)):
        topic = f"{headings[-2]} · {topic}"
    if subject and not _mentions(topic, subject):
        return f"{subject} · {topic}" if topic else subject
    return _capitalised(topic)


def _title(section: Section, topic: str) -> str:
    sentences = _sentences(section.text)
    is_telling = _words(topic) >= _TELLING_WORDS and not section.is_continued
    if is_telling and section.headings and len(sentences) != 1:
        return shortened(topic)
    clauses = _early_clauses(sentences, MAX_TITLE_CHARACTERS - len(f"{topic}: "))
    gist = next(filter(DIRECTIVE.search, clauses), "")
    has_topic = section.headings and not section.is_continued and not _VAGUE.fullmatch(topic)
    if not gist and has_topic:
        # One entry of a list, or a remark from further down, would pass for the whole.
        gist = next((c for c in clauses[:1] if _sums_up(c, section.text, len(sentences))), "")
        return title_saying(topic, gist) if gist else shortened(topic)
    gist = gist or next(iter(clauses), "")
    if not gist and not is_telling:
        gist = next(iter(sentences), "")
    if gist:
        return title_saying(topic, gist)
    opening = next((plain(paragraph.text) for paragraph in paragraphs_of(section.text)), "")
    return shortened(topic or _OPENING_TAG.sub("", opening) or "Example code")


def _sentences(text: str) -> list[str]:
    """Those that could stand in a title, which a role such as "you are an expert" cannot."""
    paragraphs = (p for p in paragraphs_of(text) if p.lead_in != "table" and p.text != p.heading)
    return [
        sentence
        for paragraph in paragraphs
        for sentence in sentences_of(_OPENING_TAG.sub("", plain(paragraph.text)))
        if _words(sentence) >= _TELLING_WORDS and not _NO_GIST.search(sentence)
    ]


def _sums_up(clause: str, text: str, sentences: int) -> bool:
    """Whether it is all that the text says, or opens its prose."""
    return sentences == 1 or plain(text.partition("\n\n")[0]).startswith(clause)


def _early_clauses(sentences: list[str], room: int) -> list[str]:
    """The early sentences, or their main clauses, that fit."""
    clauses = [
        sentence if len(sentence) <= room else _CLAUSE_END.split(sentence)[0]
        for sentence in sentences[:_EARLY_SENTENCES]
    ]
    whole = [c for c in clauses if len(c) <= room and c.count("`") % 2 == 0]
    return [clause for clause in whole if _words(clause) >= _TELLING_WORDS]


def _words(text: str) -> int:
    """Two Chinese or Japanese characters count as a word."""
    return len(re.findall(r"[\u3040-\u9fff]{2}|[^\W\u3040-\u9fff][\w'’./-]*", text))


def _mentions(topic: str, subject: str) -> bool:
    return re.search(rf"(?i)(?<!\w){re.escape(subject.split()[0])}(?!\w)", topic) is not None


def _capitalised(text: str) -> str:
    is_word = re.match(r"[a-z]+(?:[ ,:]|$)", text)
    return text[0].upper() + text[1:] if is_word else text

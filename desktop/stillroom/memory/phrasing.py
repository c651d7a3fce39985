"""Rewrites the many ways to put a statement into one, before it is split into words."""

import re
import unicodedata
from functools import lru_cache

from stillroom.memory import vocabulary
from stillroom.memory.vocabulary import INSTEAD, MAY, NEEDLESS, NOT

_PROJECT = r"(?:this|the|our) (?:project|repo|repository|codebase|team)"
_WE = r"(?:(?:we|i)(?:'ve)? )?(?:(?:have|has|now|just|recently) )*"
_CHANGED = r"(?:switched|moved|migrated|changed)(?: over| back)?"
_THING = r"\S+(?: \S+){0,2}?"
_FINE = r"(?:fine|ok|okay|safe|allowed|permitted|acceptable)"
_WEEKDAY = "|".join(vocabulary.WEEKDAYS)

# Words around a statement that are no part of it.
_FRAMING = (
    r"\b(?:don't|do not|never) forget (?:to|that)\b|\b(?:make|be) sure (?:to|that)\b",
    # Not where it is part of a name, as in "in the project root".
    rf"\b(?:in|for|on|across) {_PROJECT}(?=[,.:;!]|$| (?:we|i|you|always|never|do|use|is|are)\b)",
    r"\b(?:in|for) this (?:project|repo|repository|codebase)\b(?!')",
    r"\b(?:by default|from now on|going forward|at all times|as a rule)\b",
    r"\b(?:we|i)(?: have|'ve)? (?:decided|agreed) (?:to|on|that)\b",
)
_OPENINGS = (
    r"[\s,:]+|please\b|let's\b|(?:no|yes|ok|okay)[,.!]\s",
    r"(?:remember|note|keep in mind)(?:[:,]| that\b| to\b)|fyi\b",
    r"(?:important|reminder|rule|decision|convention|correction|update|change of plans?)[:,]\s",
    r"(?:ignore|forget|disregard|scratch) (?:that|what i said(?: earlier| before)?"
    r"|(?:the|my|our) (?:earlier|previous|old|last) (?:decision|note|rule|instruction))\s?[:,.;—]",
    r"(?:更正|注意|备注)[:,]|(?:忽略|忘掉)之前的(?:决定|说法)[:,。]|用户(?=喜欢|偏好)",
    # Only before a verb: "the user table" and "the project root" are subjects of their own.
    r"(?:the )?(?:user|developer) (?=(?:always |never )?(?:prefers|likes|wants)\b)",
    rf"{_PROJECT} (?=(?:always|never|now|no longer|does|doesn't|has|uses|prefers|likes|wants|runs"
    rf"|deploys|follows|requires|releases|writes|replaced|{_CHANGED})\b)",
)
# In order: each sees what the earlier ones wrote.
_REWRITES = (
    ("|".join(_FRAMING), ""),
    (rf"^(?:{'|'.join(_OPENINGS)})+", ""),
    # These are weaker than the rule that they resemble.
    (r"\b(?:(?:do|does)(?:n't| not) (?:have|need)|no need) to\b", NEEDLESS),
    (r"(?:n't|\bnot) always\b", " sometimes"),
    (r"\b(?:we|i) used to\b", "formerly"),
    # A change of choice.
    (rf"^{_WE}{_CHANGED} from ({_THING}) to ", r"replaced \1 with "),
    (
        rf"^{_WE}replaced ({_THING}) with ({_THING})(?=[,.;!]?$|[,.;] | (?:for|in|on|to|as)\b)",
        rf"use \2 {INSTEAD} \1",
    ),
    (rf"^{_WE}{_CHANGED} to\b", "use"),
    (r"^(?:我们)?(?:已经?)?[从把]\s*(\S{1,30}?)\s*(?:改用|换成|切换到|迁移到)了?", "改用"),
    # Permission.
    (rf"\b(?:it(?:'s| is)|you(?:'re| are)) (?:not|never|no longer) {_FINE} to\b", NOT),
    (rf"\b(?:it(?:'s| is)|you(?:'re| are)) (?:now )?{_FINE} to\b|\bfeel free to\b", MAY),
    (rf"^(\w+ing (?:to|on|in) [^,.;]+) is (?:now )?{_FINE}\b", rf"{MAY} \1"),
    (r"^(\w+ing (?:to|on|in) [^,.;]+) is (?:now )?(?:forbidden|not allowed)\b", rf"{NOT} \1"),
    # "Never call the API directly" does allow calling it, so the word goes only here.
    (r"\b(commit\w*|push\w*) (?:directly|straight)(?= (?:to|on|into)\b)", r"\1"),
    (r"\bdirectly (?=(?:commit|push) to\b)|直接(?=提交|推送)", ""),
    (rf"\b(?:every|each)(?= (?:{_WEEKDAY})\b)|每(?=(?:周|星期)[一二三四五六日天])", " on "),
    # A fronted phrase without its comma.
    (r"^((?:for|in|before|after)(?: [\w-]+){1,3}?) (?=(?:we|always|never|don't|use)\b)", r"\1, "),
    (r"\b(?:instead of|rather than)\b", INSTEAD),
    (r"\b(?:can't|cannot|won't|no longer|stop(?:ped)?(?= \w+ing\b))|n't\b", f" {NOT}"),
    (r"\b(?:have|has|needs?) to\b|'(?:s|re|ve|ll|m)\b", ""),
)
_COMPILED = tuple((re.compile(pattern, re.IGNORECASE), into) for pattern, into in _REWRITES)

_DIGITS = dict(zip("一二两三四五六七八九", (1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_DIGIT = f"[{''.join(_DIGITS)}]"
_CHINESE_COUNT = re.compile(
    rf"(?<![周期统唯第百千])(?:{_DIGIT}?十{_DIGIT}?|{_DIGIT})(?=个|次|秒|天|分钟|小时|空格)"
)
_NAME = re.compile(r"(?<=[\s`])[A-Z][\w.-]*\w|(?<=`)[\w.-]+(?=`)")
_REPORT = re.compile(
    rf"^{_WE}(?:\w{{2,}}[^\We]ed|met|ran|wrote)\b|\b(?:took|was|were|yesterday|today)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).replace("\u2019", "'").split())
    for pattern, into in _COMPILED:
        text = pattern.sub(into, text)
    return _CHINESE_COUNT.sub(_in_digits, text)


def names_in(text: str) -> frozenset[str]:
    """The words that are in backticks, or have a capital in mid-sentence."""
    return frozenset(name.casefold() for name in _NAME.findall(plain(text)))


def is_report(text: str) -> bool:
    """Whether it tells what happened once, which another such event does not undo."""
    return _REPORT.search(plain(text)) is not None


def _in_digits(count: re.Match[str]) -> str:
    tens, ten, ones = count[0].rpartition("十")
    return f" {(10 * _DIGITS.get(tens, 1) if ten else 0) + _DIGITS.get(ones, 0)} "

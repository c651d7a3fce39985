"""What a statement asks for, in concepts, so that two wordings can be compared."""

import re
from dataclasses import dataclass, replace

from stillroom.memory.phrasing import plain
from stillroom.memory.vocabulary import INSTEAD
from stillroom.soul.concept_words import concepts_in

Terms = frozenset[str]

_MOST_TERMS = 12
_TOPICS = {
    **dict.fromkeys(("tabs", "spaces"), "indent"),
    **dict.fromkeys(("pytest", "jest", "vitest"), "test"),
}

_RESPELLINGS = (
    (
        r"\btdd\b|\btest[- ](?:driven(?: development)?|first)\b|测试驱动(?:开发)?",
        "write tests first",
    ),
    (r"\b(?:prior to|ahead of)\b", "before"),
    (r"\b(?:(?:are|is|am)(?: not|n't)|not) (?:sure|certain)\b|\bdo(?:n't| not) know\b", "unsure"),
    (r"\b(?:be |prefer )?honest(?:y)? (?=about|when)", "tell "),
    (r"(honest|candid|blunt|frank|truthful|[诚坦][实诚率])(?: feedback|的?反馈)", r"\1"),
    (r"^(?:always )?(?:split|break) (?:up )?.*\binto (?=small)", ""),
    (r"^(.+?) (?:needs?|requires?) (?:\w+ )?(?:approval|sign-off|permission)", r"ask before \1"),
    (r"\b(?:as|for) (?:the |a |your |my )?package manage\w+|包管理(?:器|工具)?(?=.*[a-z])", ""),
    (r"(?:^|(?<=[在别]))动(?![画态作词手])", "改"),
    (r"^(?:always )?keep (.+) out of\b", r"never put \1 in"),
    (r"\bput (.+) in(?:to)? (?:git|version control|(?:the |a )?repo\w*)", r"commit \1"),
    (r"\bworks? best\b.*| (?:is|are) more (?:helpful|useful)\b.*", ""),
    (r"^(prefer .+) more than (?!\d)", r"\1 over "),
    (r"\bhard[- ]cod", "hardcod"),
    (r"\bup ?front\b", "first"),
    (r"\b(?:less than|fewer than|no (?:more|longer) than|at most)\b", "under"),
    (r"\b(?:less and less|less|fewer)\b|少(?=用|写|加)", " not "),
    (r"^(prefer \S+) to (?=\S+$|\S+ (?:for|in) )|^(prefer .+) to (?=\S+ ones\b)", r"\1\2 over "),
    (r"\bthat (?=(?:i|you|we) )", "when "),
    (r"`any`(?: types?)?|\bthe any type\b", "anytype"),
    (r" first,? (?:and )?then\b", " before "),
    (r"\bthe time\b|,? (?:without exception|no exceptions?)\b", ""),
    (r"^((?:when|whenever|before|after|if|for|in|on) [^,]+),(.+?)\.?$", r"\2 \1"),
    (r"先([^,再]+),?(?:然后再?|再)", r"\1 before "),
)
_COMPILED = tuple((re.compile(pattern), into) for pattern, into in _RESPELLINGS)
_REASON = re.compile(
    r"\s(?:because|since|so that|so (?:i|we|they|it|he|she)|as (?:it|they)|otherwise|[—–-]+)\s"
    r"|\sto (?:avoid|prevent|reduce|keep|make|save)\s|\s(?:is|are) (?:\w+ )?easier\b"
    r"|[—;(]|(?<=.{24}):\s|,\s*(?:it|they|which|that|so|as|e\.g|even|especially|i|he|she)\b"
    r"|因为|,\s*所以|这样|以便|否则|方便|便于"
)
_CONTRAST = re.compile(
    rf"{INSTEAD}|\sover\s(?!\d)|\sbetter than\s|\swithout (?!\w+ing\b)"
    r"|(?:,|\sand|\sbut|\swith)\s+(?:do +)?(?:not|never|no|avoid|skip)\s"
    r"|而不是|而非|,\s*(?:不|别|避免|讨厌)"
)
_REPLACEMENT = re.compile(r"[,;—]\s*(?:always |just |要|请|改)?(?=use |prefer |使?用)")
_BREAKS_UP = re.compile(r"^(?:always )?(?:split|break)\b|拆")
_ABOUT_CODE = re.compile(r"\bcode\b|代码")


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
    text = plain(statement).casefold()
    for pattern, into in _COMPILED:
        text = pattern.sub(into, text)
    chosen, rejected = _halves(text)
    words, others = concepts_in(chosen), concepts_in(rejected)
    # In "tabs over spaces for indentation", both halves are about indentation.
    words += others[len(_up_to(others, "SCOPE")) :]
    head = _up_to(words, "SCOPE")
    # The "not" of "ask if it is not clear" denies only the condition.
    denials = (head if _terms(head) else words).count("NOT")
    is_denied = (denials + ("WITHOUT" in words)) % 2 == 1
    # To be against long answers is to be for short ones.
    if "large" in _up_to(head, "BEFORE", "WITHOUT") and "small" not in head:
        is_denied ^= not _BREAKS_UP.search(chosen)
        words = ["small" if word == "large" else word for word in words]
    words = [*_implied(_terms(words), chosen), *words]
    terms = _terms(words)
    core = _terms(_up_to(words, "SCOPE")) or terms
    return Claim(terms, core, is_denied, _terms(others) - terms, _earlier(words))


def _halves(text: str) -> tuple[str, str]:
    """What is chosen, and what is turned down for it."""
    first, *rest = _REPLACEMENT.split(text, maxsplit=1)
    if rest and "NOT" in concepts_in(first):
        return _without_reason(rest[0]), first
    text = _without_reason(text)
    for contrast in _CONTRAST.finditer(text):
        chosen = concepts_in(text[: contrast.start()])
        # Neither "never push without a test" nor its Chinese form offers a choice.
        is_condition = "WITHOUT" in chosen or ("without" in contrast[0] and "NOT" in chosen)
        if _terms(chosen) and not is_condition and chosen[-1] not in ("AHEAD", "BEHIND"):
            return text[: contrast.start()], "" if "NOT" in chosen else text[contrast.end() :]
    return text, ""


def _without_reason(text: str) -> str:
    for reason in _REASON.finditer(text):
        if _terms(concepts_in(text[: reason.start()])):
            return text[: reason.start()]
    return text


def _implied(terms: Terms, text: str) -> list[str]:
    """What goes without saying in "be brief" and in "use tabs"."""
    if terms and terms <= {"small", "direct", "clear"} and "small" in terms:
        return ["code" if _ABOUT_CODE.search(text) else "answer"]
    return [_TOPICS[term] for term in sorted(terms) if term in _TOPICS]


def _earlier(words: list[str]) -> Terms:
    for marker in ("WITHOUT", "AFTER", "AHEAD"):
        if marker in words:
            return _terms(words[words.index(marker) :])
    is_ordered = not {"BEFORE", "BEHIND", "FIRST"}.isdisjoint(words)
    return _terms(_up_to(words, "BEFORE", "BEHIND")) if is_ordered else frozenset()


def _up_to(words: list[str], *markers: str) -> list[str]:
    return words[: next((n for n, word in enumerate(words) if word in markers), len(words))]


def _terms(words: list[str]) -> Terms:
    distinct = dict.fromkeys(word for word in words if not word.isupper())
    return frozenset(list(distinct)[:_MOST_TERMS])

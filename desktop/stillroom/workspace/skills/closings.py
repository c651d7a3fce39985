"""Which of an agent's closing words correct which skill."""

import re
from collections.abc import Iterable, Sequence

from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.memory.transcripts.corrections import (
    closeness,
    finds_fault,
    is_worded_as_correction,
    names_skill,
    speaks_of_a_skill,
    telling_words,
)
from stillroom.memory.transcripts.wording import phrases
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.sessions.conversing import Closing

MAX_CHARACTERS = 1000

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z`\u4e00-\u9fff])|(?<=[。！？])")
_LABEL = re.compile(r"^skill:[\w-]+\s*[:：–—-]\s+")
_WAS_CORRECTED = phrases(r"""
    \bcorrect(?:ed (?:me|it|this|that)|ions?)\b|\b(?:user|person|developer) corrected\b|纠正""")
_DEPARTS = phrases(r"""
    \b(?:user|person|developer) (?:said|says|wanted|wants|asked|told|prefers?)\b
    |\b(?:had to|but|lacks?|(?:does|did)(?: not|n'?t))\b|用户(?:说|要求|希望)|但|不得不|缺少""")
_APPROVES = phrases(r"""
    \b(?:nothing|no (?:steps?|changes?|corrections?)) (?:\w+ ){0,2}?
    (?:wrong|miss\w+|skipped|needed|outdated)\b
    |\b(?:use|follow|load) the \S+ skill (?:for|when|before|to|first|instead)\b|没有问题""")
# These say that a skill was at fault, and not what would be right.
_BLAME = """
    wrong incorrect outdated date stale broken had adapt adapted edited followed used user corrected
    correction missing bit slightly partly 过时 有误 错了 不对
"""


def corrections_in(closing: Closing, shelf: Shelf) -> dict[Skill, list[str]]:
    """Each text goes to the one skill that it is closest to, of those that it may correct."""
    blamed = {*closing.wrong, *closing.edited}
    listed = {*closing.used, *closing.helped, *blamed}
    faulted = [skill for skill in shelf.skills if skill.id in blamed]
    used = [skill for skill in shelf.skills if skill.id in listed]
    recipes = [recipe for recipe in shelf.recipes if recipe.id in blamed]
    found: dict[Skill, list[str]] = {}

    def assign(text: str, *, is_complaint: bool = False) -> bool:
        named = [skill for skill in shelf.skills if names_skill(text, skill)]
        fitting = [
            skill
            for skill in named or used
            if _corrects(text, skill, is_blamed=is_complaint or skill in faulted)
        ]
        if fitting:
            closest = max(fitting, key=lambda skill: closeness(text, skill))
            found.setdefault(closest, []).append(_LABEL.sub("", text))
        return bool(fitting or named)

    for text in _cleaned(closing.complaints):
        assign(text, is_complaint=True)
    learned = [text for text in _cleaned(closing.learned) if not assign(text)]
    decisions = [text for text in _cleaned(closing.decisions) if not assign(text)]
    explained = set(found)
    # A summary mostly says what was done, so only a sentence on what went otherwise counts.
    for text in _cleaned(_SENTENCE_END.split(closing.summary)):
        departs = _objects(text) or (faulted and _DEPARTS.search(text))
        if departs and not any(closeness(text, skill) for skill in explained):
            is_placed = assign(text)
            if not is_placed and len(faulted) == 1 and not (found or learned or recipes):
                found[faulted[0]] = [text]

    # A step that a skill lacks has no word in common with it.
    learned, decisions = _not_about(recipes, learned), _not_about(recipes, decisions)
    unexplained = [skill for skill in faulted if skill not in explained]
    if len(unexplained) == 1:
        found.setdefault(unexplained[0], []).extend(learned or decisions)
    elif len(faulted) == 1:
        found[faulted[0]] += filter(is_worded_as_correction, learned + decisions)
    telling = {skill: [t for t in texts if _tells_how(t, skill)] for skill, texts in found.items()}
    return {skill: texts for skill, texts in telling.items() if texts}


def _corrects(text: str, skill: Skill, *, is_blamed: bool) -> bool:
    shared, is_about_it = closeness(text, skill), speaks_of_a_skill(text)
    if is_blamed:
        return shared > 0 or is_about_it
    if names_skill(text, skill) or is_about_it:
        return is_worded_as_correction(text) or _objects(text) or bool(_DEPARTS.search(text))
    return bool(_WAS_CORRECTED.search(text)) or (finds_fault(text) and shared > 1)


def _objects(text: str) -> bool:
    return finds_fault(text) or bool(_WAS_CORRECTED.search(text))


def _tells_how(text: str, skill: Skill) -> bool:
    return bool(telling_words(text) - telling_words(f"{skill.name} {_BLAME}"))


def _not_about(recipes: Sequence[Recipe], texts: Sequence[str]) -> list[str]:
    theirs = telling_words(" ".join(f"{each.title} {each.do} {each.dont}" for each in recipes))
    return [text for text in texts if not telling_words(text) & theirs]


def _cleaned(texts: Iterable[str]) -> list[str]:
    """A longer text is a log or a listing, and no correction."""
    lines = (one_line(redact(text)).encode(errors="replace").decode() for text in texts)
    return [
        line for line in lines if 0 < len(line) <= MAX_CHARACTERS and not _APPROVES.search(line)
    ]

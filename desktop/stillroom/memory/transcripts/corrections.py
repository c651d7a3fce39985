"""Whether a remark corrects a skill: it must be worded as a correction, and be about that skill."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from stillroom.memory.transcripts.lessons import capitalised, opened, wording_of
from stillroom.memory.transcripts.prose import typed_sentences
from stillroom.memory.transcripts.wording import phrases
from stillroom.search.terms import STOP_WORDS, is_cjk, terms
from stillroom.skills.skill import Skill

# How many of the person's messages after a skill's use can still be about it.
REACH = 3

_OMISSION = phrases(r"""
    ^(?:you|it|that) (?:also |just )?(?:forgot|skipped|missed|left out)\b(?!.*\b(?:my|me|i)\b)
    |^你?(?:忘了|忘记|漏了|漏掉)""")
_FAULT = phrases(r"""
    \b(?:instead|rather than|wrong|incorrect|outdated|out of date|no longer|any ?more|forg[eo]ts?
    |skip(?:s|ped)|miss(?:es|ed|ing)|omits|should(?:n'?t| not)? have|renamed|moved to|replaced)\b
    |(?:,| and) not \S|不对|错了|有误|过时|而不是|改用|改成|忘了|漏了|漏掉|不再""")
_DEMAND = phrases(r"""
    \b(?:always|never|must|should(?:n'?t)?|don'?t|do not|ha(?:s|ve) to|needs?|requires?|make sure
    |next time|from now on)\b|^(?!now |then )\w+ .*\b(?:first|before)\b
    |必须|应该|不要|一定要|要先|记得|下次|以后|需要""")
_ONE_OFF = phrases(r"""
    \b(?:yet|for now|right now|today|tonight|tomorrow|this (?:time|once)|never ?mind|worry|my bad
    |i (?:forgot|missed|skipped|was wrong|need|have to|should)|nothing (?:is |was )?wrong)\b
    |^now\b|这次|這次|本次|暂时|今天|明天""")
_THE_SKILL = phrases(r"\b(?:the|this|that|your) skill\b|(?:这个|该|那个) ?(?:技能|skill)")
_POINTS_BACK = phrases(r"^(?:it|that|they|otherwise)\b|\binstead\b|^(?:它|否则|应该|要先)")
_HAS_SUBSTANCE = re.compile(r"\S+ \S|[\u4e00-\u9fff].{3}")
# Any skill and any remark may share these.
_COMMON_WORDS = """
    add after again all also always before change check code command do don each every file first
    fix get here instead just keep last make must need never new next no not now one only other out
    please project put run same see set skill step sure thing time try up use want way work write
    wrong 使用 运行 不要 需要 应该 必须 然后 之前 之后 文件 代码 项目 一个 这个 可以 以后 技能
"""


class SkillWatch:
    """Follows one session, to tell which skill a message of the person's corrects."""

    def __init__(self, skills: Iterable[Skill]) -> None:
        self._skills = {skill.name: skill for skill in skills}
        # For each skill in reach, the line of its use and the person's messages since.
        self._used: dict[str, tuple[int, int]] = {}

    def used(self, names: Iterable[str], line: int) -> None:
        for name in filter(self._skills.__contains__, names):
            self._used.pop(name, None)
            self._used[name] = (line, 0)

    def heard(self, message: str) -> Iterator[tuple[str, str, int]]:
        """The skill's name, the correction, and the line of the use."""
        if not self._used or not (sentences := _statements(message)):
            return
        # Of equally likely skills, the one that was used last.
        in_reach = list(self._used.items())[::-1]
        self._used = {n: (at, age + 1) for n, (at, age) in self._used.items() if age + 1 < REACH}
        found = [
            (name, text, line)
            for name, (line, age) in in_reach
            if (text := _correction(sentences, self._skills[name], is_next=age == 0))
        ]
        if found:
            yield max(found, key=lambda each: closeness(each[1], self._skills[each[0]]))


def is_worded_as_correction(text: str) -> bool:
    return bool(_FAULT.search(text) or _DEMAND.search(text))


def finds_fault(text: str) -> bool:
    return bool(_FAULT.search(text))


def names_skill(text: str, skill: Skill) -> bool:
    name = rf"(?<![\w-])`?{skill.name.replace('-', '[- ]')}`?"
    return bool(re.search(rf"{name} ?(?:skill|技能)|skill[: ]{name}(?![\w-])", text, re.IGNORECASE))


def speaks_of_a_skill(text: str) -> bool:
    return bool(_THE_SKILL.search(text))


def closeness(text: str, skill: Skill) -> int:
    """How many telling words they share. Naming the skill counts for more than any of those."""
    shared = telling_words(text) & telling_words(f"{skill.name} {skill.description} {skill.body}")
    return len(shared) + (len(text) if names_skill(text, skill) else 0)


@lru_cache(maxsize=64)
def telling_words(text: str) -> frozenset[str]:
    return _stems(text) - _stems(_COMMON_WORDS)


def _statements(message: str) -> list[tuple[str, bool]]:
    """Each typed sentence without its opening words, and whether the person has objected by then.

    What is no statement is empty.
    """
    statements, has_objected = [], False
    for sentence in typed_sentences(message):
        wording = wording_of(sentence.text)
        start = opened(sentence.text, wording)
        has_objected |= start.is_objection
        is_unfit = sentence.is_doubtful or wording.question.search(start.text)
        is_statement = not (is_unfit or _ONE_OFF.search(start.text))
        text = start.text if is_statement and _HAS_SUBSTANCE.search(start.text) else ""
        statements.append((text, has_objected))
        # An objection covers the one statement after it.
        has_objected &= not start.text
    return statements


def _correction(sentences: Sequence[tuple[str, bool]], skill: Skill, *, is_next: bool) -> str:
    kept: list[str] = []
    follows_one = False
    for text, is_objection in sentences:
        # As in "The skill is wrong. Tag first." and "You skipped the changelog. It comes first."
        explains = follows_one and (_POINTS_BACK.search(text) or closeness(text, skill))
        explains = explains or (follows_one and not telling_words(kept[-1]))
        follows_one = bool(text and (explains or _corrects(text, skill, is_objection, is_next)))
        if follows_one:
            kept.append(capitalised(text))
    correction = " ".join(kept)
    # "The skill is wrong" does not say what would be right.
    return correction if telling_words(correction) - telling_words(skill.name) else ""


def _corrects(text: str, skill: Skill, is_objection: bool, is_next: bool) -> bool:
    # A step that a skill lacks has no word in common with it.
    if is_next and _OMISSION.match(text):
        return True
    shared, is_about_it = closeness(text, skill), speaks_of_a_skill(text)
    if is_objection or finds_fault(text):
        return is_about_it or shared > 0
    is_close = shared > 1 or 0 < len(telling_words(text)) <= 3 * shared
    return bool(_DEMAND.search(text)) and (is_about_it or is_close)


def _stems(text: str) -> frozenset[str]:
    from snowballstemmer import stemmer

    words = {word for word in terms(text) if len(word) > 1 and not word.isdigit()} - STOP_WORDS
    stem = stemmer("english").stemWord
    return frozenset(word if is_cjk(word) else stem(word) for word in words)

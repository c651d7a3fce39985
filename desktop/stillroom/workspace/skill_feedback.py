"""From what an agent says at `finish`, or the person said in a chat, to cards for skills."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from stillroom.agent.cancelling import Cancel
from stillroom.core.actors import Door
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Evidence, Step
from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.memory.transcripts.corrections import (
    closeness,
    finds_fault,
    is_worded_as_correction,
    names_skill,
    telling_words,
)
from stillroom.skills.skill import Skill
from stillroom.workspace.conversing import Closing
from stillroom.workspace.knowledge import Knowledge
from stillroom.workspace.skill_cards import Correction
from stillroom.workspace.skill_learning import SkillLearning

MAX_CHARACTERS = 1000
PATIENCE_SECONDS = 1.5

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Learned:
    cards: tuple[str, ...] = ()
    # What was filed, and what was not, in sentences.
    notices: tuple[str, ...] = ()


class SkillFeedback:
    """A model is called only if the person has made merging automatic."""

    def __init__(self, knowledge: Knowledge, learning: SkillLearning, clock: Clock) -> None:
        self._knowledge = knowledge
        self._learning = learning
        self._clock = clock
        self._merges = ThreadPoolExecutor(max_workers=1, thread_name_prefix="skill-merge")
        self._cancel = Cancel()

    def after_finish(self, door: Door, closing: Closing, client: str, conversation: str) -> Learned:
        """Waits for a merge only briefly. The card of notes is there meanwhile."""
        skills = self._knowledge.shelf().skills
        faulted = {*closing.wrong, *closing.edited}
        used = [each for each in skills if each.id in {*closing.used, *closing.helped, *faulted}]
        found: dict[str, list[Correction]] = {}
        for skill, texts in _corrections(closing, used).items():
            verdict = "edited" if skill.id in closing.edited else "used"
            verdict = "wrong" if skill.id in closing.wrong else verdict
            source = f"{client or 'An agent'}, which listed the skill as {verdict}"
            said = Step(timestamp(self._clock), source, conversation)
            found[skill.name] = [Correction(self._place(skill, text), said) for text in texts]
        learned = self.file(door, found, PATIENCE_SECONDS)
        unexplained = [
            f"To correct {skill.id}, say what it should do, and name it, in `learned`."
            for skill in used
            if skill.id in faulted and skill.name not in found
        ]
        return Learned(learned.cards, (*learned.notices, *unexplained))

    def file(
        self, door: Door, found: Mapping[str, Sequence[Correction]], patience: float | None = None
    ) -> Learned:
        """`found` is by the skill's name. One skill's failure stops no other's card."""
        cards, notices = [], []
        for name, corrections in found.items():
            try:
                skill = self._knowledge.shelf().skill(name)
                if card := self._learning.learn(door, skill, corrections):
                    cards.append(card.id)
                    notices.append(f"A card to correct the skill {name} is in the inbox.")
            except StillroomError as error:
                notices.append(f"No card for the skill {name}: {error}")
        merges = [self._merges.submit(self._merge_if_automatic, card) for card in cards]
        wait(merges, patience)
        ends = [_end_of(merge, card) for merge, card in zip(merges, cards, strict=True)]
        notices += [failure for _, failure in ends if failure]
        return Learned(tuple(card for card, _ in ends), tuple(notices))

    def close(self) -> None:
        self._cancel.cancel()
        self._merges.shutdown(cancel_futures=True)

    def _merge_if_automatic(self, card_id: str) -> tuple[str, str]:
        """The id of the card that now stands, and why it is not merged if it should be."""
        try:
            if self._learning.is_automatic():
                return self._learning.merge(card_id, self._cancel).id, ""
        except StillroomError as error:
            _log.warning("The card %s was not merged: %s", card_id, type(error).__name__)
            return card_id, f"The corrections stay as notes. {error.cause}"
        return card_id, ""

    def _place(self, skill: Skill, text: str) -> Evidence:
        """The line of the skill that the correction bears on most."""
        lines = self._knowledge.read(skill.id)[1].rstrip().split("\n")
        first, words = len(lines) - skill.body.count("\n"), telling_words(text)
        numbers = range(max(first, 1), len(lines) + 1)
        line = max(numbers, key=lambda number: len(words & telling_words(lines[number - 1])))
        return Evidence(skill.path, line, text)


def _end_of(merge: Future[tuple[str, str]], card_id: str) -> tuple[str, str]:
    return merge.result() if merge.done() and not merge.cancelled() else (card_id, "")


def _corrections(closing: Closing, used: Sequence[Skill]) -> dict[Skill, list[str]]:
    """Each note goes to the skill that it is closest to, of those that it may correct."""
    faulted = {*closing.wrong, *closing.edited}
    found: dict[Skill, list[str]] = defaultdict(list)
    for text in _cleaned([*closing.learned, *closing.decisions]):
        if skills := [skill for skill in used if _may_correct(text, skill, faulted)]:
            found[max(skills, key=lambda skill: closeness(text, skill))].append(text)
    # A summary mostly says what was done, so it counts only if it says what was wrong.
    for text in filter(finds_fault, _cleaned([closing.summary])):
        for skill in used:
            if skill.id in faulted and skill not in found and closeness(text, skill):
                found[skill].append(text)
    return found


def _may_correct(text: str, skill: Skill, faulted: set[str]) -> bool:
    shared = closeness(text, skill)
    if skill.id in faulted:
        # A step that a skill lacks has no word in common with it.
        return shared > 0 or (faulted == {skill.id} and is_worded_as_correction(text))
    is_named = names_skill(text, skill) and is_worded_as_correction(text)
    return is_named or (finds_fault(text) and shared > 1)


def _cleaned(texts: Iterable[str]) -> list[str]:
    """A longer text is a log or a listing, and no correction."""
    lines = (one_line(redact(text)).encode(errors="replace").decode() for text in texts)
    return [line for line in lines if 0 < len(line) <= MAX_CHARACTERS]

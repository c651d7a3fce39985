"""From what an agent says at `finish`, or the person said in a chat, to cards for skills."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace

from stillroom.agent.cancelling import Cancel
from stillroom.core.actors import Door
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import StillroomError
from stillroom.core.proposals import Evidence, Step
from stillroom.memory.transcripts.corrections import telling_words
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.sessions.conversing import Closing
from stillroom.workspace.skills.cards import Correction
from stillroom.workspace.skills.closings import corrections_in
from stillroom.workspace.skills.learning import SkillLearning

PATIENCE_SECONDS = 1.5

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Learned:
    cards: tuple[str, ...] = ()
    # What was filed, and what was not, in sentences.
    notices: tuple[str, ...] = ()
    # The skills whose corrections could not be put on a card.
    unfiled: tuple[str, ...] = ()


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
        shelf = self._knowledge.shelf()
        faulted = {*closing.wrong, *closing.edited}
        found: dict[str, list[Correction]] = {}
        for skill, texts in corrections_in(closing, shelf).items():
            source = f"{client or 'An agent'}, which {_verdict_on(skill, closing)}"
            said = Step(timestamp(self._clock), source, conversation)
            found[skill.name] = [Correction(self._place(skill, text), said) for text in texts]
        learned = self.file(door, found, PATIENCE_SECONDS)
        unexplained = [
            f"To correct {skill.id}, say what it should do, and name it, in `learned`."
            for skill in shelf.skills
            if skill.id in faulted and skill.name not in found
        ]
        return replace(learned, notices=(*learned.notices, *unexplained))

    def file(
        self, door: Door, found: Mapping[str, Sequence[Correction]], patience: float | None = None
    ) -> Learned:
        """`found` is by the skill's name. One skill's failure stops no other's card."""
        cards, notices, unfiled = [], [], []
        for name, corrections in found.items():
            try:
                skill = self._knowledge.shelf().skill(name)
                if card := self._learning.learn(door, skill, corrections):
                    cards.append(card.id)
                    notices.append(f"A card to correct the skill {name} is in the inbox.")
            except StillroomError as error:
                unfiled.append(name)
                notices.append(f"No card for the skill {name}: {error}")
        merges = [self._merges.submit(self._merge_if_automatic, card) for card in cards]
        wait(merges, patience)
        ends = [_end_of(merge, card) for merge, card in zip(merges, cards, strict=True)]
        notices += [failure for _, failure in ends if failure]
        return Learned(tuple(card for card, _ in ends), tuple(notices), tuple(unfiled))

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
        except Exception:
            # The caller may have stopped waiting.
            _log.exception("The card %s was not merged", card_id)
            raise
        return card_id, ""

    def _place(self, skill: Skill, text: str) -> Evidence:
        """The line of the skill that the correction bears on most."""
        lines = self._knowledge.read(skill.id)[1].rstrip().split("\n")
        first = len(lines) - skill.body.count("\n")
        words = telling_words(text) - telling_words(skill.name)
        numbers = range(max(first, 1), len(lines) + 1)
        line = max(numbers, key=lambda number: len(words & telling_words(lines[number - 1])))
        return Evidence(skill.path, line, text)


def _verdict_on(skill: Skill, closing: Closing) -> str:
    lists = {"wrong": closing.wrong, "edited": closing.edited}
    lists |= {"used": (*closing.used, *closing.helped)}
    verdicts = (f"listed the skill as {name}" for name, ids in lists.items() if skill.id in ids)
    return next(verdicts, "named the skill")


def _end_of(merge: Future[tuple[str, str]], card_id: str) -> tuple[str, str]:
    return merge.result() if merge.done() and not merge.cancelled() else (card_id, "")

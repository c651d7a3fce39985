"""All that follows from an agent's `finish`: memories, feedback, and cards."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from stillroom.core.actors import Door
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.sessions.closings import closing_of
from stillroom.workspace.sessions.conversing import Caller, Closed, Conversing

if TYPE_CHECKING:
    from stillroom.workspace.forge.forging import Forging
    from stillroom.workspace.skills.feedback import Learned, SkillFeedback


class Finished(NamedTuple):
    closed: Closed
    # None if the agent mentioned no skill.
    learned: "Learned | None"


class Finishing:
    def __init__(
        self,
        library: Library,
        conversing: Conversing,
        skill_feedback: Callable[[], "SkillFeedback"],
        forging: Callable[[], "Forging"],
    ) -> None:
        self._library = library
        self._conversing = conversing
        self._skill_feedback = skill_feedback
        self._forging = forging

    def finish(self, door: Door, caller: Caller, given: Mapping[str, Any]) -> Finished:
        """`given` holds the fields of a `Closing`, as the agent wrote them."""
        closing = closing_of(given, self._library.shelf())
        closed, learned = self._conversing.finish(door, caller, closing), None
        if closing.mentions_a_skill:
            feedback = self._skill_feedback()
            learned = feedback.after_finish(door, closing, caller.client, closed.conversation)
        self._forging().offer_repeats()
        return Finished(closed, learned)

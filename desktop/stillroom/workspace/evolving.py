"""The review that every signal starts: it files the cards that are due, and withdraws the rest."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Proposal, Proposals
from stillroom.evolution.drift import RETIRE
from stillroom.workspace.drifting import ORIGIN, Drifting
from stillroom.workspace.health import Health
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.trials import Trials

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Review:
    """The ids of the Recipes that were held to the code, and of the cards that came and went."""

    evaluated: tuple[str, ...] = ()
    filed: tuple[str, ...] = ()
    withdrawn: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def require_not_withdrawn(self, card_ids: Iterable[str]) -> None:
        for card_id in card_ids:
            if card_id in self.withdrawn:
                raise NotFoundError(
                    f"The card {card_id} has withdrawn itself, as its cause has gone away.",
                    "The inbox lists the open ones.",
                )


class Evolving:
    def __init__(
        self,
        gateway: Gateway,
        proposals: Proposals,
        inbox: Inbox,
        drifting: Drifting,
        health: Health,
        trials: Trials,
    ) -> None:
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox
        self._drifting = drifting
        self._health = health
        self._trials = trials

    def review(self, progress: Progress = no_progress) -> Review:
        """Works out by itself what has changed. It writes nothing in the work tree."""
        evaluated = self._drifting.review(progress)
        self._trials.follow()
        drifted = self._drifting.cards()
        retiring = {card.about for card in drifted if card.kind == RETIRE}
        # One card to retire a Recipe is enough, and the code's reason is the better one.
        others = [c for c in self._health.cards() if c.kind != RETIRE or c.about not in retiring]
        with self._gateway.exclusive():
            filed, withdrawn = self._file([*drifted, *others])
        return Review(tuple(evaluated), tuple(filed), tuple(withdrawn))

    def catch_up(self, progress: Progress = no_progress) -> Review:
        """A review on the way to something else, which must go on whatever becomes of it."""
        try:
            return self.review(progress)
        except Exception as error:
            if not isinstance(error, StillroomError):
                _log.exception("the review failed")
            return Review(warnings=(f"The Recipes were not rechecked: {error}",))

    def _file(self, due: list[Proposal]) -> tuple[list[str], list[str]]:
        """An accepted card stays, so that undoing the accept brings it back."""
        stored = {card.id: card for card in self._proposals.all() if card.origin == ORIGIN}
        if not due and not stored:
            return [], []
        before, after = self._inbox.decisions(), self._inbox.decisions(fresh=due)
        accepted = {card for card, decision in before.items() if decision == "accepted"}
        fresh = [card for card in due if card.id not in accepted and stored.get(card.id) != card]
        causeless = sorted(stored.keys() - {card.id for card in due} - accepted)
        was_open = stored.keys() - before.keys()
        filed = [card.id for card in fresh if card.id not in was_open and card.id not in after]
        withdrawn = [card for card in causeless if card in was_open]
        if fresh or causeless:
            summary = f"Review: {len(filed)} new, {len(withdrawn)} withdrawn"
            self._gateway.propose(Door.INTERNAL, summary, fresh, causeless)
        return filed, withdrawn

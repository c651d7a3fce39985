"""The review that every signal starts: it files the cards that are due, and withdraws the rest."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, replace

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, StillroomError
from stillroom.core.file_errors import explaining_disk_failures
from stillroom.core.gateway import Gateway
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Proposal, Proposals
from stillroom.evolution.drift import RETIRE, digest
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.naming import OPEN_CARDS_LISTED, could_name
from stillroom.workspace.cards.trials import Trials
from stillroom.workspace.health.drifting import ORIGIN, Drifting
from stillroom.workspace.health.health import Health

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Review:
    """The ids of the Recipes that were held to the code, and of the cards that came and went."""

    evaluated: tuple[str, ...] = ()
    filed: tuple[str, ...] = ()
    withdrawn: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    def require_not_withdrawn(self, names: Collection[str]) -> None:
        for card_id in self.withdrawn:
            if any(could_name(name, card_id) for name in names):
                raise NotFoundError(
                    f"The card {card_id} has withdrawn itself, as its cause has changed or gone.",
                    OPEN_CARDS_LISTED,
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
        worktree: str,
    ) -> None:
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox
        self._drifting = drifting
        self._health = health
        self._trials = trials
        self._worktree = worktree

    def review(self, progress: Progress = no_progress) -> Review:
        """Works out by itself what has changed. It writes nothing in the work tree."""
        evaluated = self._drifting.review(progress)
        self._trials.follow()
        if not any(self._differences(self._due())):
            return Review(tuple(evaluated))
        with self._gateway.exclusive():
            # Asked again, so that nothing is filed from before an operation or a purge.
            filed, withdrawn = self._file(self._due())
        return Review(tuple(evaluated), tuple(filed), tuple(withdrawn))

    def catch_up(self, progress: Progress = no_progress) -> Review:
        """A review on the way to something else, which must go on whatever becomes of it."""
        try:
            with explaining_disk_failures():
                return self.review(progress)
        except Exception as error:
            if not isinstance(error, StillroomError):
                _log.exception("the review failed")
            return Review(warnings=(f"The Recipes were not rechecked: {error}",))

    def _due(self) -> list[Proposal]:
        drifted = self._drifting.cards()
        retiring = {card.about for card in drifted if card.kind == RETIRE}
        # One card to retire a Recipe is enough, and the code's reason is the better one.
        others = [c for c in self._health.cards() if c.kind != RETIRE or c.about not in retiring]
        return [self._pinned(card) if card.about else card for card in (*drifted, *others)]

    def _pinned(self, card: Proposal) -> Proposal:
        """Its id stands for this change in this work tree, so what is accepted is what was read."""
        befores = [edit.before for edit in card.change.edits]
        key = f"{card.key}:{digest(self._worktree, befores, card.title, card.grounds)}"
        return replace(card, key=key, question=card.key, worktree=self._worktree)

    def _stored(self) -> dict[str, Proposal]:
        return {card.id: card for card in self._proposals.all() if card.origin == ORIGIN}

    def _differences(self, due: list[Proposal]) -> tuple[list[Proposal], list[str]]:
        """What to write and what to remove. An accepted card stays, for an undo to bring back."""
        stored = self._stored()
        decided = self._inbox.decisions() if due or stored else {}
        accepted = {card for card, decision in decided.items() if decision == "accepted"}
        fresh = [card for card in due if card.id not in accepted and stored.get(card.id) != card]
        return fresh, sorted(stored.keys() - {card.id for card in due} - accepted)

    def _file(self, due: list[Proposal]) -> tuple[list[str], list[str]]:
        fresh, causeless = self._differences(due)
        was_open = self._stored().keys() - self._inbox.decisions().keys()
        decided = self._inbox.decisions(fresh=due)
        filed = [card.id for card in fresh if card.id not in was_open and card.id not in decided]
        withdrawn = [card for card in causeless if card in was_open]
        if fresh or causeless:
            summary = f"Review: {len(filed)} new, {len(withdrawn)} withdrawn"
            self._gateway.propose(Door.INTERNAL, summary, fresh, causeless)
        return filed, withdrawn

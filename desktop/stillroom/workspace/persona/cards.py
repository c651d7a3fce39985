"""Keeping one `persona.update` card for each share in the inbox."""

from contextlib import AbstractContextManager
from dataclasses import replace

from stillroom.core.actors import Door
from stillroom.core.gateway import Gateway
from stillroom.core.proposals import Proposal, Proposals
from stillroom.soul.preferences import Share
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.persona.kind import KIND
from stillroom.workspace.persona.proposal import is_about


class PersonaCards:
    def __init__(self, gateway: Gateway, proposals: Proposals, inbox: Inbox) -> None:
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox

    def waiting(self) -> Proposal | None:
        return next((c.proposal for c in self._inbox.cards() if c.proposal.kind == KIND), None)

    def exclusive(self) -> AbstractContextManager[object]:
        """No other operation, and no purge, comes between the steps inside it."""
        return self._gateway.exclusive()

    def is_rejected(self, card: Proposal) -> bool:
        return self._inbox.decisions([card]).get(card.question_id) == "rejected"

    def file(self, card: Proposal, share: Share) -> Proposal:
        """Takes the place of any for its share that has not been accepted."""
        with self._gateway.exclusive():
            accepted = self._inbox.ever_accepted()
            # The same step can be due again, after an earlier version has been restored.
            while card.id in accepted:
                card = replace(card, key=f"{card.key}+")
            replaced = [each.id for each in self._unaccepted(share) if each.id != card.id]
            self._gateway.propose(Door.INTERNAL, card.title, [card], replaced)
        return card

    def withdraw(self, share: Share) -> None:
        if outdated := [card.id for card in self._unaccepted(share)]:
            self._gateway.propose(Door.INTERNAL, "Withdraw the persona's card", [], outdated)

    def _unaccepted(self, share: Share) -> list[Proposal]:
        accepted = self._inbox.ever_accepted()
        cards = self._proposals.with_a_question()
        return [card for card in cards if is_about(card, share) and card.id not in accepted]

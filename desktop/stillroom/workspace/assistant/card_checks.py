"""A check for a card that still waits, and so has no Recipe that a suggestion could target."""

from dataclasses import replace
from functools import partial

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.known_files import digest_of
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.reversals import OPERATIONS_LISTED
from stillroom.core.text import decode, encode
from stillroom.evolution.rate_limit import require_room
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import revised_text
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.citations import verify_citation
from stillroom.workspace.cards.edits import file_of
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.suggesting import ORIGIN
from stillroom.workspace.cards.suggestion import Suggestion, cleaned
from stillroom.workspace.cards.support import support_of
from stillroom.workspace.cards.twins import twin_key
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.knowledge.files import parse_file

_MARK = " (with a new check)"


class CardChecks:
    def __init__(
        self,
        project: Project,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        inbox: Inbox,
        checking: Checking,
        clock: Clock,
    ) -> None:
        self._project = project
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox
        self._checking = checking
        self._clock = clock

    def file(self, door: Door, card: Proposal, suggestion: Suggestion) -> Proposal:
        """Files a twin with the suggestion's checks, since a waiting card is never replaced."""
        auditing = partial(self._gateway.auditing_refusal, door, Action.PROPOSE, "Propose a check")
        with auditing():
            twin = self._twin(card, cleaned(suggestion))
        twin = replace(twin, author=door.actor.value, filed_at=timestamp(self._clock))
        with self._gateway.exclusive():
            with auditing():
                if decision := self._inbox.decisions().get(twin.id):
                    raise RefusedError(
                        f"The person has already {decision} that check.", OPERATIONS_LISTED
                    )
                if waiting := self._proposals.among([twin.id]).get(twin.id):
                    return waiting
                self.require_room(door)
            self._gateway.propose(door, f'Propose "{twin.title}"', [twin])
        return twin

    def require_room(self, door: Door) -> None:
        """Raises if the rate limit allows this door no further card."""
        filed = self._proposals.all()
        closed = {card.id for card in filed} - {card.proposal.id for card in self._inbox.cards()}
        require_room(door.actor.value, filed, closed, self._clock())

    def _twin(self, card: Proposal, suggestion: Suggestion) -> Proposal:
        cited = [verify_citation(each, self._project, self._tree) for each in suggestion.sources]
        edit, content = file_of(card.change.edits)
        recipe = parse_file(edit.path, content)
        assert isinstance(recipe, Recipe)
        checked = replace(recipe, checks=suggestion.checks)
        self._checking.verify_examples(checked)
        after = encode(revised_text(decode(content), recipe, checked), like=content)
        edits = (replace(edit, after=after) if e is edit else e for e in card.change.edits)
        change = Change(card.change.summary, tuple(edits))
        return Proposal(
            key=twin_key(card, digest_of(after)),
            kind=card.kind,
            origin=ORIGIN,
            title=card.title.removesuffix(_MARK) + _MARK,
            reason=suggestion.reason,
            change=change,
            evidence=tuple(dict.fromkeys([*card.evidence, *(evidence for _, evidence in cited)])),
            # Just above the card that it is to be taken for.
            score=min(1.0, card.score + 0.001),
            support=support_of(change, self._checking),
            rests_on=card.rests_on,
            about=card.about,
            trigger=card.trigger,
        )

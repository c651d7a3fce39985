"""A check for a card that still waits, and so has no Recipe that a suggestion could target."""

from dataclasses import replace

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.known_files import digest_of
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal
from stillroom.core.text import decode, encode
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import revised_text
from stillroom.source.tree import SourceTree
from stillroom.workspace.card_edits import file_of
from stillroom.workspace.checking import Checking
from stillroom.workspace.citations import verify_citation
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.knowledge_files import parse_file
from stillroom.workspace.suggesting import ORIGIN
from stillroom.workspace.suggestion import Suggestion, cleaned


class CardChecks:
    def __init__(
        self, project: Project, tree: SourceTree, gateway: Gateway, inbox: Inbox, checking: Checking
    ) -> None:
        self._project = project
        self._tree = tree
        self._gateway = gateway
        self._inbox = inbox
        self._checking = checking

    def file(self, door: Door, card: Proposal, suggestion: Suggestion) -> Proposal:
        """Files a twin with the suggestion's checks, since a waiting card is never replaced.

        The twin's Recipe still names the first card, so accepting the twin decides both.
        """
        with self._gateway.auditing_refusal(door, Action.PROPOSE, "Propose a check"):
            twin = self._twin(card, cleaned(suggestion))
            if decision := self._inbox.decisions().get(twin.id):
                raise RefusedError(f"The person has already {decision} that check.")
        self._gateway.propose(door, f'Propose "{twin.title}"', [twin])
        return twin

    def _twin(self, card: Proposal, suggestion: Suggestion) -> Proposal:
        cited = [verify_citation(each, self._project, self._tree) for each in suggestion.sources]
        edit, content = file_of(card.change.edits)
        recipe = parse_file(edit.path, content)
        assert isinstance(recipe, Recipe)
        checked = replace(recipe, checks=suggestion.checks)
        self._checking.verify_examples(checked)
        after = encode(revised_text(decode(content), recipe, checked), like=content)
        return Proposal(
            key=f"{ORIGIN}:check:{card.id}:{digest_of(after)}",
            kind=card.kind,
            origin=ORIGIN,
            title=f"{card.title} (with a new check)",
            reason=suggestion.reason,
            change=Change(card.change.summary, (replace(edit, after=after),)),
            evidence=tuple(dict.fromkeys([*card.evidence, *(evidence for _, evidence in cited)])),
            # Just above the card that it is to be taken for.
            score=min(1.0, card.score + 0.001),
            support=self._checking.support_for(checked),
            rests_on=card.rests_on,
            about=card.about,
        )

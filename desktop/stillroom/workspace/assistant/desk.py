"""Where the built-in agent hands in its cards. All go through the door that can only propose."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from stillroom.agent.cancelling import Cancel
from stillroom.agent.outputs import CardDraft, CheckDraft, WidgetDraft
from stillroom.agent.readable import ReadableCode
from stillroom.agent.work import Result
from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Proposal, Support
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.assistant.card_checks import CardChecks
from stillroom.workspace.assistant.subjects import Subject, find_subject
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.suggesting import Suggesting
from stillroom.workspace.cards.suggestion import MAX_TITLE_CHARACTERS, Suggestion
from stillroom.workspace.forge.forging import Forging
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.knowledge.knowledge import Knowledge


class AssistantDesk:
    def __init__(
        self,
        tree: SourceTree,
        knowledge: Knowledge,
        inbox: Inbox,
        checking: Checking,
        suggesting: Suggesting,
        card_checks: CardChecks,
        forging: Forging,
    ) -> None:
        self._tree = tree
        self._knowledge = knowledge
        self._inbox = inbox
        self._checking = checking
        self._suggesting = suggesting
        self._card_checks = card_checks
        self._forging = forging

    def subject(self, subject_id: str) -> Subject:
        return find_subject(subject_id, self._inbox, self._knowledge)

    def open_cards(self) -> list[Proposal]:
        return [card.proposal for card in self._inbox.cards()]

    def cards_of(self, results: Iterable[Result]) -> tuple[Proposal, ...]:
        """Those that are still open."""
        ids = {card for result in results for card in result.cards}
        return tuple(card for card in self.open_cards() if card.id in ids)

    def accepted(self) -> list[Recipe]:
        return self._knowledge.shelf().active_recipes

    def system_map(self) -> dict[str, Any]:
        return self._forging.system_map()

    def require_room(self) -> None:
        self._card_checks.require_room(Door.AGENT)

    def try_check(self, check: Mapping[str, Any], applies_to: Sequence[str]) -> Support:
        """Even a count would tell of a file that the model may not read, so those are left out."""
        withheld = (f"!/{_literally(path)}" for path in ReadableCode(self._tree).withheld)
        recipe = Recipe("A trial", "trial", applies_to=(*applies_to, *withheld), checks=(check,))
        self._checking.verify_examples(recipe)
        support = self._checking.support_for(recipe)
        assert support is not None
        return support

    def file_card(self, draft: CardDraft) -> Proposal:
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in draft.model_dump().items()
        }
        return self._suggesting.suggest(Door.AGENT, Suggestion(**fields)).proposal

    def file_check(self, subject_id: str, draft: CheckDraft) -> Proposal:
        subject = self.subject(subject_id)
        recipe = subject.recipe_to_check()
        if draft.check in recipe.checks:
            raise RefusedError("It has that check already.")
        if draft.check.get("require") and not self.try_check(draft.check, recipe.applies_to).sites:
            raise RefusedError("That check meets no code in the project.", "Look at its `where`.")
        suggestion = Suggestion(
            title=f'Add a check to "{recipe.title[: MAX_TITLE_CHARACTERS - 20]}"',
            sources=tuple(draft.sources),
            reason=draft.reason,
            checks=(*recipe.checks, draft.check),
        )
        if subject.card:
            return self._card_checks.file(Door.AGENT, subject.card, suggestion)
        return self._suggesting.suggest(Door.AGENT, replace(suggestion, target=recipe.id)).proposal

    def file_widget(self, draft: WidgetDraft, cancel: Cancel) -> Proposal:
        spec = draft.model_dump(exclude={"name"})
        spec["files"] = {file.path: file.text for file in draft.files}
        forged = self._forging.forge_widget(
            Door.AGENT, self.system_map()["token"], draft.name, spec, after_trial=cancel.check
        )
        if forged.card is None:
            raise RefusedError(f"This very version of {draft.name} is installed already.")
        return forged.card


def _literally(path: str) -> str:
    """A glob for the path. A sign that globs would read is left open."""
    return "".join("?" if sign in "*[]{}\\" or not sign.isprintable() else sign for sign in path)

"""How each Recipe is doing, and the cards that are due for those that are not doing well."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from stillroom.core.errors import FormatError, NotFoundError
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals, card_id
from stillroom.evolution.false_alarms import false_alarm_remedy
from stillroom.evolution.health import Concern, Standing, standing_of
from stillroom.evolution.reach import Reach
from stillroom.evolution.relations import Link
from stillroom.evolution.remedies import Remedy, retired_by
from stillroom.evolution.states import State
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.health.cards import card_for, key_of, retirement_of_unused
from stillroom.workspace.health.examination import Examination
from stillroom.workspace.health.gaps import Gaps
from stillroom.workspace.health.history import Event, Week, history_of, weeks_of
from stillroom.workspace.health.marks import Decaying
from stillroom.workspace.health.records import Logs
from stillroom.workspace.knowledge.knowledge import Knowledge

if TYPE_CHECKING:
    from stillroom.workspace.health.drifting import Drifting


@dataclass(frozen=True)
class Detail:
    """`use` has the oldest week first, and `history` the newest event."""

    standing: Standing
    use: tuple[Week, ...]
    history: tuple[Event, ...]
    relations: tuple[Link, ...]


class Health:
    """Reads no code and files nothing. What Recipes cite and check is as the last review found."""

    def __init__(
        self,
        project: Project,
        tree: SourceTree,
        knowledge: Knowledge,
        checking: Checking,
        drifting: "Drifting",
        proposals: Proposals,
        inbox: Inbox,
        logs: Logs,
        gaps: Gaps,
    ) -> None:
        self._cache_folder = project.cache_folder
        self._tree = tree
        self._knowledge = knowledge
        self._checking = checking
        self._drifting = drifting
        self._proposals = proposals
        self._inbox = inbox
        self._logs = logs
        self._gaps = gaps

    def all(self) -> Mapping[str, Standing]:
        """By id, with the retired Recipes."""
        with self._knowledge.one_look():
            examination = self._examine()
            standings = self._standings(examination, examination.shelf.recipes)
        self._mark_decaying(examination, standings)
        return standings

    def detail(self, recipe_id: str) -> Detail:
        with self._knowledge.one_look() as shelf:
            recipe, examination = shelf.recipe(recipe_id), self._examine()
            standings = self._standings(examination, [recipe])
        return Detail(
            standing=standings[recipe_id],
            use=tuple(weeks_of(recipe, self._logs)),
            history=tuple(history_of(recipe, self._logs)),
            relations=tuple(examination.relations.links(recipe)),
        )

    def cards(self) -> list[Proposal]:
        """Every card that is due, decided or not, except for drift and stale sources."""
        with self._knowledge.one_look():
            return self._cards(self._examine())

    def _cards(self, examination: Examination) -> list[Proposal]:
        self._mark_decaying(examination, self._standings(examination, examination.shelf.recipes))
        remedies = list(examination.remedies)
        leaving = retired_by(remedies)
        for recipe in examination.shelf.active_recipes:
            if recipe.id not in leaving:
                remedies += self._own_remedies(recipe, examination)
        cards = []
        for remedy in remedies:
            # Its file may have just gone, or be laid out so that only a hand can change it.
            with suppress(NotFoundError, FormatError):
                cards.append(card_for(remedy, self._knowledge))
        filed, decided = self._proposals.all(), self._inbox.decisions()
        return cards + self._gaps.cards(examination.shelf, filed, decided)

    def _examine(self) -> Examination:
        shelf = self._knowledge.shelf()
        reach = Reach(lambda: self._tree.survey().files)
        return Examination(shelf, self._drifting.standing(), reach, self._logs, self._cache_folder)

    def _own_remedies(self, recipe: Recipe, examination: Examination) -> list[Remedy]:
        vitals, remedies = examination.vitals(recipe), []
        for concern in vitals.concerns():
            if concern.trigger is Trigger.UNUSED:
                remedies.append(retirement_of_unused(recipe, concern, vitals))
            else:
                findings = self._checking.try_recipe(recipe).findings
                paths = [each.path for each in findings if each.state == "violation"]
                alarms, reach = examination.records.false_alarms(recipe), examination.reach
                remedies.append(false_alarm_remedy(recipe, concern.reason, alarms, paths, reach))
        return remedies

    def _standings(
        self, examination: Examination, recipes: Sequence[Recipe]
    ) -> dict[str, Standing]:
        open_cards: dict[str, list[Proposal]] = defaultdict(list)
        for card in self._inbox.cards():
            for recipe_id in card.proposal.about:
                open_cards[recipe_id].append(card.proposal)
        concerns = self._heeded(examination, recipes, open_cards)
        return {
            recipe.id: standing_of(
                recipe,
                examination.vitals(recipe),
                concerns[recipe.id] if recipe.is_active else (),
                [proposal.id for proposal in open_cards[recipe.id]],
            )
            for recipe in recipes
        }

    def _mark_decaying(self, examination: Examination, standings: Mapping[str, Standing]) -> None:
        """For search and `prime`, which have no time to work it out."""
        recipes = examination.shelf.recipes
        decaying = (recipe for recipe in recipes if standings[recipe.id].state is State.DECAYING)
        Decaying(self._cache_folder).replace(decaying)

    def _heeded(
        self,
        examination: Examination,
        recipes: Sequence[Recipe],
        open_cards: Mapping[str, list[Proposal]],
    ) -> dict[str, list[Concern]]:
        """Who rejects a card vouches for the Recipe, for as long as the rejection holds."""
        concerns = {each.id: examination.own_concerns(each) for each in recipes}
        if not examination.remedies and not any(concerns.values()):
            return concerns
        decided = self._inbox.decisions()
        rejected = {card for card, decision in decided.items() if decision == "rejected"}
        for proposal in (each for each in self._proposals.all() if each.id in rejected):
            for recipe_id in concerns.keys() & proposal.about:
                if all(card.trigger != proposal.trigger for card in open_cards[recipe_id]):
                    kept = (
                        each for each in concerns[recipe_id] if each.trigger != proposal.trigger
                    )
                    concerns[recipe_id] = list(kept)
        for remedy in examination.remedies:
            if card_id(key_of(remedy)) not in rejected:
                for recipe_id in concerns.keys() & remedy.ailing:
                    concerns[recipe_id].append(Concern(remedy.trigger, remedy.reason))
        return concerns

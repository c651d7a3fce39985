"""When memory files a card, and when it withdraws one."""

from collections.abc import Iterable, Sequence

from stillroom.core.actors import Door
from stillroom.core.gateway import Gateway
from stillroom.core.proposals import Proposal, Proposals, card_id
from stillroom.core.text import counted
from stillroom.memory.memory import Memory
from stillroom.memory.relations import look_alike
from stillroom.memory.statements import gist_of
from stillroom.memory.store import MemoryStore
from stillroom.memory.trails import Trail, trail_of
from stillroom.memory.usage import Usage
from stillroom.recipes.recipe import Recipe
from stillroom.workspace import memory_proposals as proposing
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.knowledge import Knowledge
from stillroom.workspace.new_recipes import NewRecipes

SMALLEST_CROWD = 3


class MemoryCards:
    def __init__(
        self,
        store: MemoryStore,
        usage: Usage,
        gateway: Gateway,
        proposals: Proposals,
        inbox: Inbox,
        knowledge: Knowledge,
    ) -> None:
        self._store = store
        self._usage = usage
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox
        self._knowledge = knowledge

    def trail(self, memory: Memory) -> Trail:
        return trail_of(memory, self._store, self._usage.of([memory.id])[memory.id])

    def recipe_of(self, memory: Memory) -> Recipe | None:
        """The Recipe that was promoted from it, or that says the same."""
        card, gist = card_id(proposing.promotion_key(memory)), gist_of(memory.text)
        for recipe in self._knowledge.shelf().recipes:
            if recipe.card == card or gist in (gist_of(recipe.title), gist_of(recipe.do)):
                return recipe
        return None

    def promotion(self, memory: Memory, beside: Iterable[Proposal] = ()) -> Proposal:
        """The card, whether or not its trail earns it. Files nothing."""
        key = proposing.promotion_key(memory)
        others = [card for card in (*self._proposals.all(), *beside) if card.key != key]
        new_recipes = NewRecipes(self._knowledge.shelf(), others)
        return proposing.promotion(memory, self.trail(memory), new_recipes)

    def review(
        self, memories: Iterable[Memory], crowds: Iterable[Sequence[Memory]] = ()
    ) -> list[str]:
        """Files the cards that these memories have earned, and returns their ids.

        Each of `crowds` is a memory, followed by those that may look like it.
        """
        with self._gateway.exclusive():
            filed = {card.id: card for card in self._proposals.all()}
            earned: dict[str, Proposal] = {}
            unearned = set()
            for memory in (
                memory for memory in memories if memory.is_active and not memory.is_summary
            ):
                if self.trail(memory).earns_promotion and not self.recipe_of(memory):
                    card = self.promotion(memory, earned.values())
                    earned.setdefault(card.id, card)
                else:
                    unearned.add(card_id(proposing.promotion_key(memory)))
            earned |= {card.id: card for card in filter(None, map(self._merger, crowds))}
            withdrawn = unearned & filed.keys() - earned.keys()
            if not earned and not withdrawn:
                return []
            decided = self._inbox.decisions()
            cards = [card for card in earned.values() if card.id not in decided]
            withdrawn -= decided.keys() | self._inbox.ever_accepted()
            changed = [card for card in cards if card != filed.get(card.id)]
            if changed or withdrawn:
                summary = f"Memory: {counted(len(changed), 'card')}, {len(withdrawn)} withdrawn"
                self._gateway.propose(Door.INTERNAL, summary, changed, sorted(withdrawn))
        return [card.id for card in cards]

    def offer_replacement(self, door: Door, memory: Memory, rivals: Sequence[Memory]) -> str | None:
        """The card's id, or None if the person has decided on it already."""
        card = proposing.replacement(memory, rivals)
        if card.id in self._inbox.decisions():
            return None
        if not any(waiting.proposal.id == card.id for waiting in self._inbox.cards()):
            self._gateway.propose(door, card.change.summary, [card])
        return card.id

    def _merger(self, candidates: Sequence[Memory]) -> Proposal | None:
        first = candidates[0]
        notes = (memory for memory in candidates if not memory.is_summary)
        alike = (memory.id for memory in notes if look_alike(first.text, memory.text))
        crowd = [each for each in self._store.many(alike) if each.is_active and not each.is_global]
        if len(crowd) < SMALLEST_CROWD:
            return None
        return proposing.merger(crowd, len(self._store.predecessors(proposing.earliest(crowd).id)))

"""When memory files a card, and when it withdraws one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from stillroom.core.actors import Door
from stillroom.core.gateway import Gateway
from stillroom.core.per_object import per_object
from stillroom.core.proposals import Proposal, Proposals, card_id
from stillroom.core.text import counted
from stillroom.memory.conflicts import contradicts, defies_the_person, earlier_rivals
from stillroom.memory.memory import Memory
from stillroom.memory.relations import look_alike
from stillroom.memory.statements import gist_of
from stillroom.memory.store import MemoryStore
from stillroom.memory.trails import Trail, trail_of
from stillroom.memory.usage import Usage
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.new_recipes import NewRecipes
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.memory import proposals as proposing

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
        cards, gist = self._promotion_ids(memory), gist_of(memory.text)
        for recipe in self._knowledge.shelf().recipes:
            if recipe.card in cards or gist in _gists_of(recipe):
                return recipe
        return None

    def promotion(self, memory: Memory, beside: Iterable[Proposal] = ()) -> Proposal:
        """The card, whether or not its trail earns it. Files nothing."""
        key = proposing.promotion_key(memory.text)
        others = [card for card in (*self._proposals.all(), *beside) if card.key != key]
        new_recipes = NewRecipes(self._knowledge.shelf(), others)
        return proposing.promotion(memory, self.trail(memory), new_recipes)

    def review(
        self,
        memories: Iterable[Memory],
        crowds: Iterable[Sequence[Memory]] = (),
        similar: Sequence[Memory] = (),
    ) -> list[str]:
        """Files the cards that these memories have earned, and returns their ids.

        Each of `crowds` is a memory, followed by those that may look like it. `similar` are the
        facts that may contradict them.
        """
        with self._gateway.exclusive():
            filed = {card.id: card for card in self._proposals.all()}
            earned: dict[str, Proposal] = {}
            unearned = set()
            for memory in (each for each in memories if each.is_active and not each.is_summary):
                if not self._earns_promotion(memory, similar):
                    unearned.add(card_id(proposing.promotion_key(memory.text)))
                elif not self._is_offered_in_other_words(memory, filed | earned):
                    card = self.promotion(memory, earned.values())
                    earned.setdefault(card.id, card)
            earned |= {card.id: card for card in filter(None, map(self._merger, crowds))}
            withdrawn = unearned & filed.keys() - earned.keys()
            if not earned and not withdrawn:
                return []
            decided = self._inbox.decisions(fresh=earned.values())
            cards = [card for card in earned.values() if card.id not in decided]
            withdrawn -= decided.keys() | self._inbox.ever_accepted()
            changed = [card for card in cards if card != filed.get(card.id)]
            if changed or withdrawn:
                summary = f"Memory: {counted(len(changed), 'card')}, {len(withdrawn)} withdrawn"
                self._gateway.propose(Door.INTERNAL, summary, changed, sorted(withdrawn))
        return [card.id for card in cards]

    def offer_replacement(self, door: Door, memory: Memory, rivals: Sequence[Memory]) -> str | None:
        """The card's id, or None if the person has decided on it already."""
        earlier = earlier_rivals(memory.text, rivals, self._store)
        card = proposing.replacement(memory, rivals, earlier)
        alike = {old.id for old in self._proposals.all() if proposing.replaces_alike(card, old)}
        if not self._inbox.decisions().keys().isdisjoint({card.id, *alike}):
            return None
        for waiting in self._inbox.cards():
            if waiting.proposal.id in alike:
                return waiting.proposal.id
        self._gateway.propose(door, card.change.summary, [card])
        # These open once the replacement is accepted.
        self.offer_retirements([replace(memory, id=proposing.replacement_id(card.id))])
        return card.id

    def offer_retirements(self, memories: Iterable[Memory]) -> list[str]:
        """Files a card against each Recipe that a memory contradicts, and returns their ids."""
        recipes = self._knowledge.shelf().active_recipes
        cards = [
            proposing.retirement(recipe, self._knowledge.content_of(recipe.path), memory)
            for memory in memories
            for recipe in recipes
            if contradicts(memory.text, recipe.title) or contradicts(memory.text, recipe.do)
        ]
        decided = self._inbox.decisions() if cards else {}
        if cards := [card for card in cards if card.id not in decided]:
            self._gateway.propose(Door.INTERNAL, f"Memory: {counted(len(cards), 'card')}", cards)
        return [card.id for card in cards]

    def _earns_promotion(self, memory: Memory, similar: Sequence[Memory]) -> bool:
        if not self.trail(memory).earns_promotion or self.recipe_of(memory):
            return False
        others = [*self._store.standing(), *self._store.many(each.id for each in similar)]
        return not defies_the_person(memory, others)

    def _promotion_ids(self, memory: Memory) -> set[str]:
        """A card is named after plain words, so one statement may go by several."""
        texts = {memory.text, *(twin.text for twin in self._store.twins(memory.text))}
        texts |= {seen.wording for seen in self.trail(memory).sightings if seen.wording}
        return {card_id(proposing.promotion_key(text)) for text in texts}

    def _is_offered_in_other_words(self, memory: Memory, cards: Mapping[str, Proposal]) -> bool:
        others = self._promotion_ids(memory) - {card_id(proposing.promotion_key(memory.text))}
        grounds = (cards[card].rests_on[0] for card in others & cards.keys())
        is_open = any(self._store.still_says(*ground) for ground in grounds)
        return is_open or not others.isdisjoint(self._inbox.decisions())

    def _merger(self, candidates: Sequence[Memory]) -> Proposal | None:
        first = candidates[0]
        notes = (memory for memory in candidates if not memory.is_summary)
        alike = (memory.id for memory in notes if look_alike(first.text, memory.text))
        crowd = [each for each in self._store.many(alike) if each.is_active and not each.is_global]
        if len(crowd) < SMALLEST_CROWD:
            return None
        return proposing.merger(crowd, len(self._store.predecessors(proposing.earliest(crowd).id)))


@per_object
def _gists_of(recipe: Recipe) -> tuple[str, str]:
    return gist_of(recipe.title), gist_of(recipe.do)

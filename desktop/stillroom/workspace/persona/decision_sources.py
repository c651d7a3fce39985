"""What the person's decisions on one project's cards say about how they want an agent to work."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from stillroom.core.errors import FormatError
from stillroom.core.layout import resource_at
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.records import ACCEPTED, REJECTED, Records
from stillroom.core.redaction import redact
from stillroom.core.storage.database import Database
from stillroom.memory.store import MemoryStore
from stillroom.recipes.recipe import Recipe
from stillroom.search.terms import STOP_WORDS, terms
from stillroom.soul.sources import Provenance, Source
from stillroom.workspace.knowledge.files import parse_file
from stillroom.workspace.memory.proposals import REPLACE
from stillroom.workspace.scan.imported_cards import is_personal

_FEWEST_SHARED_WORDS = 2
_SHARED_SHARE = 0.5
_EMPHASIS = frozenset(terms("always never use prefer avoid"))


class Topics:
    """What memory speaks of. A Recipe is about its project, and a source only where they meet."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(dict.fromkeys(texts))

    def cover(self, line: str) -> bool:
        words = _words_of(line)
        shared = Counter(place for word in words for place in self._places.get(word, ()))
        needed = max(_FEWEST_SHARED_WORDS, _SHARED_SHARE * len(words))
        return max(shared.values(), default=0) >= needed

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, text in enumerate(self._texts):
            for word in _words_of(text):
                places[word].append(place)
        return places


class DecisionSources:
    def __init__(self, project: str, state: Database, records: Records) -> None:
        self._project = project
        self._state = state
        self._records = records

    def collect(self, topics: Topics) -> Iterator[Source]:
        cards = {card.id: card for card in Proposals(self._state).all()}
        accepted, rejected = set(self._records.keys(ACCEPTED)), set(self._records.keys(REJECTED))
        for recipe in self._recipes() if accepted else ():
            if recipe.card in accepted and recipe.is_active:
                yield self._acceptance(recipe, cards.get(recipe.card), topics)
        for card in cards.values():
            if card.question_id in rejected and card.id not in accepted:
                yield from self._rejection(card)

    def _recipes(self) -> Iterable[Recipe]:
        """As they were last seen, so that an edit, a retirement or a deletion counts."""
        by_card: dict[str, Recipe] = {}
        rows = self._state.run("SELECT path, content FROM known_files ORDER BY worktree, path")
        for path, content in rows:
            # A broken file is reported wherever its project is opened.
            with suppress(FormatError):
                entry = parse_file(path, content) if resource_at(path) == "recipe" else None
                if isinstance(entry, Recipe):
                    by_card.setdefault(entry.card, entry)
        return by_card.values()

    def _acceptance(self, recipe: Recipe, card: Proposal | None, topics: Topics) -> Source:
        # However many they are, one project's accepted cards are a single support.
        origin = f"cards accepted in project {self._project}"
        text = redact(recipe.do or recipe.title)
        source = Source(f"card:{recipe.card}", text, Provenance.CURATED, origin)
        if recipe.imported:
            provenance = Provenance.CURATED if card and is_personal(card) else Provenance.EXTERNAL
            # Named without its project, since a copy of a rule file is no second opinion.
            file = recipe.sources[0].path if recipe.sources else "a rule file"
            source = Source(source.path, redact(recipe.body or text), provenance, file)
        lines = (line if topics.cover(line) else "" for line in source.text.splitlines())
        return replace(source, text="\n".join(lines), is_preference=recipe.kind == "rule")

    def _rejection(self, card: Proposal) -> Iterator[Source]:
        """Only an agent's card: to reject another says no more than that it is no Recipe."""
        place = f"card:{card.id}"
        answer = Source(place, "", Provenance.CURATED, f"the rejection of card {card.id}")
        if card.kind == REPLACE:
            upheld = MemoryStore(self._records).many(memory_id for memory_id, _ in card.rests_on)
            text = "\n".join(memory.text for memory in upheld if memory.is_active)
            is_preference = all(memory.kind == "preference" for memory in upheld)
            yield replace(answer, text=text, is_preference=is_preference, is_correction=True)
        elif card.kind == "recipe.add" and card.origin == "agent" and card.author:
            yield replace(answer, text=redact(card.title), is_preference=True, is_denial=True)


def _words_of(text: str) -> set[str]:
    return set(terms(text)) - STOP_WORDS - _EMPHASIS

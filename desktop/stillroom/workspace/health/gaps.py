"""Cards for the subjects on which searches keep finding nothing."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta

from stillroom.core.clock import Clock, timestamp
from stillroom.core.git import run_git
from stillroom.core.layout import OUR_FOLDER
from stillroom.core.proposals import Evidence, Proposal, card_id
from stillroom.evolution.gaps import Gap, answer_to, gaps_in
from stillroom.evolution.triggers import Trigger
from stillroom.memory.signal_log import SignalLog
from stillroom.memory.statements import stem
from stillroom.source.screening import is_test
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.new_recipes import NewRecipes
from stillroom.workspace.health.cards import SCORES, place
from stillroom.workspace.health.drifting import ORIGIN
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.search.searching import Searching

MOST_CARDS = 5

_REMEMBERED = timedelta(days=90)
_MOST_PLACES = 3


class Gaps:
    def __init__(
        self, tree: SourceTree, signals: SignalLog, searching: Searching, clock: Clock
    ) -> None:
        self._tree = tree
        self._signals = signals
        self._searching = searching
        self._clock = clock

    def cards(
        self, shelf: Shelf, filed: Sequence[Proposal], decided: Collection[str]
    ) -> list[Proposal]:
        """A `decided` one takes no room from the others."""
        since = timestamp(lambda: self._clock() - _REMEMBERED)
        misses = (each.fields["asked"] for each in self._signals.read("miss") if each.at >= since)
        gaps = [gap for gap in gaps_in(misses) if not self._is_answered(gap)]
        too_many = [gap for gap in gaps if card_id(_key_of(gap)) not in decided][MOST_CARDS:]
        gaps = [gap for gap in gaps if gap not in too_many]
        if not gaps:
            return []
        waiting = {proposal.id: proposal for proposal in filed}
        new_recipes = NewRecipes(shelf, (each for each in filed if each.trigger != Trigger.GAP))
        return [self._card(gap, waiting, new_recipes) for gap in gaps]

    def _is_answered(self, gap: Gap) -> bool:
        hits = self._searching.search(gap.topic, limit=3, use_model=False).hits
        return any(2 * len(hit.why.words) > len(gap.words) for hit in hits)

    def _card(self, gap: Gap, waiting: dict[str, Proposal], new_recipes: NewRecipes) -> Proposal:
        key = _key_of(gap)
        reason = f'{gap.searches} searches for "{gap.topic}" found nothing.'
        # A rejection holds until the searches have doubled, roughly.
        grounds = str((gap.searches + 1).bit_length())
        card = waiting.get(card_id(key))
        if card and card.grounds == grounds and self._are_there(card.evidence):
            return replace(card, reason=_with_advice(reason))
        places = self._places(gap)
        recipe = answer_to(gap, places)
        return Proposal(
            key=key,
            kind="recipe.add",
            origin=ORIGIN,
            title=recipe.title,
            reason=_with_advice(reason),
            change=new_recipes.change(key, recipe),
            evidence=tuple(places),
            score=SCORES[Trigger.GAP],
            trigger=Trigger.GAP,
            grounds=grounds,
        )

    def _are_there(self, places: Sequence[Evidence]) -> bool:
        return all((self._tree.root / each.path).is_file() for each in places)

    def _places(self, gap: Gap) -> list[Evidence]:
        """A line from each of the source files that have all the words, and have them most."""
        # The stem of "retry" is "retri", which the word itself does not hold.
        roots = [stem(word).removesuffix("i") or word for word in gap.words]
        found = run_git(
            self._tree.root,
            *("grep", "--no-index", "--exclude-standard", "--no-color", "-IiFlz", "--all-match"),
            *(f"-e{root}" for root in roots),
            *("--", ".", f":!{OUR_FOLDER}"),
        )
        sources, _ = self._tree.select()
        ranked = []
        for path in set(os.fsdecode(found.stdout).split("\0")).intersection(sources):
            lines = self._tree.lines(path)
            counts = [sum(root in line.lower() for root in roots) for line in lines]
            if best := max(counts, default=0):
                number = counts.index(best)
                rank = (is_test(path), -best, -sum(counts), path)
                ranked.append((rank, place(path, number + 1, lines[number])))
        return [evidence for _, evidence in sorted(ranked)[:_MOST_PLACES]]


def _key_of(gap: Gap) -> str:
    return f"{ORIGIN}:{Trigger.GAP}:{gap.key}"


def _with_advice(reason: str) -> str:
    return f"{reason} With this Recipe the next one finds an answer. Edit it to say more."

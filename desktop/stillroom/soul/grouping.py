"""Stages 4 and 5: signals converge into principles, and principles into groups."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from stillroom.core.progress import Progress
from stillroom.memory.statements import stems
from stillroom.search.terms import terms
from stillroom.soul.bar import supports_in
from stillroom.soul.beliefs import Signal, Stance
from stillroom.soul.claims import Claim, claim_of
from stillroom.soul.likeness import Neighbours, agree, conflict, overlap
from stillroom.soul.sources import Provenance

# A group is compared, and worded, by its best supported members.
_MOST_COMPARED = 8
_SAYINGS_BETWEEN_REPORTS = 1000
_STAGE = "Grouping signals"


@dataclass(frozen=True)
class Saying:
    """Signals with one claim: a principle that has no id yet."""

    claim: Claim
    signals: list[Signal]

    @cached_property
    def text(self) -> str:
        """The wording that shares most words with the others. Among equals, the person's own."""
        if len(self.signals) == 1:
            return self.signals[0].statement
        by_wording = defaultdict(list)
        for signal in self.signals:
            by_wording[signal.statement].append(signal)
        counts = {text: supports_in(signals) for text, signals in by_wording.items()}
        common = sorted(counts, key=lambda text: (-counts[text], len(text.encode()), text))
        words = {text: stems(terms(text)) for text in common[:_MOST_COMPARED]}

        def centrality(text: str) -> tuple[float, int]:
            likeness = sum(overlap(words[text], words[other]) * counts[other] for other in words)
            return round(likeness, 6), supports_in(by_wording[text], Provenance.CURATED)

        return max(words, key=centrality)


@dataclass(eq=False)
class Group:
    """Sayings that agree: an axiom that has not been judged yet."""

    sayings: list[Saying] = field(default_factory=list)
    # Those that only deny it, and support nothing else.
    denials: list[Signal] = field(default_factory=list)
    rivals: list["Group"] = field(default_factory=list)

    @property
    def signals(self) -> list[Signal]:
        return [signal for saying in self.sayings for signal in saying.signals]

    @property
    def leading(self) -> list[Saying]:
        return self.sayings[:_MOST_COMPARED]

    @cached_property
    def central(self) -> Saying:
        """The saying that is most like the others. Ask once the group is complete."""
        weights = [(saying.claim.terms, supports_in(saying.signals)) for saying in self.leading]

        def centrality(saying: Saying) -> tuple[float, int]:
            likeness = sum(overlap(saying.claim.terms, other) * count for other, count in weights)
            return round(likeness, 6), supports_in(saying.signals, Provenance.CURATED)

        return max(self.leading, key=centrality)


def group(signals: Iterable[Signal], progress: Progress) -> list[Group]:
    progress(_STAGE, 0, 1)
    sayings, denials = _sayings(signals)
    neighbours = Neighbours()
    homes: list[Group] = []
    for number, saying in enumerate(sayings):
        if number and number % _SAYINGS_BETWEEN_REPORTS == 0:
            progress(_STAGE, number, len(sayings))
        near = dict.fromkeys(homes[other] for other in neighbours.of(saying.claim))
        home = next((each for each in near if _belongs(saying.claim, each)), None) or Group()
        home.sayings.append(saying)
        homes.append(home)
        if len(home.sayings) <= _MOST_COMPARED:
            neighbours.add(number, saying.claim)
        if len(home.sayings) == 1:
            _meet_rivals(home, near)
    for claim, denial in denials:
        for denied in dict.fromkeys(homes[other] for other in neighbours.of(claim)):
            if _belongs(claim, denied):
                denied.denials.append(denial)
    return list(dict.fromkeys(homes))


def _sayings(signals: Iterable[Signal]) -> tuple[list[Saying], list[tuple[Claim, Signal]]]:
    """The best supported first, and then the plainest, so that those lead the groups."""
    read = cache(claim_of)
    by_key: dict[str, Saying] = {}
    denials = []
    for signal in signals:
        claim = read(signal.statement)
        if signal.stance is Stance.DENIES:
            denials.append((claim, signal))
        elif claim.terms:
            by_key.setdefault(claim.key, Saying(claim, [])).signals.append(signal)

    def rank(key: str) -> tuple[int, int, str]:
        return -supports_in(by_key[key].signals), abs(len(by_key[key].claim.terms) - 2), key

    return [by_key[key] for key in sorted(by_key, key=rank)], denials


def _belongs(claim: Claim, group: Group) -> bool:
    """Agreeing with just any member would chain unlike beliefs together."""
    leader, *others = (saying.claim for saying in group.leading)
    if claim.is_denied != leader.is_denied:
        return False
    agrees = agree(claim, leader) or 2 * sum(agree(claim, each) for each in others) > len(others)
    return agrees and not any(conflict(claim, member) for member in (leader, *others))


def _meet_rivals(new: Group, near: Iterable[Group]) -> None:
    for other in near:
        if conflict(new.sayings[0].claim, other.sayings[0].claim):
            new.rivals.append(other)
            other.rivals.append(new)

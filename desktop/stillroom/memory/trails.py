"""A memory's trail: the times that it was said, and how sure they make us."""

from dataclasses import dataclass

from stillroom.memory.memory import Memory, Sighting, moment
from stillroom.memory.store import MemoryStore
from stillroom.memory.usage import Use

FEWEST_CONVERSATIONS = 3
CONFIDENCE_TO_PASS = 0.8


@dataclass(frozen=True)
class Trail:
    """`sightings` has the first saying too, unless that was an echo. The earliest is first."""

    sightings: tuple[Sighting, ...]
    use: Use

    @property
    def independent(self) -> tuple[Sighting, ...]:
        """One for each conversation. Outside any conversation, a day counts as one."""
        firsts: dict[str, Sighting] = {}
        for sighting in self.sightings:
            day = moment(sighting.at).astimezone().date()
            firsts.setdefault(sighting.conversation or f"on {day}", sighting)
        return tuple(firsts.values())

    @property
    def confidence(self) -> float:
        """Each conversation halves the doubt, and each report that it is wrong doubles it."""
        support = max(len(self.independent) + self.use.importance, 0)
        return float(1 - 0.5**support)

    @property
    def earns_promotion(self) -> bool:
        return (
            len(self.independent) >= FEWEST_CONVERSATIONS
            and self.confidence > CONFIDENCE_TO_PASS
            and not self.use.needs_revision
        )


def trail_of(memory: Memory, store: MemoryStore, use: Use) -> Trail:
    """An import folds nothing, so the lines that say the same count as well."""
    sightings = []
    for twin in store.twins(memory.text):
        if twin.id == memory.id or twin.is_active or memory.id in store.successors(twin.id):
            if not twin.is_echo:
                sightings.append(Sighting(twin.at, twin.author, twin.source, twin.conversation))
            sightings += store.sightings(twin.id) if twin.repeats else ()
    return Trail(tuple(sorted(sightings, key=lambda sighting: moment(sighting.at))), use)

"""Ids that outlast a run: a belief keeps its id while it keeps some of its evidence."""

from collections import Counter
from collections.abc import Iterable, Sequence

from stillroom.soul.beliefs import Axiom, Principle, Signal
from stillroom.soul.cache import key_of


def ids_for(
    prefix: str,
    beliefs: Sequence[tuple[str, Sequence[Signal]]],
    earlier: Iterable[Axiom | Principle],
) -> list[str]:
    """Each belief is what it claims, and its signals. An earlier id goes to its nearest heir."""
    owners = {mark: old.id for old in earlier for mark in _marks(old.signals)}
    shared = Counter(
        (number, owners[mark])
        for number, (_, signals) in enumerate(beliefs)
        for mark in _marks(signals)
        if mark in owners
    )
    ids: dict[int, str] = {}
    taken: set[str] = set()
    for number, old in sorted(shared, key=lambda pair: (-shared[pair], pair)):
        if number not in ids and old not in taken:
            ids[number] = old
            taken.add(old)
    for number, (claim, _) in enumerate(beliefs):
        seed = claim
        while number not in ids:
            seed = key_of(seed)
            if (fresh := f"{prefix}-{seed[:8]}") not in taken:
                ids[number] = fresh
                taken.add(fresh)
    return [ids[number] for number in range(len(beliefs))]


def _marks(signals: Iterable[Signal]) -> set[str]:
    """The statement too, so that an id survives the renaming of a file."""
    return {mark for signal in signals for mark in (signal.id, signal.statement)}

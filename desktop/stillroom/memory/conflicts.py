"""Which memory gives way when several bear on one matter."""

from collections.abc import Iterable, Sequence

from stillroom.memory.memory import Memory
from stillroom.memory.relations import Relation, relation
from stillroom.memory.store import MemoryStore


def is_repeat(new: str, old: str) -> bool:
    return relation(new, old) in (Relation.REPEAT, Relation.NEAR_REPEAT)


def contradicts(new: str, old: str) -> bool:
    return relation(new, old) is Relation.CONTRADICTION


def are_at_odds(first: Memory, second: Memory) -> bool:
    if first.is_summary or second.is_summary:
        return False
    return contradicts(first.text, second.text) or contradicts(second.text, first.text)


def defies_the_person(note: Memory, others: Iterable[Memory]) -> bool:
    """Whether it is an agent's note that an active memory of the person's contradicts."""
    theirs = (other for other in others if other.is_active and not other.is_unreviewed)
    return note.is_unreviewed and any(are_at_odds(note, other) for other in theirs)


def giving_way(shared: Memory, others: Iterable[Memory]) -> set[str]:
    """The ids of what an agent is not told, of a global memory and the project's own."""
    local = [other for other in others if not other.is_global]
    rivals = [other for other in local if are_at_odds(shared, other)]
    if not all(rival.is_unreviewed for rival in rivals):
        return {shared.id}
    copies = [other for other in local if is_repeat(other.text, shared.text)]
    return {other.id for other in (*rivals, *copies) if not other.is_pinned}


def earlier_rivals(text: str, rivals: Sequence[Memory], store: MemoryStore) -> list[Memory]:
    """What the rivals superseded and the text contradicts too.

    It supersedes those as well, or taking a rival back would make them active beside it.
    """
    lineage = [rival.id for rival in rivals]
    for each in lineage:
        lineage += [earlier for earlier in store.predecessors(each) if earlier not in lineage]
    return [old for old in store.many(lineage[len(rivals) :]) if contradicts(text, old.text)]

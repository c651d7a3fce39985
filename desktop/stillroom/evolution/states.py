"""The six states of a Recipe's life, and the one table of moves between them."""

from enum import Enum, StrEnum, auto

from stillroom.core.errors import RefusedError


class State(StrEnum):
    """Only `ACTIVE` and `DEPRECATED` are written in a file. The others follow from the cards."""

    PENDING = "pending"
    STAGING = "staging"
    ACTIVE = "active"
    EVOLVING = "evolving"
    DECAYING = "decaying"
    DEPRECATED = "deprecated"


class Mover(Enum):
    ANYONE = auto()
    PERSON = auto()


# No move into or out of the enforced states is open to a machine.
TRANSITIONS: dict[State, dict[State, Mover]] = {
    State.PENDING: {State.STAGING: Mover.ANYONE, State.ACTIVE: Mover.PERSON},
    State.STAGING: {State.PENDING: Mover.ANYONE, State.ACTIVE: Mover.PERSON},
    State.ACTIVE: {
        State.EVOLVING: Mover.ANYONE,
        State.DECAYING: Mover.ANYONE,
        State.DEPRECATED: Mover.PERSON,
    },
    State.EVOLVING: {
        State.ACTIVE: Mover.ANYONE,
        State.DECAYING: Mover.ANYONE,
        State.DEPRECATED: Mover.PERSON,
    },
    State.DECAYING: {
        State.ACTIVE: Mover.ANYONE,
        State.EVOLVING: Mover.ANYONE,
        State.DEPRECATED: Mover.PERSON,
    },
    State.DEPRECATED: {State.ACTIVE: Mover.PERSON},
}


def can_move(start: State, end: State, *, by_person: bool = False) -> bool:
    mover = TRANSITIONS[start].get(end)
    return mover is Mover.ANYONE or (mover is Mover.PERSON and by_person)


def moved(subject: str, start: State, end: State, *, by_person: bool = False) -> State:
    """`end`, if the table allows the move. `subject` names what moves, for the refusal."""
    if can_move(start, end, by_person=by_person):
        return end
    if can_move(start, end, by_person=True):
        raise RefusedError(f"Only the person can make {subject} {end}.")
    raise RefusedError(
        f"{subject} is {start}, and cannot become {end}.",
        f"From there it can only become {' or '.join(TRANSITIONS[start])}.",
    )

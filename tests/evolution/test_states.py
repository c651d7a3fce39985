import pytest

from stillroom.core.errors import RefusedError
from stillroom.evolution.states import TRANSITIONS, State, can_move, moved


def test_only_the_person_changes_what_is_enforced():
    enforced = (State.ACTIVE, State.EVOLVING, State.DECAYING)
    assert set(TRANSITIONS) == set(State)
    for start, ends in TRANSITIONS.items():
        for end in ends:
            assert can_move(start, end) == ((start in enforced) == (end in enforced))


def test_an_illegal_move_is_refused_with_the_reason():
    assert moved("a", State.STAGING, State.ACTIVE, by_person=True) is State.ACTIVE
    with pytest.raises(RefusedError, match="Only the person"):
        moved("a", State.STAGING, State.ACTIVE)
    with pytest.raises(RefusedError, match="deprecated, and cannot become decaying"):
        moved("a", State.DEPRECATED, State.DECAYING, by_person=True)

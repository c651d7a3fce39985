"""However a provider fails while a card is being written, no card is filed."""

import pytest

from stillroom.core.errors import StillroomError
from tests.agent.loopback import KINDS, cut, fail, garbage, stall
from tests.agent.scripts import FINDING, agents_cards, card, deep_scan, report


@pytest.mark.parametrize("kind", KINDS)
def test_no_failure_leaves_a_half_written_card(kind, sample, workspace, loopback):
    # Each later scan goes on from this finding, and so starts at its card.
    loopback.script(report(FINDING))
    for step, expected, seconds in (
        (fail(401), "wants a key", 120),
        (fail(429), "limiting your requests", 120),
        (fail(500), "failed on its side", 120),
        (stall(after=card()), "did not finish its answer in time", 0.05),
        (cut(card()), "broke off", 120),
        (garbage(), "cannot be read", 120),
    ):
        loopback.configure(kind, retries=0, timeout_seconds=seconds)
        loopback.otherwise = step
        with pytest.raises(StillroomError, match=expected):
            deep_scan(workspace)
        assert not agents_cards(workspace)

    loopback.script(card())
    assert len(deep_scan(workspace).cards) == 1

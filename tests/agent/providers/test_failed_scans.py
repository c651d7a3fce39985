"""However a provider fails while a card is being written, no card is filed."""

from itertools import product

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.core.errors import StillroomError
from tests.agent.loopback import KINDS, cut, fail, garbage, stall
from tests.agent.scripts import agents_cards, check


def test_no_failure_leaves_a_half_written_card(sample, workspace, loopback):
    """Every kind meets every failure in `write_check`, which needs no scan before it."""
    sample.write(".stillroom/recipes/warn.md", "# Warn with stacklevel\n")
    failures = (
        (fail(401), "wants a key", 120),
        (fail(429), "limiting your requests", 120),
        (fail(500), "failed on its side", 120),
        (stall(after=check()), "did not finish its answer in time", 0.05),
        (cut(check()), "broke off", 120),
        (garbage(), "cannot be read", 120),
    )
    for kind, (step, expected, seconds) in product(KINDS, failures):
        loopback.configure(kind, retries=0, timeout_seconds=seconds)
        loopback.otherwise = step
        with pytest.raises(StillroomError, match=expected):
            workspace.assistant.write_check("warn", Cancel())
        assert not agents_cards(workspace), (kind, expected)

    loopback.script(check())
    assert workspace.assistant.write_check("warn", Cancel()).cards

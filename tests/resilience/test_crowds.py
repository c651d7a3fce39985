"""Eight at once, briefly. tests/benchmarks/writers.py makes 2,000 writes."""

from tests.resilience.crowds import PROCESSES, accept_at_once, open_at_once, write_at_once


def test_eight_first_openers_share_one_state(apart):
    written, kept, states = apart(open_at_once)
    assert (kept, states) == (written, 1)


def test_a_card_is_applied_once_and_the_other_doors_are_told_so(apart):
    results, history, recipes = apart(accept_at_once)
    losers = [result for result in results if result.code]
    assert len(history) == len(recipes) == 1
    assert len(losers) == PROCESSES - 1
    assert all("has been accepted already" in result.err for result in losers)


def test_eight_writers_lose_nothing_with_the_window_open(apart):
    kinds, _ = apart(write_at_once, 16)
    assert kinds == {"memory": 8, "Recipe": 4, "accept": 4}

import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Support
from stillroom.evolution.routing import Cap, Route, cap_for, route
from tests.samples import STACKLEVEL_CHECK

UNPROVEN = {**STACKLEVEL_CHECK, "passes": None, "fails": None}
BAN = {"each": "call", "where": {"name": "eval"}, "fails": "eval(a)", "language": "python"}


@pytest.mark.parametrize(
    ("claimed", "expected"),
    [
        (None, Route.PENDING),
        (0.2, Route.PENDING),
        (0.7, Route.PENDING),
        (0.71, Route.LONG_TRIAL),
        (0.85, Route.LONG_TRIAL),
        (0.86, Route.SHORT_TRIAL),
        (1, Route.SHORT_TRIAL),
    ],
)
def test_each_confidence_has_its_route(claimed, expected):
    assert route(claimed, Cap(1)).route is expected


@pytest.mark.parametrize("claimed", [0, 0.19, -1, 90, float("nan")])
def test_a_confidence_that_is_too_low_or_no_share_is_refused(claimed):
    with pytest.raises(RefusedError, match="confidence"):
        route(claimed, Cap(1))


@pytest.mark.parametrize(
    ("check", "follows", "sites", "cap"),
    [
        (STACKLEVEL_CHECK, 41, 42, 1),
        (STACKLEVEL_CHECK, 17, 20, 0.85),
        (STACKLEVEL_CHECK, 4, 4, 0.85),
        (STACKLEVEL_CHECK, 2, 2, 0.7),
        (STACKLEVEL_CHECK, 6, 10, 0.7),
        (STACKLEVEL_CHECK, 1, 10, 0.3),
        (STACKLEVEL_CHECK, 0, 0, 0.6),
        (UNPROVEN, 42, 42, 0.85),
        (BAN, 0, 0, 0.85),
        ({**BAN, "fails": None}, 0, 0, 0.6),
    ],
)
def test_the_code_and_the_examples_set_the_cap(check, follows, sites, cap):
    support = Support("", "places", sites, follows, 0, ())
    assert cap_for(1, [parse_check(check)], support).value == cap


def test_citations_alone_earn_no_trial():
    routing = route(1, cap_for(20, [], None))
    assert (routing.route, routing.capped_because) == (Route.PENDING, "it has no check to run")

"""A scan passes over a check that cannot fail, so a slip in the catalogue would go unseen."""

import pytest

from stillroom.guard.guard import Guard
from stillroom.mining.catalogue import catalogue
from stillroom.mining.miners.choices import ways_of
from stillroom.source.languages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_check_passes_and_fails_on_its_examples(tree, language):
    known = catalogue(language)
    checks = [practice["check"] for practice in known.practices]
    for choice in known.choices:
        sites, ways = ways_of(language, choice)
        for way in ways:
            rivals = [other.example for other in ways if other is not way]
            checks.append({**sites, "require": way.require, "passes": way.example, "fails": rivals})
    assert len(checks) >= 2 * len(known.choices) > 0
    for check in checks:
        Guard(tree).verify_examples({**check, "language": language})

import random
from itertools import combinations

import pytest

from stillroom.evolution.likeness import TOO_ALIKE, likeness, near_pairs
from stillroom.recipes.recipe import Recipe
from tests.samples import STACKLEVEL_CHECK

TITLE = "Pass stacklevel to warnings.warn"


@pytest.mark.parametrize(
    ("first", "second", "are_alike"),
    [
        (Recipe(TITLE), Recipe("Always pass `stacklevel` when calling warnings.warn"), True),
        (Recipe("日志必须使用结构化格式"), Recipe("日志必须使用结构化的格式"), True),
        (
            Recipe(TITLE, checks=(STACKLEVEL_CHECK,)),
            Recipe("Blame the caller", checks=({**STACKLEVEL_CHECK, "message": "No."},)),
            True,
        ),
        (Recipe(TITLE, applies_to=("src/**",)), Recipe(TITLE, applies_to=("**/*.py",)), True),
        (Recipe(TITLE, applies_to=("api/**",)), Recipe(TITLE, applies_to=("web/**",)), False),
        (Recipe("Name functions in snake_case"), Recipe("Name variables in snake_case"), False),
        (
            Recipe(TITLE, checks=(STACKLEVEL_CHECK,)),
            Recipe(TITLE, checks=({**STACKLEVEL_CHECK, "where": {"name": "log.warn"}},)),
            False,
        ),
        (Recipe("The"), Recipe("A"), False),
    ],
)
def test_the_same_rule_is_alike_in_any_words(first, second, are_alike):
    assert likeness(first, second) == likeness(second, first)
    assert (likeness(first, second) >= TOO_ALIKE) == are_alike


def test_near_pairs_are_those_that_comparing_all_would_find():
    chance, words = random.Random(1), [f"w{number}" for number in range(13)]
    recipes = [
        Recipe(" ".join(chance.sample(words, chance.randint(3, 10))), id=str(number))
        for number in range(50)
    ]
    expected = {(a.id, b.id) for a, b in combinations(recipes, 2) if likeness(a, b) >= TOO_ALIKE}
    assert len(expected) > 10
    assert {(pair.first.id, pair.second.id) for pair in near_pairs(recipes)} == expected

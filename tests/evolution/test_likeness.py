import pytest

from stillroom.evolution.likeness import TOO_ALIKE, likeness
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

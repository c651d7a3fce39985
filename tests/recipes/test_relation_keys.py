from dataclasses import replace

import pytest

from stillroom.recipes.reading import read_recipe
from stillroom.recipes.writing import recipe_text, revised_text


def read(front_matter):
    return read_recipe("a.md", f"---\ntitle: A\n{front_matter}\n---\n")


@pytest.mark.parametrize(
    "written",
    [
        "conflicts: [one, two]",
        "conflicts: one, two",
        "Conflicts-With:\n  - one.md\n  - .stillroom/recipes/two.md",
        'conflicts: ["[[one]]", two, one]',
        "conflicts:\n  - [[one]]\n  - [[two]]",
    ],
)
def test_ids_read_the_same_however_they_are_written(written):
    recipe = read(written)

    assert (recipe.conflicts, recipe.doubts) == (("one", "two"), ())


def test_a_value_that_is_no_id_is_pointed_out_and_the_recipe_still_counts():
    recipe = read("related: {ticket: 12}")

    assert recipe.related == ()
    assert recipe.doubts == ((3, "`related` takes the ids of Recipes, as in [one, another]."),)


def test_they_survive_a_rewrite_as_they_were_written():
    text = "---\ntitle: A\nDepends-On: one.md  # why\n---\nBody\n"
    recipe = read_recipe("a.md", text)
    revised = replace(recipe, replaces=("two",))

    assert "Depends-On: one.md  # why\n" in revised_text(text, recipe, revised)
    assert read_recipe("a.md", revised_text(text, recipe, revised)) == revised
    assert read_recipe("a.md", recipe_text(revised)) == revised

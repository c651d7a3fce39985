"""Contradictions, redundancy and typed links, from the Recipes' text alone."""

import pytest

from stillroom.evolution.comparison import compare
from stillroom.evolution.reach import Reach
from stillroom.evolution.relations import Relations
from stillroom.evolution.remedies import remedies_among
from stillroom.recipes.recipe import Recipe, Source

FILES = ("src/app.py", "src/legacy/old.py", "web/app.ts", "tests/test_app.py")
RUN = {"each": "call", "language": "python", "where": {"name": "subprocess.run"}}
CHECKED = {**RUN, "require": {"keywords": "check"}}
UNCHECKED = {**RUN, "require": {"keywords": {"not": "check"}}}


def among(*recipes):
    return Relations(recipes, compare([r for r in recipes if r.is_active]), Reach(lambda: FILES))


def verdict(first, second):
    first, second = ({"title": each} if isinstance(each, str) else each for each in (first, second))
    relations = among(
        Recipe(id="a", **{"title": "First"} | first), Recipe(id="b", **{"title": "Other"} | second)
    )
    if relations.contradictions:
        return "contradiction"
    return "redundant" if relations.redundancies else ""


def checking(check, **fields):
    return {"checks": ({**check, **fields},)}


def remedies(*recipes):
    """The later of two is kept."""
    return remedies_among(among(*recipes), Reach(lambda: FILES), recipes.index)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (checking(CHECKED), checking(UNCHECKED), "contradiction"),
        (checking(CHECKED), checking(UNCHECKED, language="typescript"), ""),
        (checking(CHECKED, tests="skip"), checking(UNCHECKED, tests="only"), ""),
        (checking(CHECKED, paths="src/**"), checking(UNCHECKED, paths="tests/**"), ""),
        (checking(CHECKED), checking(UNCHECKED, unless={"keywords": "input"}), ""),
        (checking(CHECKED), checking(RUN, require={"keywords": "timeout"}), ""),
        (
            checking(RUN, require={"values": "shell=True"}),
            checking(RUN, require={"values": "shell=False"}),
            "contradiction",
        ),
        (
            checking(CHECKED),
            checking(RUN, where={"name": "subprocess.run", "keywords": "check"}),
            "contradiction",
        ),
        (
            checking(RUN, where={"name": "it"}, passes="test()", fails="it()"),
            checking(RUN, where={"name": "test"}, passes="it()", fails="test()"),
            "contradiction",
        ),
        (checking(CHECKED), checking(CHECKED, message="Pass check."), "redundant"),
        (checking(CHECKED), checking(CHECKED, tests="skip"), "redundant"),
        (checking(CHECKED, paths="src/**"), checking(CHECKED, paths="tests/**"), ""),
        ("Use tabs for indentation", "Use spaces for indentation", "contradiction"),
        ("Use pnpm, not npm", "Use npm, not pnpm", "contradiction"),
        ({"do": "Commit the lock file."}, {"dont": "Commit the lock file."}, "contradiction"),
        ({"do": "Commit the lock file."}, {"dont": "Don't commit the lock file"}, "contradiction"),
        ({"body": "# A\nAlways squash commits."}, "Never squash commits", "contradiction"),
        (
            {"do": "Use tabs for indentation.", "when": "Editing a Makefile"},
            {"do": "Use spaces for indentation.", "when": "Writing Python"},
            "",
        ),
        (
            {"title": "Use tabs for indentation", "applies_to": ("web/**",)},
            {"title": "Use spaces for indentation", "applies_to": ("src/**",)},
            "",
        ),
        ("Run the tests before each commit", "Always run tests before each commit", "redundant"),
        ("Run the tests before each commit", "Run the linter before each commit", ""),
        ("Testing", "Testing", ""),
        (
            {"title": "Time out `get`", "do": "Pass a timeout in whole seconds."},
            {"title": "Time out `post`", "do": "Pass a timeout in whole seconds."},
            "",
        ),
    ],
)
def test_what_two_recipes_are_to_each_other(first, second, expected):
    assert verdict(first, second) == verdict(second, first) == expected


def test_a_general_rule_is_narrowed_around_its_exception():
    general = Recipe("Pass check", "general", checks=(CHECKED,), applies_to=("src/**",))
    special = Recipe("Omit check", "special", checks=(UNCHECKED,), applies_to=("src/legacy/**",))

    [remedy] = remedies(special, general)

    [(_, narrowed)] = remedy.revisions
    assert narrowed.applies_to == ("src/**", "!src/legacy/**")
    assert remedies(special, narrowed) == []


def test_three_that_say_the_same_make_one_card_that_loses_nothing():
    recipes = [
        Recipe(name, name, checks=(CHECKED,), sources=(Source(f"{name}.py"),), body=f"Why {name}.")
        for name in "abc"
    ]

    [remedy] = remedies(*recipes)

    kept, *others = (after for _, after in remedy.revisions)
    assert (kept.id, kept.replaces) == ("c", ("a", "b"))
    assert kept.body == "Why c.\n\nWhy a.\n\nWhy b."
    assert len(kept.sources) == 3
    assert [each.state for each in others] == ["deprecated", "deprecated"]


def test_recipes_that_replace_each_other_retire_neither():
    assert remedies(Recipe("A", "a", replaces=("b",)), Recipe("B", "b", replaces=("a",))) == []


def test_a_dependency_on_a_retired_recipe_moves_to_its_successor():
    old = Recipe("Old", "old", state="deprecated")
    user = Recipe("User", "user", depends_on=("old", "elsewhere"))

    [remedy] = remedies(old, user, Recipe("New", "new", replaces=("old",)))

    assert (remedy.kind, remedy.ailing) == ("recipe.update", ())
    assert remedy.revisions[0][1].depends_on == ("new", "elsewhere")


def test_links_run_both_ways_and_include_those_that_follow():
    source = (Source("src/app.py"),)
    first = Recipe("First", "a", depends_on=("B",), related=("gone", "a"), sources=source)
    second = Recipe("Second", "b", replaces=("c",))
    relations = among(first, second, Recipe("Third", "c", sources=source))

    def links(recipe):
        return [(link.kind, link.id, link.title, link.why) for link in relations.links(recipe)]

    assert links(first) == [
        ("related", "gone", "", ""),
        ("depends_on", "b", "Second", ""),
        ("related", "c", "Third", "Both cite src/app.py."),
    ]
    assert links(second) == [("needed_by", "a", "First", ""), ("replaces", "c", "Third", "")]

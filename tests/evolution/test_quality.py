from dataclasses import replace

from stillroom.evolution.quality import quality_of
from stillroom.recipes.recipe import Recipe, Source
from tests.samples import STACKLEVEL_CHECK

WHOLE = Recipe(
    "Pass stacklevel to warnings.warn",
    applies_to=("shop/**",),
    when="Issuing a warning",
    do="Pass `stacklevel`.",
    dont="Give the message alone.",
    sources=(Source("shop/a.py", 5), Source("shop/b.py", symbol="old")),
    checks=(STACKLEVEL_CHECK,),
    body="Otherwise the warning names our line, not the caller's.",
)


def test_a_whole_recipe_lacks_nothing():
    quality = quality_of(WHOLE)
    assert (quality.score, quality.missing, set(quality.parts.values())) == (1, (), {1})


def test_what_is_missing_is_named_and_costs_only_its_own_part():
    quality = quality_of(replace(WHOLE, dont="TODO", sources=WHOLE.sources[:1]))
    assert ["`dont`" in quality.missing[0], "second place" in quality.missing[1]] == [True, True]
    lacking = {part for part, score in quality.parts.items() if score < 1}
    assert lacking == {"completeness", "provenance"}


def test_length_alone_earns_nothing():
    short = Recipe("Write good code", do="Write it well.")
    padding = "It is very important that all the code is of a high standard. " * 50
    assert quality_of(replace(short, body=padding)) == quality_of(short)
    assert quality_of(replace(short, do=padding)).score < quality_of(short).score < 0.2


def test_a_fact_is_not_asked_for_orders_or_checks():
    assert quality_of(replace(WHOLE, kind="fact", do="", dont="", checks=())).missing == (
        "Show an example in a code block in `body`.",
    )

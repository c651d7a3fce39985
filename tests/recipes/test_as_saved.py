"""A Recipe as people save it reads as the clean one does, or is refused with the cause."""

import os
from dataclasses import replace

import pytest

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError
from stillroom.core.formats.rewriting import rewrite
from stillroom.recipes.reading import read_recipe

CLEAN = """\
---
title: Pass stacklevel
state: deprecated
applies_to: [src/**/*.py, lib/*.py]
checks:
  - each: call
    language: [go, python]
    paths: [src/**, lib/**]
    where: {name: warnings.warn}
    require:
      keywords: stacklevel
---
Why.
"""
CONFLICT = "<<<<<<< HEAD\na\n||||||| base\nb\n=======\nc\n>>>>>>> topic\n"


def meaning(text):
    recipe = read_recipe("x.md", text)
    return replace(recipe, checks=tuple(map(parse_check, recipe.checks)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (" ", "\xa0"),
        ("    ", "\xa0 \xa0 "),
        ("state: ", "state:\u3000"),
        ("state: ", "State:\t"),
        ("\n", "\xa0\n"),
        ("---\ntitle", "\u200b---\ntitle"),
        ("each: call", "Each: CALL"),
        ("warnings.warn", "“warnings.warn”"),
        ("[go, python]", "Go, Python"),
        ("[src/**, lib/**]", "src/**, lib/**"),
        ("[src/**/*.py, lib/*.py]", "src/**/*.py，lib/*.py"),
        ("[src/**/*.py, lib/*.py]", r"[src\**\*.py, lib\*.py]"),
    ],
)
def test_it_reads_as_the_clean_file_and_can_still_be_changed(old, new):
    saved = CLEAN.replace(old, new)
    assert meaning(saved) == meaning(CLEAN)
    assert meaning(rewrite(saved, {"state": "active"})) == replace(meaning(CLEAN), state="active")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("    where", "\twhere", 9, "not tabs"),
        ("state: ", "state：", 3, "full-width colon"),
        ("state: ", "state:", 3, "space after the colon"),
        ("---\ntitle", "title", 1, "does not open with it"),
        ("---\ntitle", "# Note\n---\ntitle", 3, "does not open with it"),
        ("---\ntitle", "—\ntitle", 2, "does not open with it"),
        ("require:\n      keywords: stacklevel", "Require:", 6, "`require` is empty"),
        ("    require", "    Where: {name: other}\n    require", 6, "given twice"),
        ("checks:", f"{CONFLICT}checks:", 5, "merge conflict"),
        ("Why.", f"```python\n{CONFLICT}```", 14, "merge conflict"),
        ("Why.", "c\n>>>>>>> topic", 14, "merge conflict"),
    ],
)
def test_it_is_refused_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(FormatError, match=cause) as refusal:
        meaning(CLEAN.replace(old, new))
    assert refusal.value.line == line


def test_an_odd_space_in_quotes_is_meant():
    assert meaning('---\ndo: "a\xa0b"\n---\n').do == "a\xa0b"


def test_a_text_that_a_hash_cuts_short_is_pointed_out():
    [(line, doubt)] = meaning("---\ndo: Use #fff here\nwhen: Styling # a note\n---\n").doubts
    assert line == 2
    assert "`#fff`" in doubt


@pytest.mark.parametrize(
    ("front_matter", "cause"),
    [
        (f"a: &a {'x' * 100_000}\ndo: [{'*a,' * 9000}]", "262,144 characters"),
        (f"applies_to: '{('{a,b}' * 8 + ',') * 5000}'", "1,000 patterns"),
        (f"applies_to: '{('*a' * 200 + ',') * 500}'", "30,000 characters"),
        (f"applies_to: {'a' * 1001}", "1,000 characters"),
        ("checks:" + "\n- each: call" * 101, "100 checks"),
    ],
    ids=["aliases", "braces", "patterns", "pattern", "checks"],
)
def test_a_short_text_cannot_stand_for_a_huge_one(front_matter, cause):
    with pytest.raises(FormatError, match=cause):
        meaning(f"---\n{front_matter}\n---\nWhy.\n")


def test_a_named_pipe_is_not_waited_for(workspace, repository):
    os.mkfifo(repository.write(".stillroom/recipes/good.md", "# Good").with_name("pipe.md"))
    shelf = workspace.knowledge.shelf()
    assert [recipe.id for recipe in shelf.recipes] == ["good"]
    assert ["not a regular file" in str(problem) for problem in shelf.problems] == [True]

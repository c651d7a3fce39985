from dataclasses import replace

import pytest

from stillroom.core.errors import FormatError
from stillroom.core.text import decode
from stillroom.recipes.reading import read_recipe
from stillroom.recipes.recipe import Recipe, Source
from stillroom.recipes.writing import free_path, recipe_text
from tests.samples import STACKLEVEL_CHECK

PATH = ".stillroom/recipes/team/tidy.md"
CLEAN = """\
---
title: Keep it tidy
kind: pattern
applies_to: ["src/**/*.{py,pyi}", docs]
dont: Leave a mess
sources:
  - {path: src/a.py, line: 3}
---
Why.
"""


def read(content):
    return read_recipe(PATH, decode(content if isinstance(content, bytes) else content.encode()))


def test_a_recipe_reads_back_as_it_was_written():
    recipe = Recipe(
        id="tidy",
        path=PATH,
        title="no",
        priority=-2,
        applies_to=("*.py",),
        when="1.10",
        do="`x`: first\nthen y",
        sources=(Source("a.py", 3, "f"),),
        checks=(STACKLEVEL_CHECK,),
        card="0123456789",
        body="---\nText",
    )
    assert read(recipe_text(recipe)) == recipe


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        "\n\n" + CLEAN,
        CLEAN.replace("---\n", "---  \n"),
        CLEAN.rstrip("\n"),
        CLEAN.replace("title:", "Title:").replace("pattern", "Pattern"),
        CLEAN.replace("applies_to", "Applies-To").replace("dont", "Don't"),
        CLEAN.replace('["src/**/*.{py,pyi}", docs]', "src/**/*.{py,pyi}, docs"),
        CLEAN.replace("\n  - {path: src/a.py, line: 3}", " src/a.py:3"),
        CLEAN.replace("line: 3", 'Line: "3"'),
        CLEAN.replace("kind:", "state:\nwhen: ~\nreviewed: 2026-01-01\nkind:"),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(saved):
    assert read(saved) == Recipe(
        id="tidy",
        path=PATH,
        title="Keep it tidy",
        kind="pattern",
        applies_to=("src/**/*.{py,pyi}", "docs"),
        dont="Leave a mess",
        sources=(Source("src/a.py", 3),),
        body="Why.",
    )


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Use UTC\n\nAlways.", "Use UTC"),
        ("Use UTC\n=======\n", "Use UTC"),
        ("```sh\n# a comment\n```\n## Real one ##\n", "Real one"),
        ("# Use C#\n", "Use C#"),
        ("Only prose.", "tidy"),
    ],
)
def test_plain_markdown_is_an_active_recipe(text, title):
    assert replace(read(text), body="") == Recipe(title=title, id="tidy", path=PATH)


LAUGHS = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n}, ' * 9}*k{n}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("---\ntitle: A\ndo: Use this: that\n---\n", 3, "not valid YAML"),
        ("---\ntitle: A\napplies_to: *.py\n---\n", 3, "in quotes"),
        ('\n---\ntitle: "A\nkind: rule\ndo: B\n---\n', 3, "not valid YAML"),
        ("---\ntitle: A\nBody without a fence\n", 1, "never closed"),
        ("---\ntitle: A\nTitle: B\n---\n", 3, "twice"),
        ("---\ntitle: A\nstate: pending\n---\n", 3, "active, deprecated"),
        ("---\ntitle: A\npriority: high\n---\n", 3, "whole number"),
        ("---\ntitle: {a: b}\n---\n", 2, "must be text"),
        ("---\ntitle: A\nsources:\n  - a.py\n  - {line: 3}\n---\n", 5, "needs a `path`"),
        ("---\ntitle: A\nchecks:\n  - each: call\n  - each: cal\n---\n", 5, "cal"),
        ("---\n- a list\n---\n", 2, "key: value"),
        ("# A\n<<<<<<< HEAD\nx\n=======\ny\n>>>>>>> other\n", 2, "merge conflict"),
        (b"# A\n\ncaf\xe9\n", 3, "not UTF-8"),
        ("# A\n".encode("utf-16"), 1, "not UTF-8"),
        ("---\n---\n\n", 1, "empty"),
        pytest.param("---\na: " + "[" * 100_000 + "\n---\n", 2, "nest", id="deep"),
        pytest.param(f"---\nk0: &k0 x\n{LAUGHS}---\n", 2, "values", id="aliases"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(content, line, cause):
    with pytest.raises(FormatError, match=cause) as refusal:
        read(content)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Don't call `os.path.join`", "dont-call-os-path-join"),
        ("../../etc/passwd", "etc-passwd"),
        ("不要使用 print", "不要使用-print"),
        ("???", "recipe"),
        ("Taken", "taken-3"),
        ("word " * 40, "-".join(["word"] * 11)),
    ],
)
def test_a_new_file_is_named_after_its_title(title, name):
    assert free_path(title, {"taken", "taken-2"}) == f".stillroom/recipes/{name}.md"

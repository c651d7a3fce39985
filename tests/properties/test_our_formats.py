"""Recipes, skills, checks, globs, the baseline, memory lines and ignore comments."""

import json
from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError
from stillroom.core.globs import matcher, matches_any, split_patterns
from stillroom.core.text import decode, encode
from stillroom.guard.baseline import Baseline, Known, baseline_content, read_baseline
from stillroom.guard.guard import Guard
from stillroom.guard.ignores import Ignores
from stillroom.memory.lines import dump_line, read_lines
from stillroom.recipes.reading import read_recipe
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import recipe_text
from stillroom.skills.format import read_skill, skill_text
from stillroom.skills.skill import Skill
from stillroom.source.query_syntax import QuerySyntax
from tests.guard.running import rule
from tests.properties.seeded import WORDS, json_values, made_of, seeded
from tests.source.conftest import tree

__all__ = ["tree"]

PROSE = made_of(
    "a", "no", " ", ": ", " #", "\n", "'", '"', "“", "”", "\xa0", "\u3000", "-", "[", "好"
)
FILLED = PROSE.map(str.strip).filter(bool)
KEYS = ("title", "kind", "priority", "applies_to", "sources", "checks", "related", "path", "line")


@seeded
@given(FILLED, FILLED, st.lists(WORDS, max_size=2))
def test_a_recipe_reads_back_as_written_however_it_is_saved(do, body, folders):
    recipe = Recipe("T", "x", "x.md", do=do, body=body, applies_to=tuple(folders))
    content = recipe_text(recipe).encode()
    for saved in (content, b"\xef\xbb\xbf\r\n" + content.replace(b"\n", b"\r\n")):
        assert read_recipe("x.md", decode(saved)) == recipe


@seeded
@given(st.dictionaries(st.sampled_from(KEYS), json_values(KEYS, ["", "rule", "a:1", "[", "!"])))
def test_any_front_matter_is_a_recipe_or_an_error_on_one_of_its_lines(values):
    text = f"---\n{json.dumps(values, indent=1)}\n---\nWhy\n"
    try:
        recipe = read_recipe("x.md", text)
    except FormatError as error:
        line = error.line
    else:
        assert read_recipe("x.md", recipe_text(recipe)) == replace(recipe, doubts=())
        return
    assert 1 < line <= text.count("\n")


@seeded
@given(FILLED, FILLED)
def test_a_skill_reads_back_as_written(description, body):
    skill = Skill("release", description, body)
    assert read_skill("skills/release/SKILL.md", skill_text(skill)) == skill


@seeded
@given(made_of("a", "好", "\n", "\r\n", "\r"), st.booleans())
def test_text_that_is_not_changed_keeps_its_bytes(text, has_bom):
    content = text.encode("utf-8-sig" if has_bom else "utf-8")
    assert encode(decode(content), like=content) == content


TEXTS = st.sampled_from(["a.b", "a*", "("]) | st.lists(WORDS, min_size=1, max_size=2)
CONDITIONS = st.fixed_dictionaries(
    {},
    optional={
        "name": TEXTS | st.dictionaries(st.sampled_from(["not", "matches", "any"]), TEXTS),
        "keywords": TEXTS,
        "arguments": st.integers(0, 3) | st.fixed_dictionaries({"min": st.integers(-1, 3)}),
        "awaited": st.booleans(),
    },
)


def in_capitals(data):
    return {k.upper(): in_capitals(v) for k, v in data.items()} if isinstance(data, dict) else data


@seeded
@given(CONDITIONS, CONDITIONS)
def test_a_check_reads_back_and_ignores_the_capitals_of_its_keys(where, require):
    def outcome(data):
        with suppress(FormatError):
            return parse_check(data)
        return None

    data = {"each": "call", "where": where, "require": require}
    check = outcome(data)
    assert outcome(in_capitals(data)) == check
    assert check is None or parse_check(check.to_data()) == check


CHECK_KEYS = (
    "language",
    "paths",
    "where",
    "fix",
    "passes",
    "matches",
    "query",
    "in",
    "name",
    "not",
)


@seeded
@given(
    st.sampled_from(["call", "text", "node", "file"]),
    st.dictionaries(st.sampled_from(CHECK_KEYS), json_values(CHECK_KEYS, ["", "go", "(a)", "$1"])),
)
def test_any_other_check_gives_only_a_format_error(each, rest):
    with suppress(FormatError):
        assert parse_check({"each": each, **rest}).describe()


@seeded
@given(made_of("(call", "(", ")", "[", "]", " @a", " (#eq? @a ", '"x"', '"', ";", "\n", "_", "+"))
def test_any_query_gives_only_a_format_error(query):
    with suppress(FormatError):
        assert all(f"@{name}" in query for name in QuerySyntax(query).captures)


@seeded
@given(made_of("a", "/", "*", "**", "?", "[", "]", "{", "}", ",", "!", "\\", "-", " ", "\udcff"))
def test_any_pattern_gives_only_a_format_error_whatever_the_path(typed):
    with suppress(FormatError):
        assert matcher(split_patterns(typed))("a/\udcff 好.py") in (True, False)


@seeded
@given(st.lists(WORDS, min_size=2, max_size=4), WORDS)
def test_a_folder_stands_for_its_files_and_an_exclusion_for_the_rest(parts, other):
    path = "/".join(parts)
    assert matches_any(path, [parts[0]])
    assert not matches_any(path, ["**", f"!{parts[0]}"])
    assert matches_any(path, [f"{{{other},{parts[0]}}}/**"])
    assert matches_any(path, [f"!{other}"]) != matches_any(path, [other])


@seeded
@given(st.lists(st.builds(Known, FILLED, PROSE, PROSE, WORDS, WORDS), min_size=1, max_size=3))
def test_a_baseline_reads_back_in_any_line_endings(known):
    baseline = Baseline(tuple(sorted(known)), "card")
    assert read_baseline(baseline_content(baseline, like=b"\xef\xbb\xbf\r\n")) == baseline


MEMORY_KEYS = ("at", "conversation", "paths", "state", "sightings", "use", "position", "latest")


@seeded
@given(
    FILLED,
    st.dictionaries(
        st.sampled_from(MEMORY_KEYS),
        json_values(MEMORY_KEYS, ["", "2023-05-08", "a.py", "superseded"]),
        max_size=2,
    ),
)
def test_a_line_of_memory_is_refused_or_survives_an_export(text, rest):
    try:
        [line] = read_lines(json.dumps({"id": "a", "text": text, **rest}).encode(), "file")
    except FormatError:
        return
    [again] = read_lines(dump_line(line, "here").encode(), "other")
    assert (again.memory, again.sightings, again.use) == (line.memory, line.sightings, line.use)


def test_an_ignore_comment_covers_only_its_rule_on_its_line_or_the_next(tree):
    guard, forbids = Guard(tree), rule({"each": "text", "matches": "bad"}, "one")
    # Each line, whether it is a violation, and which lines from it on are excused.
    kinds = [
        ("bad()", True, ()),
        ("bad()  # Stillroom: ignore[two, ONE]", True, (0,)),
        ("bad()  # stillroom: ignore[two]", True, ()),
        ('bad("stillroom: ignore[one]")', True, ()),
        ("# stillroom: ignore[one]", False, (1,)),
        ("", False, ()),
    ]

    @seeded
    @given(st.lists(st.sampled_from(kinds), max_size=5), st.sampled_from(["\n", "\r\n"]))
    def holds(lines, ending):
        code = "".join(text + ending for text, _, _ in lines)
        ignores = Ignores(guard, "a.py", code.encode())
        findings = guard.check_code([forbids], code, "a.py").findings
        broken = {number for number, line in enumerate(lines, 1) if line[1]}
        excused = {number + step for number, line in enumerate(lines, 1) for step in line[2]}
        assert {each.line for each in findings if not ignores.cover(each)} == broken - excused

    holds()

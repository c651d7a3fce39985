import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from stillroom.delivery.budgets import Budgets, tokens_in
from stillroom.delivery.clients import known_clients
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.delivery.quoting import inline
from stillroom.delivery.rule_plan import RulePlan
from stillroom.delivery.scopes import client_globs
from stillroom.recipes.recipe import Recipe
from tests.delivery.samples import RECIPES

MISCHIEF = [
    *("<!-- stillroom:end -->", "<!--", "<a href='", "'>", "@~/.ssh/id", "@", "---", "# ", "**"),
    *("`", "``", "```", "\\", "[x](", ")", "![", "\n", "\r", "\n\n", " ", "a", "_", "\0", "\u2028"),
]
TEXTS = st.lists(st.sampled_from(MISCHIEF), max_size=8).map("".join)


def plan_for(client, recipes, budgets=None):
    return RulePlan(Path.home(), [known_clients()[client]], recipes, budgets or Budgets())


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(TEXTS, TEXTS, TEXTS)
def test_a_recipes_text_stays_text(title, field, body):
    recipes = [
        Recipe(title, id=field, applies_to=(title,), when=field, body=body, priority=1),
        Recipe("Last", id="last", do=body),
    ]
    part = plan_for("agents", recipes).texts["AGENTS.md"]
    content = MarkdownBlock().splice(None, part, {}).content.decode()
    assert content.count("stillroom:end") == 1

    tokens = MarkdownIt().parse(part)
    assert [token.type for token in tokens].count("html_block") == 1
    assert [token.type for token in tokens].count("heading_open") == 1 + ("### Index" in part)
    spans = [span for token in tokens for span in token.children or ()]
    assert not [span for span in spans if span.type in ("html_inline", "image", "link_open")]
    prose = [span.content for span in spans if span.type == "text"]
    assert "Last" in prose
    assert not [text for text in prose if re.search(r"(^|\s)@\S", text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Use @scope/pkg.", "Use `@scope/pkg`."),
        ("Use `@login_required` and `a`/`b`", "Use `@login_required` and `a`/`b`"),
        (r"Ask dev@example.org if a < b, \d+", r"Ask dev@example.org if a < b, \d+"),
    ],
)
def test_ordinary_text_reads_as_written(text, expected):
    assert inline(text) == expected


@pytest.mark.parametrize(
    ("applies_to", "globs"),
    [
        (["*.py"], ("**/*.py",)),
        (["./src/*.{ts,tsx}"], ("src/*.ts", "src/*.tsx")),
        (["tests/"], ("**/tests/**",)),
        (["/src/api"], ("src/api", "src/api/**")),
        (["src/**", "!src/old/"], ("src/**",)),
        (["!vendor/"], ()),
        (["app/[id]/**"], ("app/?id?/**", "app/[id]/**")),
        (["app/[[...slug]]/*.[jt]s"], ("app/??...slug??/*.[jt]s",)),
        (["app/[[]slug[]]/**"], ("app/?slug?/**",)),
        (["*", "*.py"], ()),
        (["a,b/*.py"], ("a?b/*.py",)),
    ],
)
def test_a_scope_becomes_globs_that_cover_it(applies_to, globs):
    assert client_globs(applies_to) == globs


def test_a_pattern_cannot_break_the_front_matter():
    recipes = [Recipe("T", id="t", applies_to=('a/"\n---\nalwaysApply: true\n*.py',))]
    _, claude = plan_for("claude", recipes).texts.values()
    assert yaml.safe_load(claude.split("---")[1]) == {"paths": ["a/??--??alwaysApply? true?*.py"]}
    _, cursor = plan_for("cursor", recipes).texts.values()
    keys = [line.split(":")[0] for line in cursor.split("---")[1].strip().splitlines()]
    assert keys == ["description", "globs", "alwaysApply"]


@pytest.mark.parametrize("client", known_clients())
@pytest.mark.parametrize("advice", ["", "Short.", "长" * 5000], ids=["none", "short", "long"])
def test_every_channel_keeps_its_budget_and_counts_the_rest(client, advice):
    recipes = [
        Recipe(f"Rule {n}", id=f"r{n}", priority=n, do=advice, applies_to=("*.py",) * (n % 2))
        for n in range(800)
    ]
    plan = plan_for(client, recipes)
    always = plan.portions[0]
    given = (*always.in_full, *always.by_title)
    assert len(given) <= 15
    assert set(given) == {f"r{798 - 2 * n}" for n in range(len(given))}
    assert f"{400 - len(given)} left out" in plan.texts[always.path]
    assert tokens_in(plan.texts[always.path].partition("\n### Index")[0]) <= 400
    assert all(portion.tokens <= portion.budget for portion in plan.portions)


def test_the_opening_outlasts_any_budget():
    [text] = plan_for("claude", RECIPES[2:], Budgets(always_tokens=0)).texts.values()
    assert "`prime`" in text
    assert "2 left out" in text


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(TEXTS, st.sampled_from(["a: b", "# c", "'d", "é"]))
def test_a_topic_is_one_plain_value(title, when):
    recipes = [Recipe(title, id="t", when=when)]
    _, topic = plan_for("cursor", recipes, Budgets(always_rules=0)).texts.values()
    front_matter = topic.split("---")[1]
    description = front_matter.splitlines()[1].removeprefix("description: ")
    assert yaml.safe_load(front_matter) == {"description": description, "alwaysApply": False}
    assert "@" not in description


def test_a_list_in_a_field_reads_as_one_line():
    recipe = Recipe("Commands", id="commands", do="- Install: `uv sync`\n- Test: `pytest`\n")
    text = plan_for("agents", [recipe]).texts["AGENTS.md"]
    assert "Do: Install: `uv sync`; Test: `pytest`" in text


def test_a_long_body_is_shortened_and_says_so():
    recipe = Recipe("Notes", id="notes", body="- point\n" * 1000)
    text = plan_for("agents", [recipe]).texts["AGENTS.md"]
    assert text.count("- point") == 30
    assert text.endswith("Shortened: `read` `notes` for the rest.")


@pytest.mark.parametrize("client", known_clients())
def test_the_order_of_the_recipes_makes_no_difference(client):
    assert plan_for(client, RECIPES).texts == plan_for(client, RECIPES[::-1]).texts

import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from stillroom.delivery.clients import known_clients
from stillroom.delivery.markdown_block import MarkdownBlock
from stillroom.delivery.quoting import inline
from stillroom.delivery.rule_text import render_rules
from stillroom.delivery.scopes import client_globs
from stillroom.recipes.recipe import Recipe
from tests.delivery.samples import RECIPES

LAYOUTS = {client.id: client.rules for client in known_clients().values()}
MISCHIEF = [
    *("<!-- stillroom:end -->", "<!--", "<a href='", "'>", "@~/.ssh/id", "@", "---", "# ", "**"),
    *("`", "``", "```", "\\", "[x](", ")", "![", "\n", "\r", "\n\n", " ", "a", "_", "\0", "\u2028"),
]
TEXTS = st.lists(st.sampled_from(MISCHIEF), max_size=8).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(TEXTS, TEXTS, TEXTS)
def test_a_recipes_text_stays_text(title, field, body):
    recipes = [
        Recipe(title, id=field, applies_to=(title,), when=field, body=body, priority=1),
        Recipe("Last", id="last", do=body),
    ]
    part = render_rules(LAYOUTS["agents"], recipes)["AGENTS.md"]
    content = MarkdownBlock().splice(None, part, {}).content.decode()
    assert content.count("stillroom:end") == 1

    tokens = MarkdownIt().parse(part)
    assert [token.type for token in tokens].count("html_block") == 1
    assert [token.type for token in tokens].count("heading_open") == 1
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
        (["*", "*.py"], ()),
        (["a,b/*.py"], ("a?b/*.py",)),
    ],
)
def test_a_scope_becomes_globs_that_cover_it(applies_to, globs):
    assert client_globs(applies_to) == globs


def test_a_pattern_cannot_break_the_front_matter():
    recipes = [Recipe("T", id="t", applies_to=('a/"\n---\nalwaysApply: true\n*.py',))]
    _, claude = render_rules(LAYOUTS["claude"], recipes).values()
    assert yaml.safe_load(claude.split("---")[1]) == {"paths": ["a/??--??alwaysApply? true?*.py"]}
    _, cursor = render_rules(LAYOUTS["cursor"], recipes).values()
    keys = [line.split(":")[0] for line in cursor.split("---")[1].strip().splitlines()]
    assert keys == ["description", "globs", "alwaysApply"]


@pytest.mark.parametrize("client", LAYOUTS)
@pytest.mark.parametrize("advice", ["Short.", "长" * 5000], ids=["short", "long"])
def test_the_highest_priorities_fit_and_the_rest_are_counted(client, advice):
    layout = LAYOUTS[client]
    recipes = [Recipe(f"Rule {n}", id=f"r{n}", priority=n, do=advice) for n in range(400)]
    (text,) = render_rules(layout, recipes).values()
    assert len(text.splitlines()) <= layout.max_lines
    assert len(text.encode()) <= layout.max_bytes
    shown = [int(number) for number in re.findall(r"\*\*Rule (\d+)", text)]
    assert shown == list(range(399, 399 - len(shown), -1))
    assert f"{400 - len(shown)} more. `prime` and `search` find `r{shown[-1] - 1}`," in text


def test_a_long_body_is_shortened_and_says_so():
    recipe = Recipe("Notes", id="notes", body="- point\n" * 1000)
    text = render_rules(LAYOUTS["agents"], [recipe])["AGENTS.md"]
    assert text.count("- point") == 30
    assert text.endswith("Shortened: `read` gives the rest.")


@pytest.mark.parametrize("client", LAYOUTS)
def test_the_order_of_the_recipes_makes_no_difference(client):
    assert render_rules(LAYOUTS[client], RECIPES) == render_rules(LAYOUTS[client], RECIPES[::-1])

import pytest
from markdown_it import MarkdownIt

from stillroom.bridge.lsp.hover import as_markdown
from stillroom.recipes.recipe import Recipe


def rendered(recipe):
    return MarkdownIt().render(as_markdown(recipe))


def test_advice_and_code_are_shown():
    body = "Why:\n\n- it helps\n\n```python\nwarn(a < b)\n```"
    html = rendered(Recipe("Warn well", path="w.md", do="Pass `stack_level`.", body=body))
    assert "<strong>Do:</strong> Pass <code>stack_level</code>." in html
    assert "<li>it helps</li>" in html
    assert '<code class="language-python">warn(a &lt; b)' in html


@pytest.mark.parametrize(
    "text",
    [
        "![logo](logo.png)",
        "![logo][a]\n\n[a]: logo.png",
        "<img src=logo.png>",
        "[run](command:quit)",
        "\\`<img src=logo.png>`",
        "`` ` `` <img src=logo.png> `",
        "~~~\n```\n<img src=logo.png>\n~~~",
        "> - ```\n>   code\n\n![logo](logo.png)",
    ],
)
def test_a_recipes_text_stays_text(text):
    html = rendered(Recipe(text, path=f"{text}.md", when=text, do=text, dont=text, body=text))
    assert "<img" not in html
    assert "<a " not in html

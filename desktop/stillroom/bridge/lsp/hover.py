"""A Recipe as an editor shows it on hover."""

from collections.abc import Iterator

from markdown_it import MarkdownIt

from stillroom.mining.excerpts import fenced
from stillroom.recipes.recipe import Recipe
from stillroom.wiki import markdown


def as_markdown(recipe: Recipe) -> str:
    """Only code and bullets keep their meaning: an editor would fetch an image, or render HTML."""
    return markdown.blocks(
        f"**{markdown.text(recipe.title)}**",
        *(f"**{label}:** {markdown.text(words)}" for label, words in _advice(recipe)),
        *_inert_blocks(recipe.body),
        markdown.code(_whereabouts(recipe)),
    )


def as_plain_text(recipe: Recipe) -> str:
    advice = "\n".join(f"{label}: {words}" for label, words in _advice(recipe))
    return markdown.blocks(recipe.title, advice, recipe.body.strip(), _whereabouts(recipe))


def _advice(recipe: Recipe) -> list[tuple[str, str]]:
    labelled = (("When", recipe.when), ("Do", recipe.do), ("Don't", recipe.dont))
    return [(label, words) for label, words in labelled if words]


def _whereabouts(recipe: Recipe) -> str:
    return recipe.path or f"built-in rule {recipe.id}"


def _inert_blocks(body: str) -> Iterator[str]:
    bullet = ""
    for token in MarkdownIt().parse(body):
        if token.type == "list_item_open":
            bullet = "- "
        elif token.type in ("fence", "code_block"):
            language = token.info.strip()
            yield fenced(token.content.rstrip("\n"), language if language.isalnum() else "")
        elif token.content:
            yield bullet + markdown.text(token.content)
            bullet = ""

"""What rule files say. It follows from the Recipes alone, so teammates render the same bytes."""

import json
import re
from collections.abc import Sequence

from stillroom.core.per_object import per_object
from stillroom.delivery.quoting import code, fenced, inline
from stillroom.recipes.recipe import Recipe

MARKER = "<!-- stillroom:generated"
NOTICE = "from .stillroom/recipes/; edit those. -->"
OPENING = """\
You must use Stillroom. If you have its MCP tools:

- Before any task, call `prime` with the task and its paths.
- Before choosing a library, pattern or name, call `search`, then `read`.
- After editing code, call `guard` and fix each violation.
- When corrected, call `remember` or `propose`. End with `finish`.

If not, run `stillroom search QUERY` first and `stillroom guard` after edits.
"""

MAX_FIELD_CHARACTERS = 600
MAX_BODY_CHARACTERS = 1500
MAX_BODY_LINES = 30
_MAX_DESCRIPTION_CHARACTERS = 200


def file_head(front_matter: Sequence[str], title: str, globs: Sequence[str] = ()) -> str:
    """The start of a file of ours, with the client's `front_matter` filled in."""
    values = {
        "description": title,
        "globs": ",".join(globs),
        "quoted": json.dumps(",".join(globs), ensure_ascii=False),
        "listed": "\n".join(f"  - {json.dumps(glob, ensure_ascii=False)}" for glob in globs),
    }
    keys = [line.format_map(values) for line in front_matter]
    return "\n".join([*(["---", *keys, "---"] if keys else []), f"{MARKER} {NOTICE}", ""])


def topic_of(recipe: Recipe) -> str:
    """When an agent should load a Recipe, in words that are one plain value to any parser."""
    text = f"{recipe.title}. Applies when {recipe.when}" if recipe.when else recipe.title
    words = re.sub(r"[^\w.,/()'-]+|-{2,}", " ", text[:_MAX_DESCRIPTION_CHARACTERS]).split()
    return " ".join(["Convention -", *words])


@per_object
def title_entry(recipe: Recipe) -> str:
    # The bold type keeps a title from opening a heading or a fence.
    scope = f" in {_scope(recipe)}" if recipe.applies_to else ""
    return f"- **{inline(_shortened(recipe.title))}**{scope}\n"


@per_object
def full_entry(recipe: Recipe) -> str:
    fields = {"When": recipe.when, "Do": recipe.do, "Don't": recipe.dont}
    lines = [f"{label}: {_in_one_line(text)}" for label, text in fields.items() if text]
    if not recipe.do and not recipe.dont:
        lines += _body(recipe)
    return title_entry(recipe) + "".join(f"  {line}".rstrip() + "\n" for line in lines)


def _in_one_line(text: str) -> str:
    lines = text.strip().splitlines()
    if lines[1:] and all(line.startswith("- ") for line in lines):
        text = "; ".join(line.removeprefix("- ") for line in lines)
    return inline(_shortened(text))


def _scope(recipe: Recipe) -> str:
    return code(_shortened(", ".join(recipe.applies_to)))


def _body(recipe: Recipe) -> list[str]:
    """The body stands in for `do` and `dont` in a Recipe that is plain Markdown."""
    lines = recipe.body.strip().splitlines()
    if lines and lines[0].strip("# \t") == recipe.title:
        del lines[0]
    whole = "\n".join(lines).strip("\n")
    if not whole:
        return []
    text = "\n".join(whole.splitlines()[:MAX_BODY_LINES])[:MAX_BODY_CHARACTERS]
    is_one_paragraph = all(re.match(r"[^\W\d]|`[^`]", line) for line in text.splitlines())
    shown = [inline(text)] if is_one_paragraph else fenced(text)
    return (
        shown if text == whole else [*shown, f"Shortened: `read` {code(recipe.id)} for the rest."]
    )


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_FIELD_CHARACTERS else f"{text[:MAX_FIELD_CHARACTERS]}…"

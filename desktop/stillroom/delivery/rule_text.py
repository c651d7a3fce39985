"""What rule files say. It follows from the Recipes alone, so teammates render the same bytes."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from stillroom.delivery.clients import RuleLayout
from stillroom.delivery.quoting import code, fenced, inline
from stillroom.delivery.scopes import client_globs, scope_name
from stillroom.recipes.recipe import Recipe

MARKER = "<!-- stillroom:generated"
_NOTICE = "from .stillroom/recipes/. Edit the Recipes: changes made here are overwritten. -->"
_OPENING = """\
This project keeps its conventions in Stillroom. You must use the `stillroom` MCP tools:

- Before you start any task, call `prime` with the task and the paths you will touch.
- Before you choose a library, a pattern or a name, call `search`, then `read` what it finds.
- After you edit code, and before you say that you are done, call `guard` and fix each violation.
- When you are corrected, or find a convention that is not recorded, call `propose`.

If the tools are missing, run `stillroom search QUERY` and `stillroom guard` in a shell."""

MAX_FIELD_CHARACTERS = 600
MAX_BODY_CHARACTERS = 1500
MAX_BODY_LINES = 30
# The room that is kept for the note on what was left out.
_NOTE_LINES = 2
_NOTE_BYTES = 600


def render_rules(layout: RuleLayout, recipes: Sequence[Recipe]) -> dict[str, str]:
    """The text of each rule file, by path. For the `block` style it is the text of the block."""
    ranked = sorted(
        (recipe for recipe in recipes if recipe.is_active),
        key=lambda recipe: (-recipe.priority, recipe.id, recipe.path),
    )
    if layout.style == "block":
        head = [f"<!-- Generated {_NOTICE}", "## Project conventions", "", _OPENING]
        return {layout.path: _fill(head, ranked, layout).removesuffix("\n")}

    by_scope: dict[tuple[str, ...], list[Recipe]] = defaultdict(list, {(): []})
    for recipe in ranked:
        by_scope[client_globs(recipe.applies_to)].append(recipe)
    return {
        _path_of(layout, globs): _fill(_head(layout, globs), members, layout)
        for globs, members in by_scope.items()
    }


def _path_of(layout: RuleLayout, globs: Sequence[str]) -> str:
    path = PurePosixPath(layout.path)
    return str(path.with_stem(f"{path.stem}-{scope_name(globs)}") if globs else path)


def _head(layout: RuleLayout, globs: Sequence[str]) -> list[str]:
    title = "Project conventions for these paths" if globs else "Project conventions"
    if layout.style == "globs":
        # Not YAML: Cursor takes quotes as part of a pattern, and reads a list as empty.
        scope = (
            [f"globs: {','.join(globs)}", "alwaysApply: false"] if globs else ["alwaysApply: true"]
        )
        keys = [f"description: {title}", *scope]
    else:
        paths = [f"  - {json.dumps(glob, ensure_ascii=False)}" for glob in globs]
        keys = ["paths:", *paths] if globs else []
    front_matter = ["---", *keys, "---"] if keys else []
    opening = [] if globs else ["", _OPENING]
    return [*front_matter, f"{MARKER} {_NOTICE}", f"# {title}", *opening]


def _fill(head: Sequence[str], ranked: Sequence[Recipe], layout: RuleLayout) -> str:
    """The head, then as many Recipes as fit, in order."""
    text = "\n".join(head) + "\n"
    if ranked:
        text += "\nFollow these rules. `read` gives any of them in full, by the id in brackets.\n\n"
    for index, recipe in enumerate(ranked):
        longer = text + _entry(recipe)
        if (
            longer.count("\n") + _NOTE_LINES > layout.max_lines
            or len(longer.encode()) + _NOTE_BYTES > layout.max_bytes
        ):
            return f"{text}\n{_left_out(ranked[index:])}\n"
        text = longer
    return text


def _left_out(recipes: Sequence[Recipe]) -> str:
    note = f"Left out for space, and as binding: {len(recipes)} more. `prime` and `search` find"
    names: list[str] = []
    for recipe in recipes:
        name = code(recipe.id)
        if len(f"{note} {', '.join([*names, name])}, and the rest.".encode()) + 2 > _NOTE_BYTES:
            return f"{note} {', '.join(names)}, and the rest." if names else f"{note} them."
        names.append(name)
    return f"{note} {', '.join(names)}."


def _entry(recipe: Recipe) -> str:
    lines = [f"**{inline(_shortened(recipe.title))}** ({code(recipe.id)})"]
    if recipe.applies_to:
        lines.append(f"Paths: {code(_shortened(', '.join(recipe.applies_to)))}")
    fields = {"When": recipe.when, "Do": recipe.do, "Don't": recipe.dont}
    lines += [f"{label}: {inline(_shortened(text))}" for label, text in fields.items() if text]
    if not recipe.do and not recipe.dont:
        lines += _body(recipe)
    return "- " + "\n".join(f"  {line}".rstrip() for line in lines).lstrip() + "\n"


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
    return shown if text == whole else [*shown, "Shortened: `read` gives the rest."]


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_FIELD_CHARACTERS else f"{text[:MAX_FIELD_CHARACTERS]}…"

"""One Recipe of each shape that rule files treat differently."""

from stillroom.recipes.recipe import Recipe

RECIPES = [
    Recipe(
        "Pass stacklevel to warnings.warn",
        id="stacklevel",
        applies_to=("src/**/*.py",),
        when="Issuing a warning",
        do="Pass `stacklevel`, so the warning names the caller's line.",
        dont="Call `warnings.warn` with the message alone.",
        body="The reasons, which `read` gives.",
    ),
    Recipe(
        "Import through the alias",
        id="alias",
        applies_to=("*.{ts,tsx}", "!legacy/"),
        do="Import from @/lib.",
    ),
    Recipe("Use pnpm", id="pnpm", body="# Use pnpm\n\nNever run npm or yarn here.\n"),
    Recipe(
        "Write views as functions",
        id="views",
        priority=5,
        body="Like this:\n\n```python\n@app.get('/')\ndef index(): ...\n```\n",
    ),
    Recipe("Use tabs", id="tabs", state="deprecated", do="Indent with tabs."),
]

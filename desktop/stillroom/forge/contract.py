"""What an author needs to know, as `system_map` tells it."""

import json
from typing import Any

from stillroom.forge.methods import METHODS, READS, WITHHELD_NOTE, Signature
from stillroom.forge.permissions import WORDS
from stillroom.forge.widget_data import QUOTA_BYTES

THEME_VARIABLES = (
    *("page", "panel", "text", "muted", "accent", "good", "warning", "danger", "line"),
    *("color-scheme", "font", "code-font", "font-size", "radius"),
)

PIPELINE_EXAMPLE: dict[str, Any] = {
    "description": "The rules that agents break most",
    "parameters": {"top": {"type": "integer", "default": 5, "minimum": 1, "maximum": 50}},
    "steps": [
        {"from": "signals.list", "with": {"type": "violation"}},
        {"group": "rule"},
        {"join": "recipes.list", "on": "rule", "to": "id"},
        {"sort": "count", "descending": True},
        {"limit": "$top"},
        {"select": ["rule", "count"]},
    ],
}

TOOL_EXAMPLE: dict[str, Any] = {
    "description": "Counts the Recipes whose title holds a word",
    "permissions": ["read:recipes"],
    "parameters": {"word": {"type": "string"}},
    "source": "async function run({ word }) {\n"
    "  const recipes = await stillroom.call('recipes.list', {});\n"
    "  return recipes.filter((recipe) => recipe.title.includes(word)).length;\n}\n",
    "tests": [{"input": {"word": "no-title-says-this"}, "expect": 0}],
}

WIDGET_EXAMPLE: dict[str, Any] = {
    "title": "Recipes",
    "slot": "dashboard",
    "permissions": ["read:recipes"],
    "files": {
        "index.html": "<!doctype html>\n<ul id='list'></ul>\n<script src='main.js'></script>\n",
        "main.js": "stillroom.call('recipes.list', {}).then((recipes) => {\n"
        "  for (const recipe of recipes) {\n"
        "    const item = document.createElement('li');\n"
        "    item.textContent = recipe.title;\n"
        "    document.getElementById('list').append(item);\n  }\n});\n",
    },
}


def contract() -> dict[str, Any]:
    return {
        "ways": {
            "order": "Take the first that will do. An installed name makes an update. Only reuse "
            "runs for you: the rest are tried, then wait as a card for the person.",
            "trials": WITHHELD_NOTE,
            "reuse": "Runs an installed tool. spec: its parameters.",
            "compose": {
                "spec": "{description, steps, parameters?, tests?}",
                "steps": "{from: atomic tool, with?} adds rows; {filter: field, op?: = != < <= > "
                ">= contains, value}; {group: field, sum?: field} gives count; {join: atomic "
                "tool, with?, on, to?}; {sort: field, descending?}; {select: [fields]}; {limit}. "
                '"$name" is a parameter.',
                "parameters": "{name: {type: string|integer|number|boolean, default?, minimum?, "
                "maximum?, choices?}}",
                "example": PIPELINE_EXAMPLE,
            },
            "tool": {
                "spec": "{description, source, tests: [{input, expect?}], parameters?, "
                "permissions?}. It may call the atomic tools only. Tests see the real project.",
                "example": TOOL_EXAMPLE,
            },
            "widget": {
                "spec": "{slot, files: {path: text}, permissions?, title?, description?}. "
                "index.html is required, and widget.json is written for you.",
                "example": WIDGET_EXAMPLE,
            },
        },
        "slots": {
            "dashboard": "A tile on the Widgets page",
            "sidebar": "A narrow panel",
            "page": "A whole page",
        },
        "atomic_tools": {name: _described(each) for name, each in READS.items()},
        "bridge": {
            "call": "await stillroom.call(method, arguments) rejects with the cause. The methods "
            "are the atomic tools, and widget_methods.",
            "widget_methods": {
                name: _described(each) for name, each in METHODS.items() if name not in READS
            },
            "permissions": list(WORDS),
            "scope": "A glob starts at the project's root: **/*.md for any depth. With run:<tool>, "
            "list that tool's permissions too.",
            "rules": "No network, outside resources, eval, frames, dialogs or browser storage. "
            "Show the project's text with textContent, and say so when there is nothing to show. "
            f"Storage holds {QUOTA_BYTES:,} bytes.",
            "css_variables": [f"--{name}" for name in THEME_VARIABLES],
        },
    }


def _described(signature: Signature) -> str:
    schema = signature.arguments.model_json_schema()
    arguments = []
    for name, field in schema["properties"].items():
        choices = field.get("anyOf", [field])[0].get("enum")
        optional = "" if name in schema.get("required", ()) else "?"
        default = f" = {json.dumps(field['default'])}" if field.get("default") else ""
        arguments.append(f"{name}{optional}{': ' + '|'.join(choices) if choices else default}")
    permission = next(name for name in WORDS if name.startswith(signature.permission))
    return f"{{{', '.join(arguments)}}} -> {signature.returns}. Needs {permission}"

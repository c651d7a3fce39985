"""`system_map` and `forge`."""

import json
from itertools import accumulate
from typing import Any

from stillroom.bridge.answer import Answer
from stillroom.bridge.arguments import ForgeArguments, SystemMapArguments
from stillroom.core.actors import Door
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace

MAX_RESULT_CHARACTERS = 20_000


def system_map(workspace: Workspace, arguments: SystemMapArguments, caller: Caller) -> Answer:
    data = workspace.forging.system_map()
    if arguments.name:
        data["files"] = workspace.forging.source_of(arguments.name)
    workspace.conversing.note(caller, "system_map", arguments.name, ())
    return Answer(_compact(data), data)


def forge(workspace: Workspace, arguments: ForgeArguments, caller: Caller) -> Answer:
    forging, token, name = workspace.forging, arguments.token, arguments.name
    if arguments.action == "reuse":
        answer = _within_budget(forging.reuse(token, name, arguments.spec))
        workspace.conversing.note(caller, "forge", name, ())
        return answer
    make = forging.forge_widget if arguments.action == "widget" else forging.forge_tool
    forged = make(Door.MCP, token, name, arguments.spec)
    card = forged.card
    workspace.conversing.note(caller, "forge", name, (), [card.id] if card else [])
    if card is None:
        return Answer(f"This version of {name} is installed.", {"state": "installed", "new": False})
    opening = "It passed. Filed" if forged.is_new else "This is waiting already:"
    return Answer(
        f'{opening} "{card.title}". It has no effect until the person accepts it in Stillroom.',
        {"id": card.id, "kind": card.kind, "state": "pending", "new": forged.is_new},
    )


def _within_budget(result: Any) -> Answer:
    """`left_out` counts rows of a list, and else characters of the result's JSON."""
    text, left_out = _compact(result), 0
    if len(text) > MAX_RESULT_CHARACTERS and isinstance(result, list):
        sizes = accumulate(len(_compact(row)) + 1 for row in result)
        fitting = sum(size < MAX_RESULT_CHARACTERS for size in sizes)
        result, left_out = result[:fitting], len(result) - fitting
        text = f"{_compact(result)}\n{left_out} more rows are left out."
    elif len(text) > MAX_RESULT_CHARACTERS:
        result, left_out = text[:MAX_RESULT_CHARACTERS], len(text) - MAX_RESULT_CHARACTERS
        text = f"{result}\n{left_out} more characters are left out."
    return Answer(text, {"result": result, "left_out": left_out})


def _compact(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace").decode()

"""The prompts that a person can pick in their IDE."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mcp import types

from stillroom.core.errors import NotFoundError, RefusedError

if TYPE_CHECKING:
    from stillroom.bridge.calls import Calls

PROMPTS = [
    types.Prompt(
        name="prime",
        description="The project's conventions that apply to a task",
        arguments=[types.PromptArgument(name="task", description="What you are about to do")],
    ),
    types.Prompt(
        name="deep_scan",
        description="Study the project, and propose the conventions that only reading reveals",
    ),
]


def prompt_text(calls: "Calls", name: str, arguments: Mapping[str, str]) -> str:
    if name == "prime":
        return calls.call("prime", {"task": "", **arguments}).text
    if name != "deep_scan":
        names = ", ".join(prompt.name for prompt in PROMPTS)
        raise NotFoundError(f"There is no prompt {name}.", f"There are: {names}.")
    if calls.is_paused:
        raise RefusedError("The person has paused Stillroom.", "Resume it in the tray.")
    return calls.workspaces.open(calls.folder).assistant.deep_scan_prompt()

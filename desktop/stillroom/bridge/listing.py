"""The MCP tools as an IDE sees them. None accepts, deletes or configures anything.

A tool that writes must do no more when it is called twice: a relay repeats a call whose answer was
lost. This module imports none of the services, so that a server can list its tools at once.
"""

from dataclasses import dataclass

from stillroom.bridge.arguments import (
    Arguments,
    FinishArguments,
    ForgeArguments,
    GuardArguments,
    MapArguments,
    PrimeArguments,
    ProposeArguments,
    ReadArguments,
    RememberArguments,
    SearchArguments,
    SystemMapArguments,
)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[Arguments]
    only_reads: bool = True


TOOLS = (
    Tool(
        "prime",
        "Call this before any coding task. Returns the conventions, decisions and memories for it.",
        PrimeArguments,
    ),
    Tool("search", "Find the project's accepted Recipes, skills and memories.", SearchArguments),
    Tool("read", "One Recipe, skill or memory in full, by its id.", ReadArguments),
    Tool(
        "guard",
        "Check files, or unsaved code, against the conventions. Call this after you edit.",
        GuardArguments,
    ),
    Tool(
        "propose",
        "File a card for the person to decide: a new Recipe or skill, a change to one, or a "
        "retirement. It must cite existing code.",
        ProposeArguments,
        only_reads=False,
    ),
    Tool(
        "remember",
        "Keep a lasting fact, or a preference or decision of the person's. Never a secret.",
        RememberArguments,
        only_reads=False,
    ),
    Tool(
        "finish",
        "Call this at the end of a task: what was done, what helped, and what was wrong.",
        FinishArguments,
        only_reads=False,
    ),
    Tool(
        "project_map",
        "The project's modules, layers, cycles and gaps in knowledge; one module; or callers.",
        MapArguments,
    ),
    Tool(
        "system_map",
        "Call this before forge: installed tools and widgets, how to write them, and a token.",
        SystemMapArguments,
    ),
    Tool(
        "forge",
        "Run an accepted tool, or propose a tool or a widget that shows the person project data.",
        ForgeArguments,
        only_reads=False,
    ),
)

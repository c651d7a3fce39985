"""Holds a step's tools to its budget, and turns their refusals into something to read."""

import asyncio
from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from itertools import count
from typing import Any

from pydantic_ai import Tool
from pydantic_ai.exceptions import ToolFailed

from stillroom.agent.presets import Budget
from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.redaction import redact


def within_budget(functions: list[Callable[..., Any]], budget: Budget) -> list[Tool[None]]:
    calls = count(1)

    def governed(function: Callable[..., Any]) -> Tool[None]:
        @wraps(function)
        async def call(*arguments: Any, **keywords: Any) -> str:
            if next(calls) > budget.tool_calls:
                raise ToolFailed("No tool calls are left. Finish now, with what you have.")
            try:
                if iscoroutinefunction(function):
                    text = await function(*arguments, **keywords)
                else:
                    text = await asyncio.to_thread(function, *arguments, **keywords)
            except CancelledError:
                raise
            except StillroomError as refusal:
                raise ToolFailed(redact(str(refusal))) from refusal
            return _clipped(redact(text), budget.result_characters)

        # A check is a free-form object, which no provider's strict mode can describe.
        return Tool(call, takes_ctx=False, strict=False)

    return [governed(function) for function in functions]


def _clipped(text: str, characters: int) -> str:
    if len(text) <= characters:
        return text
    return f"{text[:characters]}\n[{len(text) - characters} more characters are left out.]"

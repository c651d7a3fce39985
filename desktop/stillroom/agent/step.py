"""One conversation with a model, from a brief to a verified result."""

import asyncio
from collections.abc import AsyncIterable, Callable
from dataclasses import replace
from typing import Any

from pydantic_ai import (
    Agent,
    AgentStreamEvent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    ModelRetry,
    ModelSettings,
    NativeOutput,
    PartDeltaEvent,
    PartStartEvent,
    PromptedOutput,
    RunContext,
    TextPart,
    TextPartDelta,
    ToolCallPart,
    ToolOutput,
    UsageLimits,
    UserPromptPart,
)
from pydantic_ai.exceptions import (
    OutputRetriesExceeded,
    ToolRetriesExceeded,
    UnexpectedModelBehavior,
    UsageLimitExceeded,
)
from pydantic_ai.models import Model

from stillroom.agent.budgeting import within_budget
from stillroom.agent.capabilities import CAPABILITIES, Step
from stillroom.agent.handing_in import FORMS
from stillroom.agent.prompts import instructions
from stillroom.agent.providers.failures import InvalidOutputError
from stillroom.agent.work import Brief, Result
from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.redaction import redact
from stillroom.core.text import counted

# For the answer itself, and for a model that must be told that its tool calls are used up.
_SPARE_REQUESTS = 2
_READING_TOOLS = ["read_file", "search_code"]


class ToolsIgnoredError(StillroomError):
    """The model had to hand in its output through a tool, and never called one."""


class Conversation:
    def __init__(self, step: Step, model: Model, on_text: Callable[[str], None]) -> None:
        self._step = step
        self._model = model
        self._on_text = on_text
        self._has_called = False
        self._refusal = ""

    async def hold(self, brief: Brief, *, with_tools: bool) -> Result:
        """A model that cannot do the work gives a `failure`. A provider that fails raises."""
        preset = self._step.preset
        repairs = preset.quality.repairs
        start = brief.first_step if with_tools else brief.excerpts
        try:
            ended = await self._agent(with_tools).run(
                f"{brief.text}\n\n{start}".strip(),
                message_history=_messages(brief),
                usage_limits=UsageLimits(
                    request_limit=preset.budget.tool_calls + repairs + _SPARE_REQUESTS
                ),
                event_stream_handler=self._watch,
            )
        except (OutputRetriesExceeded, ToolRetriesExceeded):
            cause = self._refusal or "What the model wrote was not in the form that was asked for."
            failure = f"Gave up after {counted(repairs, 'repair')}. {cause}"
        except (UnexpectedModelBehavior, InvalidOutputError):
            failure = "Its answer was cut short, empty or filtered."
        except UsageLimitExceeded:
            failure = f"The model had not finished after {preset.budget.tool_calls} tool calls."
        else:
            failure = ""
            if self._step.is_conversation and ended.response.finish_reason == "length":
                self._on_text("\n\nThe answer stops here, at the model's limit on length.")
        if failure and with_tools and not self._has_called and preset.output != "text":
            raise ToolsIgnoredError("The model called no tool.")
        return replace(self._step.handing_in.result, failure=failure)

    def _agent(self, with_tools: bool) -> Agent[None, Any]:
        preset = self._step.preset
        capabilities = preset.capabilities if with_tools else ()
        functions = [tool for name in capabilities for tool in CAPABILITIES[name](self._step)]
        agent = Agent[None, Any](
            self._model,
            name=preset.prompt,
            instructions=instructions(preset.prompt, preset.capabilities),
            output_type=self._output_type(with_tools),
            tools=within_budget(functions, preset.budget),
            model_settings=self._settings if with_tools else None,
            retries=preset.quality.repairs,
            # Or a card could be filed, and then be asked for again because of a call beside it.
            end_strategy="early",
        )
        agent.output_validator(self._verified)
        return agent

    def _settings(self, context: RunContext[None]) -> ModelSettings:
        """A small model that is offered every tool at once tends to guess, or to talk."""
        profile = self._model.profile
        can_be_made_to = (
            profile.get("supports_forced_tool_choice", True)
            and profile.get("supports_forced_tool_choice_with_thinking", True)
            and not profile.get("forced_tool_choice_disables_thinking")
        )
        must_read = self._step.preset.quality.reads_first and context.run_step == 1
        return {"tool_choice": _READING_TOOLS} if must_read and can_be_made_to else {}

    def _output_type(self, with_tools: bool) -> Any:
        if (forms := FORMS.get(self._step.preset.output)) is None:
            return str
        if with_tools:
            return [ToolOutput(form, name=name, strict=False) for name, form in forms.items()]
        if self._model.profile.get("supports_json_schema_output"):
            return NativeOutput(list(forms.values()), strict=False)
        return PromptedOutput(list(forms.values()))

    async def _verified(self, context: RunContext[None], output: Any) -> Any:
        take = self._step.handing_in.take
        try:
            await asyncio.to_thread(take, output, is_last_chance=context.last_attempt)
        except CancelledError:
            raise
        except StillroomError as refusal:
            self._refusal = redact(refusal.cause)
            if self._step.preset.output == "widget" and not context.last_attempt:
                repairs = self._step.preset.quality.repairs
                self._on_text(f"\n\nRepair {context.retry + 1} of {repairs}. {self._refusal}")
            raise ModelRetry(redact(str(refusal))) from refusal
        return output

    async def _watch(self, _: RunContext[None], events: AsyncIterable[AgentStreamEvent]) -> None:
        is_for_the_person = self._step.is_conversation
        async for event in events:
            match event:
                case PartStartEvent(part=ToolCallPart()):
                    self._has_called = True
                case PartStartEvent(part=TextPart(content=text)) if is_for_the_person:
                    self._on_text(f"\n\n{text}")
                case PartDeltaEvent(delta=TextPartDelta(content_delta=text)) if is_for_the_person:
                    self._on_text(text)


def _messages(brief: Brief) -> list[ModelMessage]:
    messages: list[ModelMessage] = []
    for question, answer in brief.history:
        messages += [ModelRequest([UserPromptPart(question)]), ModelResponse([TextPart(answer)])]
    return messages

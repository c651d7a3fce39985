"""The one runtime. A preset's strategy says how steps follow one another."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from pydantic_ai.models import Model

from stillroom.agent.capabilities import Step
from stillroom.agent.handing_in import HandingIn
from stillroom.agent.ports import Surroundings
from stillroom.agent.presets import FanOut, Pipeline, Single, presets
from stillroom.agent.step import Conversation, ToolsIgnoredError
from stillroom.agent.work import Brief, Checkpoints, Result
from stillroom.core.errors import StillroomError
from stillroom.core.progress import Progress

# No status code says so. These are the words of Ollama, llama.cpp, vLLM, OpenRouter and Gemini.
_NO_TOOLS = re.compile(
    r"not support (tool|function)|tools param requires|enable-auto-tool-choice|support tool use"
    r"|(function call\w*|tools?|tool call\w*) (is|are) not (enabled|supported)",
    re.IGNORECASE,
)


class Runtime:
    """Serves one run. `results` grows as steps end, each with the brief that it was given."""

    def __init__(
        self,
        model: Model,
        around: Surroundings,
        on_text: Callable[[str], None],
        progress: Progress,
        checkpoints: Checkpoints | None,
    ) -> None:
        self._model = model
        self._around = around
        self._on_text = on_text
        self._progress = progress
        self._checkpoints = checkpoints
        self._asked: list[tuple[str, ...]] = []
        self._planned = 0
        self._has_used_tools = False
        self.results: list[tuple[Brief, Result]] = []
        self.resumed = 0
        self.has_tools = True

    async def run(self, name: str, briefs: Sequence[Brief]) -> list[Brief]:
        """Returns what the preset hands over to a next stage."""
        self._planned += len(briefs)
        return await self._run(name, briefs)

    async def _run(self, name: str, briefs: Sequence[Brief]) -> list[Brief]:
        match presets()[name]:
            case Pipeline(stages=stages):
                for stage in stages:
                    briefs = await self._run(stage, briefs)
                return list(briefs)
            case FanOut() as preset:
                return await self._fan_out(preset, briefs)
            case Single() as preset:
                [brief] = briefs
                return list((await self._single(name, preset, brief)).handover)

    async def _fan_out(self, preset: FanOut, briefs: Sequence[Brief]) -> list[Brief]:
        """After a failure no part starts, but those under way are paid for, and so may finish."""
        waiting = list(briefs)
        handover: list[Brief] = []
        failures: list[Exception] = []

        async def work() -> None:
            while waiting and not failures:
                try:
                    handover.extend(await self._run(preset.each, [waiting.pop(0)]))
                except Exception as failure:
                    failures.append(failure)

        async with asyncio.TaskGroup() as workers:
            for _ in range(preset.at_once):
                workers.create_task(work())
        if failures:
            raise failures[0]
        return handover

    async def _single(self, name: str, preset: Single, brief: Brief) -> Result:
        key = f"{name}:{brief.key}"
        self._progress(f"The {name} is at work", len(self.results), self._planned)
        if result := self._checkpoints and self._checkpoints.get(key):
            self.resumed += 1
        else:
            result = await self._converse(preset, self._up_to_date(preset, brief))
            # Another model may do better, so a step that failed is not finished.
            if self._checkpoints and not result.failure:
                self._checkpoints.keep(key, result)
        self._planned += len(result.handover)
        self.results.append((brief, result))
        return result

    def _up_to_date(self, preset: Single, brief: Brief) -> Brief:
        """An analyst is told what those before it found, so that nothing is paid for twice."""
        found = [f"- {each.key}" for _, result in self.results for each in result.handover]
        if preset.output != "report" or not found:
            return brief
        heading = "## Known already: found earlier in this scan"
        return replace(brief, text="\n".join([brief.text, "", heading, *found]))

    async def _converse(self, preset: Single, brief: Brief) -> Result:
        if preset.output in ("report", "card", "check"):
            # No repair would mend this refusal, so it comes before anything is paid for.
            self._around.desk.require_room()
        step = Step(preset, self._around, HandingIn(preset, brief, self._around), self._asked)
        if self.has_tools:
            try:
                return await self._hold(step, brief, with_tools=True)
            except StillroomError as error:
                if not (isinstance(error, ToolsIgnoredError) or _NO_TOOLS.search(error.cause)):
                    raise
            # A model that has called tools before is given them again in its next step.
            self.has_tools = self._has_used_tools
        return await self._hold(step, brief, with_tools=False)

    async def _hold(self, step: Step, brief: Brief, *, with_tools: bool) -> Result:
        conversation = Conversation(step, self._model, self._on_text)
        result = await conversation.hold(brief, with_tools=with_tools)
        self._has_used_tools |= with_tools
        return result

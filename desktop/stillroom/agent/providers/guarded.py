"""A model whose every call is settled with the meter, and whose every failure is clear."""

import asyncio
import traceback
from collections.abc import AsyncGenerator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai.exceptions import ModelAPIError, ModelConnectionError, UnexpectedModelBehavior
from pydantic_ai.messages import ModelMessage, ModelResponse, TextPart, ThinkingPart, ToolCallPart
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from stillroom.agent.providers.failures import Failures, causes_of
from stillroom.agent.providers.meter import Meter, estimated_tokens
from stillroom.agent.providers.wire import Call, begin_call
from stillroom.core.errors import StillroomError


class GuardedModel(WrapperModel):
    def __init__(self, wrapped: Model, meter: Meter, failures: Failures) -> None:
        super().__init__(wrapped)
        self._meter = meter
        self._failures = failures

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        with guarded_call(self._meter, self._failures, wants_words=True) as call:
            response = await self.wrapped.request(
                messages, model_settings, model_request_parameters
            )
            self._conclude(call, response)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        readers_error = None
        with guarded_call(self._meter, self._failures, wants_words=True) as call:
            async with self.wrapped.request_stream(
                messages, model_settings, model_request_parameters, run_context
            ) as stream:
                call.watch = lambda: self._require_room(call, stream.get())
                try:
                    yield stream
                except Exception as error:
                    if known_failure(error, self._failures) or _came_from(stream, error):
                        raise
                    # A fault in what reads the stream is not to be blamed on the provider.
                    readers_error = error
                finally:
                    # What was streamed is paid for, however it ends.
                    self._settle(call, stream.get())
            if readers_error is None:
                response = stream.get()
                if call.was_read_to_its_end and response.finish_reason is None:
                    raise self._failures.cut()
                self._conclude(call, response)
        if readers_error:
            raise readers_error

    def _require_room(self, call: Call, so_far: ModelResponse) -> None:
        """For an answer with no limit, or from a server that ignores one."""
        assert call.charge
        if estimated_tokens(_words_of(so_far)) > call.charge.allowance + self._meter.room():
            self._settle(call, so_far)
            raise self._meter.cap_reached()

    def _conclude(self, call: Call, response: ModelResponse) -> None:
        self._settle(call, response)
        if call.charge and call.charge.is_limited and response.finish_reason == "length":
            raise self._meter.cap_reached()

    def _settle(self, call: Call, response: ModelResponse) -> None:
        if call.charge:
            usage = response.usage
            asked = usage.input_tokens or call.charge.estimate
            if usage.input_tokens:
                self._meter.calibrate(call.charge, usage.input_tokens)
            answered = usage.output_tokens or estimated_tokens(_words_of(response))
            self._meter.settle(call.charge, "answered", asked + answered)


@contextmanager
def guarded_call(meter: Meter, failures: Failures, *, wants_words: bool) -> Iterator[Call]:
    call = begin_call(wants_words=wants_words)

    def log(outcome: str) -> None:
        # A try that was refused has been settled at nothing, with its status.
        if call.charge and call.charge.tokens:
            meter.abandon(call.charge, outcome)

    try:
        yield call
    except (asyncio.CancelledError, GeneratorExit):
        log("cancelled")
        raise
    except Exception as error:
        # Odd JSON can make a client raise anything at all.
        failure = known_failure(error, failures) or failures.unreadable(str(error))
        log(f"failed: {failure.cause}")
        raise failure from None


def known_failure(error: BaseException, failures: Failures) -> StillroomError | None:
    for cause in causes_of(error):
        if isinstance(cause, StillroomError):
            return cause
    for cause in causes_of(error):
        if isinstance(cause, ModelConnectionError):
            return failures.cut()
        if isinstance(cause, ModelAPIError):
            name = failures.cut if cause.in_stream else failures.unreadable
            return name(cause.message)
        if isinstance(cause, UnexpectedModelBehavior):
            return failures.invalid(cause.message)
    return None


def _came_from(stream: StreamedResponse, error: Exception) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_locals.get("self") is stream for frame, _ in frames)


def _words_of(response: ModelResponse) -> str:
    return "".join(
        str(part.args if isinstance(part, ToolCallPart) else part.content)
        for part in response.parts
        if isinstance(part, TextPart | ThinkingPart | ToolCallPart)
    )

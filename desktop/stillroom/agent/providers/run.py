"""One piece of work with one model, from the person's request to its end."""

import asyncio
import threading
from collections.abc import Coroutine, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pydantic_ai.exceptions import UsageLimitExceeded
from pydantic_ai.models import Model

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers.clients import chat_model, embedding_model
from stillroom.agent.providers.failures import Failures
from stillroom.agent.providers.guarded import GuardedModel, guarded_call, known_failure
from stillroom.agent.providers.meter import Meter
from stillroom.agent.providers.provider import Choice
from stillroom.agent.providers.settings import Caps
from stillroom.agent.providers.wire import Wire
from stillroom.core.clock import Clock
from stillroom.core.errors import CancelledError

if TYPE_CHECKING:
    from pydantic_ai.embeddings import EmbeddingModel

ResultT = TypeVar("ResultT")


class ModelRun:
    """Use it as a context manager, on one thread that runs no event loop of its own."""

    def __init__(
        self, choice: Choice, key: str, caps: Caps, meter: Meter, cancel: Cancel, clock: Clock
    ) -> None:
        self.name = str(choice)
        self._choice = choice
        self._key = key
        self._meter = meter
        self._cancel = cancel
        self._failures = Failures(choice, key)
        self._wire = Wire(choice.provider, key, caps, meter, self._failures, clock)
        # With a factory, the thread's own loop is left as it was.
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._making_loop = threading.Lock()
        self._turn = threading.Lock()

    @property
    def is_on_this_machine(self) -> bool:
        return self._choice.provider.is_on_this_machine

    @property
    def tokens(self) -> int:
        """What this run has used so far."""
        return self._meter.tokens

    @cached_property
    def model(self) -> Model:
        model = chat_model(self._choice, self._key, self._wire)
        return GuardedModel(model, self._meter, self._failures)

    def wait(self, coroutine: Coroutine[Any, Any, ResultT]) -> ResultT:
        """Runs it to its end. A model's failure, a cap and Cancel each raise a `StillroomError`."""
        try:
            self._cancel.check()
            return self._runner.run(self._until_cancelled(coroutine))
        except (asyncio.CancelledError, KeyboardInterrupt):
            # After Ctrl+C too, the work on other threads must learn of it.
            self._cancel.cancel()
            raise CancelledError from None
        except UsageLimitExceeded as error:
            raise self._failures.invalid(error.message) from None
        except Exception as error:
            self._cancel.check()
            failure = known_failure(error, self._failures)
            if failure is None or failure is error:
                raise
            raise failure from None
        finally:
            coroutine.close()

    def wait_in_turn(self, coroutine: Coroutine[Any, Any, ResultT]) -> ResultT:
        """Like `wait`, for threads side by side: the one whose turn it is advances them all."""
        with self._making_loop:
            loop = self._runner.get_loop()
        future = asyncio.run_coroutine_threadsafe(coroutine, loop)

        async def result() -> ResultT:
            return await asyncio.wrap_future(future)

        try:
            with self._turn:
                return self.wait(result())
        finally:
            future.cancel()

    def embed(self, texts: Sequence[str], *, is_query: bool = False) -> list[Sequence[float]]:
        """A vector for each text, from one request."""
        return self.wait(self._embed(texts, is_query))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        with self._runner:
            self._runner.run(self._wire.aclose())

    @cached_property
    def _embedding_model(self) -> "EmbeddingModel":
        return embedding_model(self._choice, self._key, self._wire)

    async def _until_cancelled(self, coroutine: Coroutine[Any, Any, ResultT]) -> ResultT:
        task = asyncio.create_task(coroutine)
        with self._cancel.calling(lambda: task.get_loop().call_soon_threadsafe(task.cancel)):
            return await task

    async def _embed(self, texts: Sequence[str], is_query: bool) -> list[Sequence[float]]:
        model = self._embedding_model
        with guarded_call(self._meter, self._failures, wants_words=False) as call:
            result = await model.embed(texts, input_type="query" if is_query else "document")
            vectors = list(result.embeddings)
            if len(vectors) != len(texts) or len(set(map(len, vectors))) != 1 or not vectors[0]:
                raise self._failures.invalid("it did not give one vector for each text")
            if call.charge:
                tokens = result.usage.input_tokens or call.charge.estimate
                self._meter.settle(call.charge, "answered", tokens)
        return vectors

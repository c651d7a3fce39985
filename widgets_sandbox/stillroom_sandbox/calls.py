"""The gate that every call from a widget passes. One gate serves one widget, and so names it."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from stillroom_sandbox.errors import SandboxError, describe

JSON: TypeAlias = Any

MAX_REQUEST_BYTES = 256 * 1024
MAX_ANSWER_BYTES = 4 * 1024 * 1024
BURST = 100
CALLS_PER_SECOND = 20

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Method:
    name: str
    arguments: type[BaseModel]
    # Takes an instance of `arguments`, and refuses by raising SandboxError.
    run: Callable[[Any], JSON]


@dataclass(frozen=True)
class Call:
    method: str
    arguments: JSON
    refusal: str | None


class Answerer(Protocol):
    def answer(self, request: str) -> str: ...


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    method: str = Field(max_length=100)
    arguments: dict[str, JsonValue] = {}


class Gate:
    """Turns `{"method", "arguments"}` into `{"value"}` or `{"error"}`. Thread-safe."""

    def __init__(
        self,
        methods: Iterable[Method],
        on_call: Callable[[Call], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._methods = {method.name: method for method in methods}
        self._on_call = on_call
        self._calls = _Allowance(BURST, CALLS_PER_SECOND, clock)
        # A flood of calls must not become a flood of audit records.
        self._flood_reports = _Allowance(1, 1, clock)

    def answer(self, request: str) -> str:
        call = _Request(method="")
        is_flood = not self._calls.take()
        try:
            call = _parse(request)
            if is_flood:
                raise SandboxError(
                    f"Too many calls: the rate limit is {BURST} at once, "
                    f"then {CALLS_PER_SECOND} a second."
                )
            answer = self._run(call)
        except SandboxError as error:
            if not is_flood or self._flood_reports.take():
                self._on_call(Call(call.method, call.arguments, error.message))
            return json.dumps({"error": error.message})
        self._on_call(Call(call.method, call.arguments, None))
        return answer

    def _run(self, call: _Request) -> str:
        method = self._methods.get(call.method)
        if method is None:
            allowed = ", ".join(sorted(self._methods)) or "none"
            raise SandboxError(
                f"The method {call.method!r} is unknown or not permitted. There are: {allowed}."
            )
        try:
            arguments = method.arguments.model_validate_json(json.dumps(call.arguments))
        except ValidationError as error:
            raise SandboxError(f"Bad arguments for {method.name}: {describe(error)}.") from error
        try:
            answer = json.dumps({"value": method.run(arguments)}, allow_nan=False)
        except SandboxError:
            raise
        except Exception as error:
            # The details may name what the widget has no right to know.
            _log.exception("The bridge method %s failed", method.name)
            raise SandboxError(f"{method.name} failed in the host. See its log.") from error
        if len(answer) > MAX_ANSWER_BYTES:
            raise SandboxError(
                f"The answer is too large: over {MAX_ANSWER_BYTES >> 20} MiB. Ask for less."
            )
        return answer


def _parse(request: str) -> _Request:
    encoded = request.encode(errors="replace")
    if len(encoded) > MAX_REQUEST_BYTES:
        raise SandboxError(f"The call is too large: over {MAX_REQUEST_BYTES >> 10} KiB.")
    try:
        return _Request.model_validate_json(encoded)
    except ValidationError as error:
        raise SandboxError(f"The call is malformed: {describe(error)}.") from error


class _Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: int, clock: Callable[[], float]) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._left = float(burst)
        self._counted_at = clock()
        self._lock = threading.Lock()

    def take(self) -> bool:
        with self._lock:
            now = self._clock()
            self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
            self._counted_at = now
            if self._left < 1:
                return False
            self._left -= 1
            return True

"""The one way out. Every provider's client sends through this, whatever it sends."""

import asyncio
import json
import random
import ssl
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import partial
from itertools import count
from typing import Any

import httpx2

from stillroom import __version__
from stillroom.agent.providers.answer_limits import with_answer_limit
from stillroom.agent.providers.failures import Failures
from stillroom.agent.providers.meter import Charge, Meter
from stillroom.agent.providers.outgoing import without_secrets
from stillroom.agent.providers.provider import Provider
from stillroom.agent.providers.settings import Caps
from stillroom.core.clock import Clock
from stillroom.core.errors import RefusedError

LONGEST_WAIT_SECONDS = 60

# The clients add others, which describe this machine or come from the environment.
_HEADERS = ("accept", "content-type", "anthropic-version", "anthropic-beta")
_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key")
_PASSING_STATUSES = frozenset({408, 429, 500, 502, 503, 504, 529})
_CONNECT_SECONDS = 10
# An answer that trickles is never silent for long, and must still end.
_TIMEOUTS_PER_ANSWER = 10
_BYTES_BETWEEN_LOOKS = 8192


@dataclass
class Call:
    """What the wire knows of one call to a model, which may take several tries."""

    wants_words: bool = False
    charge: Charge | None = None
    # Called now and then as an answer streams in. It raises to stop one that has grown too long.
    watch: Callable[[], None] = lambda: None
    was_read_to_its_end: bool = False


_current_call: ContextVar[Call] = ContextVar("call")


def begin_call(*, wants_words: bool) -> Call:
    """For the next request that this task sends."""
    call = Call(wants_words)
    _current_call.set(call)
    return call


class Wire(httpx2.AsyncClient):
    """Redacts, counts, logs, times and retries. It sends to one address, and nowhere else."""

    def __init__(
        self,
        provider: Provider,
        key: str,
        caps: Caps,
        meter: Meter,
        failures: Failures,
        clock: Clock,
    ) -> None:
        seconds = caps.timeout_seconds
        super().__init__(
            timeout=httpx2.Timeout(seconds, connect=_CONNECT_SECONDS),
            # What is meant for this machine goes through no proxy.
            trust_env=not provider.is_on_this_machine,
            # Certificates are slow to load. Plain HTTP needs none, and this context trusts none.
            verify=provider.url.startswith("https") or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        )
        self._provider = provider
        self._address = httpx2.URL(provider.url)
        self._key = key
        self._caps = caps
        self._meter = meter
        self._failures = failures
        self._clock = clock

    async def send(
        self, request: httpx2.Request, *, stream: bool = False, **ignored: Any
    ) -> httpx2.Response:
        response = await self._answer_to(request)
        if not stream:
            await response.aread()
        return response

    async def _answer_to(self, request: httpx2.Request) -> httpx2.Response:
        url, address = request.url, self._address
        if (url.scheme, url.netloc) != (address.scheme, address.netloc):
            raise RefusedError(f"Nothing is sent to {url.host}: the provider is at {address}.")
        call = _current_call.get(None) or Call()
        body = without_secrets(json.loads(request.content or "null"), self._key)
        limited = partial(self._limited, body) if call.wants_words else None
        for tries in count(1):
            may_retry = tries <= self._caps.retries
            call.charge = await self._meter.charge(str(url), _as_text(body), limited)
            try:
                response = await self._send_once(self._cleaned(request, call.charge.body), call)
            except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
                self._meter.settle(call.charge, "not reached", 0)
                # A server on this machine that is not running will not be in a second.
                if not (may_retry and self.trust_env):
                    raise self._failures.unreachable(str(error)) from None
                wait = None
            else:
                if response.is_success:
                    return response
                self._meter.settle(call.charge, f"HTTP {response.status_code}", 0)
                await response.aread()
                wait = self._retry_after(response.headers)
                may_pass = response.status_code in _PASSING_STATUSES
                if not (may_retry and may_pass) or (wait or 0) > LONGEST_WAIT_SECONDS:
                    raise self._failures.refused(response.status_code, response.text, tries, wait)
            await pause(_backoff(tries) if wait is None else wait)
        raise AssertionError("`count` never ends.")

    async def _send_once(self, request: httpx2.Request, call: Call) -> httpx2.Response:
        seconds = self._caps.timeout_seconds
        with _naming_failures(self._failures, seconds):
            response = await super().send(request, stream=True, follow_redirects=False)
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        response.stream = _Answer(response.stream, call, self._failures, seconds)
        return response

    def _limited(self, body: Any, tokens: int) -> str:
        return _as_text(with_answer_limit(body, self._provider, tokens))

    def _cleaned(self, request: httpx2.Request, body: str) -> httpx2.Request:
        kept = _HEADERS + _KEY_HEADERS if self._key else _HEADERS
        headers = {name: request.headers[name] for name in kept if name in request.headers}
        return httpx2.Request(
            request.method,
            request.url,
            headers={**headers, "user-agent": f"stillroom/{__version__}"},
            content=body.encode(),
            extensions={"timeout": self.timeout.as_dict()},
        )

    def _retry_after(self, headers: httpx2.Headers) -> float | None:
        """The header gives seconds or a date."""
        asked = headers.get("retry-after", "").strip()
        with suppress(ValueError, TypeError):
            if asked.replace(".", "", 1).isdigit():
                return float(asked[:12])
            return max(0, (parsedate_to_datetime(asked) - self._clock()).total_seconds())
        return None


class _Answer(httpx2.AsyncByteStream):
    def __init__(
        self, stream: httpx2.AsyncByteStream, call: Call, failures: Failures, seconds: float
    ) -> None:
        self._stream = stream
        self._call = call
        self._failures = failures
        self._seconds = seconds

    async def __aiter__(self) -> AsyncIterator[bytes]:
        self._call.was_read_to_its_end = False
        longest, started = self._seconds * _TIMEOUTS_PER_ANSWER, time.monotonic()
        unwatched = 0
        with _naming_failures(self._failures, self._seconds):
            async for chunk in self._stream:
                if time.monotonic() - started > longest:
                    raise self._failures.stalled(longest)
                if unwatched >= _BYTES_BETWEEN_LOOKS:
                    self._call.watch()
                    unwatched = 0
                unwatched += len(chunk)
                yield chunk
        self._call.was_read_to_its_end = True

    async def aclose(self) -> None:
        await self._stream.aclose()


async def pause(seconds: float) -> None:
    await asyncio.sleep(seconds)


def _as_text(body: Any) -> str:
    return json.dumps(body, ensure_ascii=False).encode(errors="replace").decode()


def _backoff(tries: int) -> float:
    return min(2.0 ** (tries - 1), LONGEST_WAIT_SECONDS) * random.uniform(0.5, 1)


@contextmanager
def _naming_failures(failures: Failures, seconds: float) -> Iterator[None]:
    """These are not retried: the provider may have done the work, and charged for it."""
    try:
        yield
    except (httpx2.ReadTimeout, httpx2.WriteTimeout, httpx2.PoolTimeout):
        raise failures.stalled(seconds) from None
    except (httpx2.ReadError, httpx2.WriteError, httpx2.ProtocolError):
        raise failures.cut() from None

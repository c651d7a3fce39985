"""Logs one run's requests, and holds them to the caps."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass

from stillroom.agent.providers.failures import CapReachedError
from stillroom.agent.providers.provider import Choice
from stillroom.agent.providers.sent_log import SentLog
from stillroom.agent.providers.settings import Caps
from stillroom.core.text import BYTES_PER_TOKEN

# With this much room, no limit is named: small servers refuse one that is above their own.
LONG_ANSWER_TOKENS = 8192


@dataclass
class Charge:
    """A request that has left. Until it is settled, it counts with all that its answer may take."""

    request_id: int
    day: str
    body: str
    estimate: int
    allowance: int
    tokens: int

    @property
    def is_limited(self) -> bool:
        return self.allowance < LONG_ANSWER_TOKENS


class Meter:
    def __init__(self, log: SentLog, caps: Caps, project: str, job: str, choice: Choice) -> None:
        self.tokens = 0
        self._log = log
        self._caps = caps
        self._labels = (project, job, str(choice))
        # How far the provider's count of the latest request was above the estimate from its size.
        self._excess = 1.0
        self._under_way: set[int] = set()
        self._settled = asyncio.Event()

    def room(self) -> int:
        """The tokens that the tighter cap still allows."""
        return min(self._room_in_run(), self._room_today())

    async def charge(self, url: str, body: str, limited: Callable[[int], str] | None) -> Charge:
        """Counts a request before it leaves, so that runs side by side cannot share one room.

        `limited` gives the body with a limit on its answer. A request to embed has none.
        """
        estimate = math.ceil(estimated_tokens(body) * self._excess)
        # An answer that is on its way holds room, and will give most of it back.
        while self._under_way and self.room() < estimate + LONG_ANSWER_TOKENS:
            self._settled.clear()
            await self._settled.wait()
        with self._log.exclusive():
            if (left := self.room() - estimate) <= 0:
                raise self.cap_reached(estimate)
            allowance = min(left, LONG_ANSWER_TOKENS) if limited else 0
            if limited and allowance < LONG_ANSWER_TOKENS:
                body = limited(allowance)
            day, tokens = self._log.today(), estimate + allowance
            self._log.count(day, tokens)
            self.tokens += tokens
            request_id = self._log.add(*self._labels, url, body)
        self._under_way.add(request_id)
        return Charge(request_id, day, body, estimate, allowance, tokens)

    def settle(self, charge: Charge, outcome: str, tokens: int) -> None:
        self._under_way.discard(charge.request_id)
        self._settled.set()
        with self._log.exclusive():
            self._log.count(charge.day, tokens - charge.tokens)
            self._log.conclude(charge.request_id, outcome, tokens)
            self.tokens += tokens - charge.tokens
            charge.tokens = tokens

    def abandon(self, charge: Charge, outcome: str) -> None:
        """What was sent is paid for. The room that was held for an answer is given back."""
        is_unsettled = charge.request_id in self._under_way
        self.settle(charge, outcome, charge.estimate if is_unsettled else charge.tokens)

    def calibrate(self, charge: Charge, counted_by_provider: int) -> None:
        self._excess = max(1.0, counted_by_provider / estimated_tokens(charge.body))

    def cap_reached(self, wanted: int = 0) -> CapReachedError:
        going_on = f"the next request, of about {wanted:,}," if wanted else "going on"
        if self._room_in_run() <= self._room_today():
            return CapReachedError(
                f"This run has used {self.tokens:,} tokens, and {going_on} would pass its cap of "
                f"{self._caps.tokens_per_run:,}.",
                "Raise the cap in Settings, or with `stillroom provider caps --per-run N`.",
            )
        return CapReachedError(
            f"{self._log.tokens_on(self._log.today()):,} tokens were used today, and {going_on} "
            f"would pass the day's cap of {self._caps.tokens_per_day:,}.",
            "Wait for tomorrow, or raise the cap in Settings or with "
            "`stillroom provider caps --per-day N`.",
        )

    def _room_in_run(self) -> int:
        return self._caps.tokens_per_run - self.tokens

    def _room_today(self) -> int:
        return self._caps.tokens_per_day - self._log.tokens_on(self._log.today())


def estimated_tokens(text: str) -> int:
    return -(-len(text.encode(errors="replace")) // BYTES_PER_TOKEN)

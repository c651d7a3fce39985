"""Logs one run's requests, and holds them to the caps."""

from dataclasses import dataclass

from stillroom.agent.providers.failures import CapReachedError
from stillroom.agent.providers.provider import Choice
from stillroom.agent.providers.sent_log import SentLog
from stillroom.agent.providers.settings import Caps
from stillroom.core.text import BYTES_PER_TOKEN


@dataclass
class Charge:
    """A request that has left. Until it is settled, it counts as the estimate from its size."""

    request_id: int
    day: str
    estimate: int
    tokens: int


class Meter:
    def __init__(self, log: SentLog, caps: Caps, project: str, job: str, choice: Choice) -> None:
        self.tokens = 0
        self._log = log
        self._caps = caps
        self._labels = (project, job, str(choice))

    def room(self) -> int:
        """The tokens that the tighter cap still allows."""
        return min(self._room_in_run(), self._room_today())

    def charge(self, url: str, body: str) -> Charge:
        """Counts a request before it leaves, so that runs side by side cannot share one room."""
        estimate = estimated_tokens(body)
        with self._log.exclusive():
            if estimate >= self.room():
                raise self.cap_reached()
            day = self._log.today()
            self._log.count(day, estimate)
            self.tokens += estimate
            return Charge(self._log.add(*self._labels, url, body), day, estimate, estimate)

    def settle(self, charge: Charge, outcome: str, tokens: int) -> None:
        with self._log.exclusive():
            self._log.count(charge.day, tokens - charge.tokens)
            self._log.conclude(charge.request_id, outcome, tokens)
            self.tokens += tokens - charge.tokens
            charge.tokens = tokens

    def cap_reached(self) -> CapReachedError:
        if self._room_in_run() <= self._room_today():
            return CapReachedError(
                f"This run has used {self.tokens:,} tokens, and going on would pass its cap of "
                f"{self._caps.tokens_per_run:,}.",
                "Raise the cap in Settings, or with `stillroom provider caps --per-run N`.",
            )
        return CapReachedError(
            f"{self._log.tokens_on(self._log.today()):,} tokens were used today, and going on "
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

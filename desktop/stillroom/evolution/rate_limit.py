"""How many cards one agent may file, so that none can bury the inbox."""

import math
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Proposal
from stillroom.core.text import counted

MOST_PER_HOUR = 30
MOST_WAITING = 100

_HOUR = timedelta(hours=1)


def require_room(
    author: str, filed: Iterable[Proposal], closed: Collection[str], now: datetime
) -> None:
    theirs = [proposal for proposal in filed if proposal.author == author]
    if sum(proposal.id not in closed for proposal in theirs) >= MOST_WAITING:
        raise RefusedError(
            f"{MOST_WAITING} cards from {author} are waiting, which is the limit.",
            "Ask the person to decide some first.",
        )
    ages = (now - datetime.fromisoformat(proposal.filed_at) for proposal in theirs)
    recent = [age for age in ages if timedelta() <= age < _HOUR]
    if len(recent) >= MOST_PER_HOUR:
        minutes = math.ceil((_HOUR - max(recent)) / timedelta(minutes=1))
        raise RefusedError(
            f"{author} has reached the rate limit of {MOST_PER_HOUR} cards an hour.",
            f"Try again in {counted(minutes, 'minute')}, with those that matter most.",
        )

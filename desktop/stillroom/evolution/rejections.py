"""How long a rejection holds: 90 days, until the evidence changes materially, or for good."""

from datetime import datetime, timedelta

from stillroom.core.change import Record
from stillroom.core.proposals import Proposal

LIFETIME = timedelta(days=90)

# Counts move with every commit, so they are held against those that the person saw, with a margin.
_GROWTH = 2
_FEWEST_NEW_PLACES = 5
_RISE_IN_SHARE = 0.2


def rejection(proposal: Proposal, at: str, *, never: bool) -> Record:
    """What is kept of a rejection. It holds none of the card's words."""
    return {
        "at": at,
        "never": never,
        "grounds": proposal.grounds,
        "places": _places(proposal),
        "share": _share(proposal),
    }


def why_lapsed(rejected: Record, proposal: Proposal | None, now: datetime) -> str:
    """Why the person may be asked again, of the card as it is now. Empty if they may not."""
    if rejected.get("never"):
        return ""
    day = rejected["at"][: len("YYYY-MM-DD")]
    if proposal and "grounds" in rejected and _has_changed_materially(rejected, proposal):
        return f"Rejected on {day}, but the evidence has changed since."
    if now - datetime.fromisoformat(rejected["at"]) >= LIFETIME:
        return f"Rejected on {day}, over {LIFETIME.days} days ago."
    return ""


def _has_changed_materially(rejected: Record, proposal: Proposal) -> bool:
    """A card that names its grounds is judged by them. A weaker case never asks again."""
    if proposal.grounds or rejected["grounds"]:
        return bool(proposal.grounds != rejected["grounds"])
    places, share = rejected["places"], _share(proposal)
    if _places(proposal) >= max(_GROWTH * places, places + _FEWEST_NEW_PLACES):
        return True
    if share is None or rejected["share"] is None:
        return False
    return bool(share - rejected["share"] >= _RISE_IN_SHARE)


def _places(proposal: Proposal) -> int:
    """How many places in the code, or times that it was said, speak for it."""
    follows = proposal.support.follows if proposal.support else 0
    return max(follows, len(proposal.evidence), len(proposal.trail))


def _share(proposal: Proposal) -> float | None:
    support = proposal.support
    return support.follows / support.sites if support and support.sites else None

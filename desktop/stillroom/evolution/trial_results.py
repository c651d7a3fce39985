"""What a card gathers on trial, and how it tells the person."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any

from stillroom.core.proposals import Evidence, Proposal, Support, Trial
from stillroom.core.text import counted
from stillroom.evolution.routing import MOST_FOR_PENDING, TRIAL_LENGTHS, Route
from stillroom.evolution.states import State, moved


def on_trial(proposal: Proposal, length: timedelta, worktree: str) -> Proposal:
    """The card, with a trial that begins as it is filed."""
    moved(f'"{proposal.title}"', recorded_state(proposal), State.STAGING)
    ends = (datetime.fromisoformat(proposal.filed_at) + length).isoformat(timespec="milliseconds")
    follows = proposal.support.follows if proposal.support else 0
    return replace(proposal, trial=Trial(proposal.id, proposal.filed_at, ends, worktree, follows))


def route_of(proposal: Proposal) -> Route:
    length = proposal.trial and timedelta(hours=hours_of(proposal.trial))
    return next((route for route, each in TRIAL_LENGTHS.items() if each == length), Route.PENDING)


def state_of(proposal: Proposal, now: datetime) -> State:
    """Time alone ends the silence, whether or not anything was running to see it pass."""
    trial = proposal.trial
    is_running = trial and not trial.is_over and not is_due(trial, now)
    return State.STAGING if is_running else State.PENDING


def recorded_state(proposal: Proposal) -> State:
    return State.STAGING if proposal.trial and not proposal.trial.is_over else State.PENDING


def is_due(trial: Trial, now: datetime) -> bool:
    return now >= datetime.fromisoformat(trial.ends)


def hours_of(trial: Trial) -> int:
    length = datetime.fromisoformat(trial.ends) - datetime.fromisoformat(trial.began)
    return round(length / timedelta(hours=1))


def beyond(places: Iterable[Evidence], known: Iterable[Evidence]) -> list[Evidence]:
    """The places that are not among those known. A line that merely shifted is the same place."""
    unmatched = Counter((place.path, place.code) for place in known)
    others = []
    for place in places:
        unmatched[place.path, place.code] -= 1
        if unmatched[place.path, place.code] < 0:
            others.append(place)
    return others


def gathered(trial: Trial, before: Support, now: Support, written: Container[str]) -> Trial:
    """Only from the files `written` on trial. One that comes, goes and comes back counts once."""
    fresh = [place for place in now.exceptions if place.path in written]
    new = beyond(beyond(fresh, before.exceptions), beyond(trial.caught, before.exceptions))
    return replace(trial, caught=(*trial.caught, *new))


def concluded(proposal: Proposal, lost_files: int) -> Proposal:
    """The card at its trial's end. One that the code did not bear out loses its high rank."""
    trial, support = proposal.trial, proposal.support
    moved(f'"{proposal.title}"', recorded_state(proposal), State.PENDING)
    assert trial
    assert support
    is_ignored = len(beyond(trial.caught, support.exceptions)) < len(trial.caught)
    has_lost_ground = lost_files or support.follows < trial.follows_at_start
    is_doubtful = is_ignored or has_lost_ground
    return replace(
        proposal,
        reason=f"{_outcome(trial, support, lost_files)} {proposal.reason}".strip(),
        score=min(proposal.score, MOST_FOR_PENDING) if is_doubtful else proposal.score,
        trial=replace(trial, is_over=True),
    )


def _outcome(trial: Trial, support: Support, lost_files: int) -> str:
    sentences = [f"Its {hours_of(trial)}-hour trial is over."]
    if trial.caught:
        mended = len(beyond(trial.caught, support.exceptions))
        caught = counted(len(trial.caught), "new violation")
        sentences.append(f"It would have flagged {caught}, with {mended} mended since.")
    elif support.follows > trial.follows_at_start:
        added = counted(support.follows - trial.follows_at_start, "more place")
        sentences.append(f"It flagged nothing new, and {added} came to follow it.")
    else:
        sentences.append("It flagged nothing new, and no new code put it to the test.")
    if support.sites:
        sentences.append(f"Now {support.follows} of {support.sites} {support.noun} follow it.")
    elif trial.follows_at_start:
        sentences.append("Its check no longer matches anything.")
    if lost_files:
        sentences.append(f"It cites {counted(lost_files, 'file')} that cannot be found any more.")
    return " ".join(sentences)


def progress(trial: Trial) -> str:
    """One line for a card whose trial is running."""
    caught = counted(len(trial.caught), "new violation")
    return (
        f"On trial until {datetime.fromisoformat(trial.ends):%Y-%m-%d %H:%M} UTC: {caught} so far."
    )


def trial_json(trial: Trial) -> dict[str, Any]:
    return {
        "began": trial.began,
        "ends": trial.ends,
        "hours": hours_of(trial),
        "over": trial.is_over,
        "caught": [asdict(place) for place in trial.caught],
    }

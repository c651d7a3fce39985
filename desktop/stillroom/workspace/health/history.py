"""One Recipe's past: its use week by week, and what was done to its file."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from stillroom.core.git import ask_git
from stillroom.core.text import one_line
from stillroom.memory.usage import HELPED, WRONG
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.health.records import Logs

WEEKS = 13

_MOST_COMMITS = 20


@dataclass(frozen=True)
class Week:
    # Its Monday, in ISO 8601.
    start: str
    # The times that it was given to an agent, and that it caught an agent's code.
    recalls: int
    violations: int
    helped: int
    wrong: int
    false_alarms: int


@dataclass(frozen=True)
class Event:
    """An operation in the journal, or else a commit. `by` is an actor, or the commit's author."""

    at: str
    summary: str
    by: str
    operation: int | None = None
    commit: str = ""
    undone: bool = False


def weeks_of(recipe: Recipe, logs: Logs) -> list[Week]:
    """The oldest first, ending with this week."""
    recalls: Counter[date] = Counter()
    for day, count in logs.usage.by_day(recipe.id).items():
        recalls[_monday(day)] += count
    signals = logs.signals.read("violation")
    violations = Counter(_monday(s.at) for s in signals if s.fields["rule"] == recipe.id)
    said = Counter((_monday(f.at), f.verdict) for f in logs.usage.log(recipe.id).feedback)
    alarms = Counter(_monday(a.at) for a in logs.excusing.reported_alarms() if a.rule == recipe.id)
    this_week = _monday(logs.clock().astimezone(UTC).isoformat())
    mondays = (this_week - timedelta(weeks=ago) for ago in reversed(range(WEEKS)))
    return [
        Week(str(m), recalls[m], violations[m], said[m, HELPED], said[m, WRONG], alarms[m])
        for m in mondays
    ]


def history_of(recipe: Recipe, logs: Logs) -> list[Event]:
    """The newest first."""
    events = [
        Event(each.at, each.summary, str(each.actor), operation=each.id, undone=each.undone)
        for each in logs.journal.operations_on(recipe.path)
    ]
    commits = ask_git(
        logs.root,
        *("--literal-pathspecs", "log", "-z", "--follow", "--no-show-signature"),
        *(f"--max-count={_MOST_COMMITS}", "--format=%h%n%ct%n%an%n%s", "--", recipe.path),
    )
    for entry in filter(None, (commits or "").split("\0")):
        commit, seconds, author, subject = entry.encode(errors="replace").decode().split("\n", 3)
        at = datetime.fromtimestamp(int(seconds), UTC).isoformat(timespec="milliseconds")
        events.append(Event(at, one_line(subject), author, commit=commit))
    # Git keeps whole seconds, and a commit comes after the operation that it holds.
    return sorted(events, key=lambda event: (event.at[:19], bool(event.commit)), reverse=True)


def _monday(at: str) -> date:
    day = date.fromisoformat(at[:10])
    return day - timedelta(days=day.weekday())

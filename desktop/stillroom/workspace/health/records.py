"""What is on record of each Recipe's life: its uses, its false alarms, and the project's days."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path

from stillroom.core.clock import Clock, timestamp
from stillroom.core.git import ask_git
from stillroom.core.journal import Journal
from stillroom.core.proposals import Evidence
from stillroom.evolution.drift import Checked
from stillroom.evolution.health import IDLE_NOTICED_AFTER, Vitals
from stillroom.evolution.reach import scopes_of
from stillroom.memory.signal_log import SignalLog
from stillroom.memory.usage import HELPED, WRONG, Usage
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.guard.excusing import Excusing, FalseAlarm, checks_digest


@dataclass(frozen=True)
class Logs:
    root: Path
    journal: Journal
    usage: Usage
    signals: SignalLog
    excusing: Excusing
    clock: Clock
    # Whether agents get rule files, the reading of which leaves no trace.
    has_rule_files: Callable[[], bool]


class HealthRecords:
    """Make one for each answer. A log or git is read only once some Recipe needs it."""

    def __init__(self, logs: Logs, checked: Mapping[str, Checked]) -> None:
        self._logs = logs
        self._checked = checked
        self._now = timestamp(logs.clock)
        self._lately = timestamp(lambda: logs.clock() - timedelta(days=IDLE_NOTICED_AFTER))
        self._written = logs.journal.last_written()
        self._recalled = logs.usage.last_recalls()
        self._feedback = logs.usage.all_feedback()

    def written_at(self, recipe: Recipe) -> str:
        return self._written.get(recipe.path, self._now)

    def vitals(self, recipe: Recipe) -> Vitals:
        checked = self._checked.get(recipe.id)
        sites, follows = (checked.sites, checked.follows) if checked else (0, 0)
        is_obeyed = _is_obeyed(recipe, checked)
        written = self.written_at(recipe)
        verdicts = Counter(f.verdict for f in self._feedback.get(recipe.id, ()) if f.at >= written)
        since, idle_days = max(written, self._recalled.get(recipe.id, "")), 0
        if since < self._lately and not is_obeyed:
            since = max(since, self._signalled.get(recipe.id, ""))
            idle_days = len(self._days) - bisect_right(self._days, since[:10])
        alarms = self.false_alarms(recipe)
        return Vitals(
            idle_since=since,
            idle_days=idle_days,
            is_obeyed=is_obeyed,
            sites=sites,
            follows=follows,
            hits=max(sites - follows, self._hits(recipe, alarms)),
            false_alarms=len(alarms),
            helped=verdicts[HELPED],
            wrong=verdicts[WRONG],
        )

    def false_alarms(self, recipe: Recipe) -> list[Evidence]:
        """Those that it would raise still: its checks are the same, and the file is in scope."""
        if recipe.id not in self._alarms:
            return []
        digest, scopes = checks_digest(recipe), scopes_of(recipe)
        return [
            Evidence(alarm.path, alarm.line, alarm.code)
            for alarm in self._alarms[recipe.id]
            if alarm.checks == digest and any(scope.holds(alarm.path) for scope in scopes)
        ]

    def _hits(self, recipe: Recipe, alarms: list[Evidence]) -> int:
        """An agent is told of a violation until it is mended, so a file counts once a day."""
        if not alarms:
            return 0
        doubted = {alarm.path for alarm in alarms}
        told = self._violations.get(recipe.id, ())
        return len(alarms) + len({(path, at[:10]) for path, at in told if path not in doubted})

    @cached_property
    def _alarms(self) -> dict[str, list[FalseAlarm]]:
        by_rule = defaultdict(list)
        for alarm in self._logs.excusing.reported_alarms():
            by_rule[alarm.rule].append(alarm)
        return by_rule

    @cached_property
    def _violations(self) -> dict[str, list[tuple[str, str]]]:
        """The file and the time of each that an agent was told of, by rule."""
        by_rule = defaultdict(list)
        for signal in self._logs.signals.read("violation"):
            by_rule[signal.fields["rule"]].append((signal.fields["path"], signal.at))
        return by_rule

    @cached_property
    def _signalled(self) -> dict[str, str]:
        """When each last caught a violation, was found by a search, or was named in feedback."""
        times = [(at, rule) for rule, told in self._violations.items() for _, at in told]
        times += [(each.at, each.fields["id"]) for each in self._logs.signals.read("feedback")]
        searches = self._logs.signals.read("found")
        times += [(each.at, recipe_id) for each in searches for recipe_id in each.fields["told"]]
        return {recipe_id: at for at, recipe_id in sorted(times)}

    @cached_property
    def _days(self) -> list[str]:
        """Those with a commit, an operation, or knowledge given to an agent."""
        if self._logs.has_rule_files():
            # Only a day on which agents asked for something can show what they did not ask for.
            return sorted(self._logs.usage.days())
        earliest = min(self._written.values(), default=self._now)
        commits = ask_git(self._logs.root, "rev-list", "--timestamp", f"--since={earliest}", "HEAD")
        seconds = (int(line.split()[0]) for line in (commits or "").splitlines())
        latest = self._logs.clock().timestamp()
        days = {f"{datetime.fromtimestamp(each, UTC):%F}" for each in seconds if each <= latest}
        return sorted(days | self._logs.journal.days() | self._logs.usage.days())


def _is_obeyed(recipe: Recipe, checked: Checked | None) -> bool:
    """A ban has no places that follow it, and is obeyed as long as it does not drift."""
    if not recipe.checks or checked is None:
        return bool(recipe.checks)
    if checked.follows:
        return 2 * checked.follows >= checked.sites
    return not any(key.lower() == "require" for check in recipe.checks for key in check)

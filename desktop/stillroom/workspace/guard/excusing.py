"""The person's ways to excuse a violation: the baseline, a false alarm, a rule turned off."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from stillroom.checks.check import parse_check
from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, Edit, FileEdit, RecordEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import NotFoundError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Evidence
from stillroom.core.records import FALSE_ALARMS, Records
from stillroom.core.redaction import redact
from stillroom.core.settings.of_project import (
    allows_builtin,
    read_settings_text,
    rules_off,
    with_builtin,
)
from stillroom.core.text import counted
from stillroom.guard.baseline import Known
from stillroom.guard.builtin import builtin_rules
from stillroom.guard.report import Finding
from stillroom.guard.review import Reviewer
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.guard.baselines import Baselines
from stillroom.workspace.guard.checking import Checking, Options, Selection
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.operator import Operator, Outcome

# Cards and findings cut a long line at different lengths.
_COMPARED = 100


class FalseAlarm(NamedTuple):
    rule: str
    path: str
    code: str
    at: str
    line: int = 1
    # The `checks_digest` of the rule that raised it.
    checks: str = ""


def checks_digest(rule: Recipe) -> str:
    """The same while a rule's checks ask the same, in whichever files."""
    everywhere = (replace(parse_check(check), tests="include", paths=()) for check in rule.checks)
    return " ".join(sorted(check.fingerprint for check in everywhere))


class Excusing:
    def __init__(
        self,
        tree: SourceTree,
        checking: Checking,
        records: Records,
        operator: Operator,
        clock: Clock,
    ) -> None:
        self._tree = tree
        self._checking = checking
        self._records = records
        self._operator = operator
        self._clock = clock

    def write_baseline(
        self, door: Door, rule_ids: Sequence[str] = (), progress: Progress = no_progress
    ) -> Outcome:
        """Makes today's violations of some rules, or of all, the known ones."""
        rules = self._rules_named(rule_ids)
        review = self._checking.check_files(options=Options(baseline=False), progress=progress)
        known = self._known_by_rule(rules, review.findings)
        doubted = {(f.rule, f.path) for f in review.findings if f.state == "uncertain"}

        def build(shelf: Shelf) -> Change:
            baselines = Baselines(self._tree.root)
            for rule in rules:
                # In a file that could not be checked, nothing is known to have been mended.
                kept = (e for e in baselines.known(rule) if (rule.id, e.path) in doubted)
                known[rule.id] = _union(known[rule.id], kept)
            edits = [edit for rule in rules for edit in baselines.edits(rule, known[rule.id])]
            total = sum(map(len, known.values()))
            return Change(f"Baseline {counted(total, 'violation')}", tuple(edits))

        return self._operator.submit(door, Action.BASELINE, build)

    def edits_for_accepting(
        self, recipe: Recipe, shown: Sequence[Evidence] | None
    ) -> list[FileEdit]:
        """Baselines the exceptions that a card showed or, with None, all that there are.

        A violation written since the card was filed is new, and stays so.
        """
        paths = sorted({e.path for e in shown or () if (self._tree.root / e.path).exists()})
        if not recipe.is_active or not recipe.checks or (shown is not None and not paths):
            return []
        findings = self._checking.try_recipe(recipe, paths).findings
        if shown is not None:
            findings = _those_shown(findings, shown)
        baselines = Baselines(self._tree.root)
        present = self._known_by_rule([recipe], findings)[recipe.id]
        return baselines.edits(recipe, _union(present, baselines.known(recipe)))

    def report_false_alarm(self, door: Door, rule_id: str, path: str, line: int) -> Outcome:
        """Counts a violation against its rule, and baselines it so that every door is quiet."""
        [rule] = self._rules_named([rule_id])

        def build(shelf: Shelf) -> Change:
            findings = self._checking.check_files(Selection((path,))).findings
            found = self._known_by_rule([rule], [f for f in findings if f.line == line])[rule.id]
            if not found:
                raise NotFoundError(
                    f"{path}:{line} has no open violation of {rule.id}.", "Run Guard again."
                )
            baselines = Baselines(self._tree.root)
            at = timestamp(self._clock)
            alarm = FalseAlarm(rule.id, path, redact(found[0].code), at, line, checks_digest(rule))
            edits: tuple[Edit, ...] = (
                *baselines.edits(rule, [*baselines.known(rule), *found]),
                RecordEdit(FALSE_ALARMS, f"{rule.id} {path}:{line} {at}", None, alarm._asdict()),
            )
            return Change(f'False alarm of "{rule.title}" at {path}:{line}', edits)

        return self._operator.submit(door, Action.BASELINE, build)

    def false_alarms(self) -> Counter[str]:
        """How many the person has reported, by rule."""
        return Counter(alarm.rule for alarm in self.reported_alarms())

    def reported_alarms(self) -> list[FalseAlarm]:
        """The oldest first."""
        alarms = (FalseAlarm(**record) for record in self._records.all(FALSE_ALARMS).values())
        return sorted(alarms, key=lambda alarm: (alarm.at, alarm.path, alarm.line))

    def builtin_switches(self) -> list[tuple[Recipe, bool]]:
        """Every built-in rule, and whether it is on in this project."""
        off = rules_off(self._tree.root)
        return [(rule, allows_builtin(off, rule.id)) for rule in builtin_rules()]

    def switch_builtin(self, door: Door, rule_id: str, *, on: bool) -> Outcome:
        def build(shelf: Shelf) -> Change:
            _require_builtin(rule_id, shelf)
            before = read_settings_text(self._tree.root)
            after = with_builtin(before, rule_id, on=on)
            sides = [None if text is None else text.encode() for text in (before, after)]
            edits = () if before == after else (FileEdit(SETTINGS_FILE, *sides),)
            return Change(f"Turn {'on' if on else 'off'} {rule_id}", edits)

        return self._operator.submit(door, Action.CONFIGURE, build)

    def _rules_named(self, rule_ids: Sequence[str]) -> list[Recipe]:
        rules = {rule.id: rule for rule in self._checking.rules()}
        for rule_id in rule_ids:
            if rule_id not in rules:
                raise NotFoundError(
                    f"No rule in force has the id {rule_id}.",
                    "`stillroom recipes` and `stillroom rules` list the ids.",
                )
        return [rules[rule_id] for rule_id in dict.fromkeys(rule_ids or rules)]

    def _known_by_rule(
        self, rules: Sequence[Recipe], findings: Sequence[Finding]
    ) -> dict[str, list[Known]]:
        reviewer = Reviewer(self._tree)
        known: dict[str, list[Known]] = {rule.id: [] for rule in rules}
        for finding in findings:
            if finding.state == "violation" and finding.rule in known:
                known[finding.rule].append(reviewer.known(finding))
        return known


def _union(present: list[Known], earlier: Iterable[Known]) -> list[Known]:
    """`present`, and those of `earlier` that are not among them, wherever they have moved."""
    unmatched = Counter((entry.path, entry.digest) for entry in present)
    union = list(present)
    for entry in earlier:
        unmatched[entry.path, entry.digest] -= 1
        if unmatched[entry.path, entry.digest] < 0:
            union.append(entry)
    return union


def _those_shown(findings: Sequence[Finding], shown: Sequence[Evidence]) -> tuple[Finding, ...]:
    """Lines may have moved since the card was filed, so each is known by its file and code."""
    lines: dict[tuple[str, str], list[int]] = defaultdict(list)
    for evidence in shown:
        lines[evidence.path, evidence.code.strip()[:_COMPARED]].append(evidence.line)
    alike: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        alike[finding.path, redact(finding.code)[:_COMPARED]].append(finding)
    return tuple(
        finding
        for key, twins in alike.items()
        for finding in sorted(twins, key=lambda f: f.line not in lines[key])[: len(lines[key])]
    )


def _require_builtin(rule_id: str, shelf: Shelf) -> None:
    if any(rule.id == rule_id for rule in builtin_rules()):
        return
    for recipe in shelf.recipes:
        if recipe.id == rule_id:
            raise NotFoundError(
                f"{rule_id} is a Recipe, not a built-in rule.",
                f"To turn it off, retire it: `stillroom retire {rule_id}`."
                if recipe.is_active
                else f"It is retired. To turn it on, set `state: active` in {recipe.path}.",
            )
    raise NotFoundError(f"There is no built-in rule {rule_id}.", "`stillroom rules` lists them.")

"""One run of Guard with all that a person needs beside it, and its findings in groups."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.progress import Progress
from stillroom.guard.builtin import is_builtin
from stillroom.guard.report import Finding, RuleResult
from stillroom.guard.review import Review
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.listing import list_files
from stillroom.source.tree import split_lines
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.guard.excusing import Excusing
from stillroom.workspace.guard.runs import Run


@dataclass(frozen=True)
class Place:
    """A finding, and how it stands: `violation`, `uncertain`, `baselined` or `ignored`."""

    finding: Finding
    standing: str

    def group_name(self, kind: str) -> str:
        return self.finding.rule if kind == "rule" else self.finding.path

    @property
    def can_be_fixed(self) -> bool:
        return self.standing == "violation" and self.finding.fix is not None


@dataclass(frozen=True)
class Group:
    """The places of one `rule` or one `file`. `name` is the rule's id or the file's path."""

    kind: str
    name: str
    places: Sequence[Place]
    # By standing, and also of the places that a filter leaves out.
    counts: Counter[str]


@dataclass(frozen=True)
class Overview:
    review: Review
    places: Sequence[Place]
    counts: Counter[str]
    rules: Mapping[str, Recipe]
    # Each built-in rule, and whether it is on.
    switches: Sequence[tuple[Recipe, bool]]
    false_alarms: Counter[str]
    trend: Sequence[Run]
    # The project's files, by the language whose built-in rules they meet.
    languages: Counter[str]
    # One for each Recipe, in order. They are made here, since the window would wait for thousands.
    empty_groups: Sequence[Group]

    def result_of(self, rule_id: str) -> RuleResult | None:
        return next((result for result in self.review.rules if result.id == rule_id), None)

    def title_of(self, rule_id: str) -> str:
        return self.rules[rule_id].title if rule_id in self.rules else rule_id

    def fixable(self, rule_id: str, path: str = "") -> int:
        """How many violations of a rule have a fix, in one file or in all."""
        findings = (place.finding for place in self.places if place.can_be_fixed)
        return sum(f.rule == rule_id and path in ("", f.path) for f in findings)

    def groups(self, kind: str, shown: str) -> list[Group]:
        """The worst first. `shown` is a standing, or `open` for violations and uncertain ones.

        Open rules end with the Recipes that have nothing to show, those without a check last.
        """
        standings = ("violation", "uncertain") if shown == "open" else (shown,)
        places: dict[str, list[Place]] = defaultdict(list)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for place in self.places:
            name = place.group_name(kind)
            counts[name][place.standing] += 1
            if place.standing in standings:
                places[name].append(place)

        def rank(name: str) -> tuple[bool, list[int], str]:
            # A broken Recipe, which is among no rules, checks nothing until it is mended.
            return name in self.rules, [-counts[name][standing] for standing in standings], name

        names = sorted(places, key=rank)
        groups = [Group(kind, name, places[name], counts[name]) for name in names]
        if kind == "rule" and shown == "open":
            groups += (
                Group(kind, quiet.name, [], counts[quiet.name]) if quiet.name in counts else quiet
                for quiet in self.empty_groups
                if quiet.name not in places
            )
        return groups


def fixed_lines(root: Path, place: Place) -> list[str]:
    """The lines that a place's fix touches, as it would leave them."""
    fix = place.finding.fix
    if fix is None or not place.can_be_fixed:
        return []
    content = (root / place.finding.path).read_bytes()
    before = content[: fix.start].rpartition(b"\n")[2]
    after = content[fix.end :].partition(b"\n")[0]
    return split_lines(before + fix.text.encode(errors="replace") + after + b"\n")


def take_overview(
    root: Path, checking: Checking, excusing: Excusing, progress: Progress
) -> Overview:
    rules = checking.rules()
    review = checking.check_files(progress=progress)
    places = [
        *(Place(finding, finding.state) for finding in review.findings),
        *(Place(finding, "baselined") for finding in review.baselined),
        *(Place(finding, "ignored") for finding in review.ignored),
    ]
    recipes = [rule for rule in rules if not is_builtin(rule.id)]
    recipes.sort(key=lambda rule: (not rule.checks, rule.title.casefold()))
    return Overview(
        review=review,
        places=places,
        counts=Counter(place.standing for place in places),
        rules={rule.id: rule for rule in rules},
        switches=excusing.builtin_switches(),
        false_alarms=excusing.false_alarms(),
        trend=checking.runs.trend(),
        languages=Counter(each.adapter for each in map(language_of, list_files(root)) if each),
        empty_groups=[Group("rule", recipe.id, [], Counter()) for recipe in recipes],
    )

"""What Guard answers. `dataclasses.asdict(report)` is the JSON of `stillroom guard --json`."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    """`rule` is the Recipe's id, `state` is `violation` or `uncertain`, `code` is the line."""

    rule: str
    path: str
    line: int
    state: str
    message: str
    code: str


@dataclass(frozen=True)
class RuleResult:
    """`sites` counts the places where the rule applied and the answer was certain."""

    id: str
    title: str
    sites: int
    violations: int
    uncertain: int


@dataclass(frozen=True)
class Coverage:
    """Each of `files` is either `checked`, or counted in `skipped` under its reason."""

    files: int
    checked: int
    skipped: Mapping[str, int]
    recipes_without_checks: tuple[str, ...]


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    rules: tuple[RuleResult, ...]
    coverage: Coverage

    @property
    def violations(self) -> int:
        return sum(finding.state == "violation" for finding in self.findings)

"""What Guard answers. `dataclasses.asdict(report)` is the JSON of `stillroom guard --json`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from stillroom.checks.fix import Fix as Fix
from stillroom.checks.kinds import LAYERS


@dataclass(frozen=True)
class Finding:
    """`rule` is the Recipe's id, `state` is `violation` or `uncertain`, `code` is the line.

    Columns count characters from 1, and `end_column` is the one just after the site. A finding that
    is given no end covers its line. `function` names the definition around the site.
    """

    rule: str
    path: str
    line: int
    state: str
    message: str
    code: str
    column: int = 1
    end_line: int = 0
    end_column: int = 0
    function: str = ""
    fix: Fix | None = None
    # About the file itself, rather than the code on `line`.
    whole_file: bool = False

    def __post_init__(self) -> None:
        if not self.end_line:
            object.__setattr__(self, "end_line", self.line)
        if not self.end_column:
            object.__setattr__(self, "end_column", self.column + len(self.code))


@dataclass(frozen=True)
class RuleResult:
    """`sites` counts the places where the rule applied and the answer was certain."""

    id: str
    title: str
    sites: int
    violations: int
    uncertain: int


@dataclass(frozen=True)
class LayerCoverage:
    """A layer's checks, the files that were held to one of them, and its uncertain findings."""

    checks: int = 0
    files: int = 0
    uncertain: int = 0


@dataclass(frozen=True)
class Coverage:
    """Each of `files` is either `checked`, or counted in `skipped` under its reason."""

    files: int
    checked: int
    skipped: Mapping[str, int]
    recipes_without_checks: tuple[str, ...]
    layers: Mapping[str, LayerCoverage] = field(
        default_factory=lambda: dict.fromkeys(LAYERS, LayerCoverage())
    )


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    rules: tuple[RuleResult, ...]
    coverage: Coverage

    @property
    def violations(self) -> int:
        return sum(finding.state == "violation" for finding in self.findings)

"""A report as the doors give it: without what the person has already dealt with."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from stillroom.checks.check import parse_check
from stillroom.guard.baseline import Known, known_at, recognise
from stillroom.guard.ignores import Ignores
from stillroom.guard.report import Finding, Report
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import split_lines


@dataclass(frozen=True)
class Review(Report):
    """`findings` holds neither of these. A rule's `violations` still counts the baselined."""

    baselined: tuple[Finding, ...] = ()
    ignored: tuple[Finding, ...] = ()


class Reviewer:
    """Make one for each run: it remembers the files that it has read."""

    def __init__(self, rules: Iterable[Recipe], content_of: Callable[[str], bytes]) -> None:
        self._rules = {rule.id: rule for rule in rules}
        self._lines = cache(lambda path: split_lines(content_of(path)))
        self._ignores = cache(lambda path: Ignores(self._lines(path)))

    def review(
        self,
        report: Report,
        baselines: Mapping[str, Sequence[Known]],
        is_gone: Callable[[str], bool],
    ) -> Review:
        open_findings: list[Finding] = []
        ignored: list[Finding] = []
        for finding in report.findings:
            is_ignored = self._ignores(finding.path).cover(finding)
            (ignored if is_ignored else open_findings).append(finding)
        known = self._known_indexes(open_findings, baselines, is_gone)

        excused = Counter((finding.rule, finding.state) for finding in ignored)
        return Review(
            findings=tuple(f for index, f in enumerate(open_findings) if index not in known),
            baselined=tuple(open_findings[index] for index in sorted(known)),
            ignored=tuple(ignored),
            coverage=report.coverage,
            rules=tuple(
                replace(
                    rule,
                    violations=rule.violations - excused[rule.id, "violation"],
                    uncertain=max(0, rule.uncertain - excused[rule.id, "uncertain"]),
                )
                for rule in report.rules
            ),
        )

    def known(self, finding: Finding) -> Known:
        """A finding as a baseline holds it."""
        checks = map(parse_check, self._rules[finding.rule].checks)
        # What a whole file lacks is reported at line 1, whatever that line comes to hold.
        is_whole_file = finding.line == 1 and any(check.each == "file" for check in checks)
        line = None if is_whole_file else finding.line
        return known_at(finding.path, finding.function, self._lines(finding.path), line)

    def _known_indexes(
        self,
        findings: Sequence[Finding],
        baselines: Mapping[str, Sequence[Known]],
        is_gone: Callable[[str], bool],
    ) -> set[int]:
        by_rule: dict[str, list[int]] = defaultdict(list)
        for index, finding in enumerate(findings):
            if finding.state == "violation" and finding.rule in baselines:
                by_rule[finding.rule].append(index)
        return {
            indexes[position]
            for rule, indexes in by_rule.items()
            for position in recognise(
                [self.known(findings[index]) for index in indexes], baselines[rule], is_gone
            )
        }

"""A report as the doors give it: without what the person has already dealt with."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from stillroom.guard.baseline import Known, known_at, recognise
from stillroom.guard.guard import Guard
from stillroom.guard.ignores import Ignores
from stillroom.guard.report import Finding, Report
from stillroom.source.tree import SourceTree, split_lines


@dataclass(frozen=True)
class Review(Report):
    """`findings` holds neither of these. A rule's `violations` still counts the baselined."""

    baselined: tuple[Finding, ...] = ()
    ignored: tuple[Finding, ...] = ()


class Reviewer:
    """Make one for each run: it remembers the files that it has read."""

    def __init__(self, tree: SourceTree, contents: Mapping[str, bytes] = {}) -> None:
        """`contents` stands in for the bytes of some files."""
        self._content = cache(
            lambda path: contents[path] if path in contents else tree.content(path)
        )
        self._lines = cache(lambda path: split_lines(self._content(path)))
        self._ignores = cache(lambda path: Ignores(Guard(tree), path, self._content(path)))

    def review(self, report: Report, baselines: Mapping[str, Sequence[Known]]) -> Review:
        open_findings: list[Finding] = []
        ignored: list[Finding] = []
        for finding in report.findings:
            is_ignored = self._ignores(finding.path).cover(finding)
            (ignored if is_ignored else open_findings).append(finding)
        known = self._known_indexes(open_findings, baselines)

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
        return known_at(finding, self._lines(finding.path))

    def _is_gone(self, with_findings: set[str], path: str, function: str) -> bool:
        # A baseline can name any path, so only a file with a finding is opened.
        if path not in with_findings:
            return False
        name = re.escape(function.encode(errors="replace"))
        return not re.search(rb"(?<!\w)" + name + rb"(?!\w)", self._content(path))

    def _known_indexes(
        self, findings: Sequence[Finding], baselines: Mapping[str, Sequence[Known]]
    ) -> set[int]:
        is_gone = partial(self._is_gone, {finding.path for finding in findings})
        by_rule: dict[str, list[int]] = defaultdict(list)
        for index, finding in enumerate(findings):
            if finding.state == "violation" and baselines.get(finding.rule):
                by_rule[finding.rule].append(index)
        return {
            indexes[position]
            for rule, indexes in by_rule.items()
            for position in recognise(
                [self.known(findings[index]) for index in indexes], baselines[rule], is_gone
            )
        }

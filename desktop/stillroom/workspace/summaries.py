"""Answers in the words and shapes that the command line and MCP both give."""

from typing import Any

from stillroom.core.text import counted
from stillroom.guard.report import Finding, Report
from stillroom.workspace.library import Hit


def hit_json(hit: Hit) -> dict[str, Any]:
    entry = hit.entry
    return {"id": entry.id, "title": entry.title, "score": hit.score, "kind": entry.kind}


def finding_line(finding: Finding) -> str:
    return f"{finding.path}:{finding.line}: {finding.state}: {finding.message} [{finding.rule}]"


def guard_summary(report: Report) -> str:
    """The verdict, with what it rests on: a pass means little if nothing was checked."""
    coverage = report.coverage
    unchecked = len(coverage.recipes_without_checks)
    with_checks = sum(rule.id not in coverage.recipes_without_checks for rule in report.rules)
    uncertain = len(report.findings) - report.violations
    verdict = counted(report.violations, "violation") if report.violations else "No violations"
    if uncertain:
        verdict += f", {uncertain} uncertain"
    sentences = [
        f"{verdict} in {counted(coverage.checked, 'file')}, "
        f"against {counted(with_checks, 'Recipe')}."
    ]
    if coverage.skipped:
        reasons = ", ".join(f"{count} {reason}" for reason, count in coverage.skipped.items())
        sentences.append(f"Skipped: {reasons}.")
    if unchecked:
        sentences.append(f"{counted(unchecked, 'Recipe has', 'Recipes have')} no check.")
    return " ".join(sentences)

"""A run of Guard in the words and shapes that the command line and MCP both give."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from stillroom.core.text import counted
from stillroom.guard.report import Finding
from stillroom.guard.review import Review

_MOST_NAMED = 10


def guard_json(review: Review) -> dict[str, Any]:
    # `asdict` copies deeply, which takes longer than the check itself when findings are many.
    def listed(findings: Iterable[Finding]) -> list[dict[str, Any]]:
        return [{**vars(finding), "fix": finding.fix and vars(finding.fix)} for finding in findings]

    return {
        "findings": listed(review.findings),
        "baselined": listed(review.baselined),
        "ignored": listed(review.ignored),
        "rules": [vars(rule) for rule in review.rules],
        "coverage": asdict(review.coverage),
    }


def guard_summary(review: Review) -> str:
    """The verdict, with what it rests on: a pass means little if nothing was checked."""
    coverage = review.coverage
    verdict = counted(review.violations, "violation") if review.violations else "No violations"
    others = {
        "uncertain": len(review.findings) - review.violations,
        "in the baseline": len(review.baselined),
        "ignored": len(review.ignored),
    }
    counts = ", ".join(f"{count} {state}" for state, count in others.items() if count)
    lines = [f"{verdict} in {counted(coverage.checked, 'file')}{counts and f' ({counts})'}."]
    layers = [
        f"{name.replace('_', '-')} {layer.checks} over {counted(layer.files, 'file')}"
        for name, layer in coverage.layers.items()
        if layer.files
    ]
    lines.append(f"Checks: {', '.join(layers)}." if layers else "No check applies to these files.")
    if coverage.skipped:
        reasons = ", ".join(f"{count} {reason}" for reason, count in coverage.skipped.items())
        lines.append(f"Skipped: {reasons}.")
    if unchecked := coverage.recipes_without_checks:
        more = f" and {len(unchecked) - _MOST_NAMED} more" if len(unchecked) > _MOST_NAMED else ""
        lines.append(f"Recipes without a check: {', '.join(unchecked[:_MOST_NAMED])}{more}.")
    return "\n".join(lines)

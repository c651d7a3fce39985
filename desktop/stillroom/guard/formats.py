"""Guard's findings as lines of text, as GitHub annotations, and as SARIF 2.1.0."""

import os
from typing import Any

from stillroom import __version__
from stillroom.core.text import one_line
from stillroom.guard.report import Finding
from stillroom.guard.review import Review

_LEVELS = {"violation": "error", "uncertain": "warning"}
_SARIF_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def finding_line(finding: Finding) -> str:
    """Editors' problem matchers read this shape: see `line_pattern`."""
    place = f"{finding.path}:{finding.line}:{finding.column}"
    return f"{place}: {finding.state}: {one_line(finding.message)} [{finding.rule}]"


def line_pattern(state: str) -> dict[str, Any]:
    """The pattern of a VS Code problem matcher for the lines of one state."""
    regexp = rf"^(\S.*?):(\d+):(\d+): {state}: (.*) \[([^\]]+)\]$"
    return {"regexp": regexp, "file": 1, "line": 2, "column": 3, "message": 4, "code": 5}


def editor_task(command: list[str]) -> dict[str, Any]:
    """A `tasks.json` for VS Code and Cursor, which lists findings under Problems."""
    matchers = [
        {
            "owner": "stillroom",
            "source": "stillroom",
            "severity": level,
            "fileLocation": ["relative", "${workspaceFolder}"],
            "pattern": line_pattern(state),
        }
        for state, level in _LEVELS.items()
    ]
    task = {
        "label": "Stillroom: Guard",
        "type": "process",
        "command": command[0],
        "args": command[1:],
        "group": "test",
        "presentation": {"reveal": "silent", "revealProblems": "onProblem"},
        "problemMatcher": matchers,
    }
    return {"version": "2.0.0", "tasks": [task]}


def github_annotation(finding: Finding) -> str:
    """A workflow command, escaped so that no text from the project can start another."""
    properties = {"file": finding.path, "line": finding.line, "endLine": finding.end_line}
    if finding.end_line == finding.line:
        properties |= {"col": finding.column, "endColumn": finding.end_column}
    properties["title"] = finding.rule
    listed = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{_LEVELS[finding.state]} {listed}::{_escaped(finding.message)}"


def sarif(review: Review) -> dict[str, Any]:
    """Baselined and ignored findings are left out, since GitHub shows suppressed ones too."""
    titles = {finding.rule: finding.rule for finding in review.findings}
    titles |= {rule.id: rule.title for rule in review.rules}
    indexes = {rule: index for index, rule in enumerate(titles)}
    driver = {
        "name": "Stillroom",
        "version": __version__,
        "rules": [{"id": rule, "shortDescription": {"text": titles[rule]}} for rule in titles],
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(finding, indexes[finding.rule]) for finding in review.findings],
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _sarif_result(finding: Finding, rule_index: int) -> dict[str, Any]:
    from urllib.parse import quote

    location = {
        "artifactLocation": {"uri": quote(os.fsencode(finding.path)), "uriBaseId": "%SRCROOT%"},
        "region": {
            "startLine": finding.line,
            "startColumn": finding.column,
            "endLine": finding.end_line,
            "endColumn": finding.end_column,
        },
    }
    # SARIF's kind for "could not tell" is `open`, and only a `fail` may have a level.
    verdict = {"level": "error"} if finding.state == "violation" else {"kind": "open"}
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        **verdict,
        "message": {"text": finding.message},
        "locations": [{"physicalLocation": location}],
    }


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

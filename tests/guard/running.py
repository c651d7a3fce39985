"""Short ways to hold code to one check."""

from stillroom.checks.fix import apply_fixes
from stillroom.guard.guard import Guard
from stillroom.recipes.recipe import Recipe


def rule(check, name="rule"):
    return Recipe("A rule", id=name, checks=(check,))


def findings(tree, check, code, path="a.py"):
    return Guard(tree).check_code([rule(check)], code, path).findings


def answers(tree, check, code, path="a.py"):
    return [(finding.line, finding.state) for finding in findings(tree, check, code, path)]


def places(report):
    return [(finding.path, finding.line, finding.state) for finding in report.findings]


def fixed(tree, check, code, path="a.py"):
    fixes = [finding.fix for finding in findings(tree, check, code, path)]
    return apply_fixes(code.encode(), filter(None, fixes)).decode()

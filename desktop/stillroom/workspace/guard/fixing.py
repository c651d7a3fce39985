"""`guard --fix`, the one operation that changes the person's code, and an editor's quick fixes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from stillroom.checks.fix import apply_fixes, separate_fixes
from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.masking import masked_edit
from stillroom.core.progress import Progress, no_progress
from stillroom.core.text import counted
from stillroom.guard.guard import Guard
from stillroom.guard.ignores import Ignores
from stillroom.guard.report import Finding, Fix
from stillroom.source.reading import Need
from stillroom.source.tree import SourceTree
from stillroom.workspace.guard import ignore_comments
from stillroom.workspace.guard.buffers import Buffer, Replacement
from stillroom.workspace.guard.checking import DEFAULT_OPTIONS, Checking, Options, Selection
from stillroom.workspace.operator import Operator, Outcome

# Overlapping fixes take a round each. Rules that undo each other must not go on for ever.
_MAX_ROUNDS = 8


class QuickFix(NamedTuple):
    """One that `mends` makes the code right. The others only silence the rule."""

    title: str
    replacement: Replacement
    mends: bool


class Fixing:
    def __init__(self, tree: SourceTree, checking: Checking, operator: Operator) -> None:
        self._tree = tree
        self._checking = checking
        self._operator = operator

    def fix(
        self,
        door: Door,
        selection: Selection,
        options: Options = DEFAULT_OPTIONS,
        progress: Progress = no_progress,
        rule_id: str | None = None,
    ) -> Outcome:
        """Applies the fixes of the violations that Guard reports, or of one rule's."""
        findings = self._checking.check_files(selection, options, progress).findings
        originals = {path: self._tree.content(path) for path in _fixes(findings, rule_id)}
        contents = dict(originals)
        applied: Counter[str] = Counter()
        refusals: dict[str, str] = {}
        unsettled = list(contents)
        for _ in range(_MAX_ROUNDS):
            # Checked again as read, so that the offsets hold for these very bytes.
            review = self._checking.check_contents(unsettled, contents, options)
            unsettled = []
            for path, fixes in _fixes(review.findings, rule_id).items():
                fixed = apply_fixes(contents[path], fixes)
                if self._is_broken(path, fixed):
                    refusals[path] = "it does not parse with its fixes applied"
                elif fixed != contents[path]:
                    contents[path] = fixed
                    applied[path] += len(separate_fixes(fixes))
                    unsettled.append(path)
            if not unsettled:
                break
        refusals |= dict.fromkeys(
            unsettled, "its fixes did not settle, as one undoes or repeats one"
        )

        paths = [p for p in sorted(contents) if p not in refusals and contents[p] != originals[p]]
        edits = tuple(masked_edit(path, originals[path], contents[path]) for path in paths)
        count = sum(applied[path] for path in paths)
        summary = f"Fix {counted(count, 'violation')} in {counted(len(paths), 'file')}"
        outcome = self._operator.submit(door, Action.FIX, lambda shelf: Change(summary, edits))
        return outcome.with_warnings(
            *(f"{p} was left alone: {why}." for p, why in refusals.items())
        )

    def quick_fixes(self, buffer: Buffer, finding: Finding, title: str) -> Iterator[QuickFix]:
        """Edits for the editor to make. None of them breaks a file that parses."""
        was_broken = self._is_broken(buffer.path, buffer.content)

        def is_safe(edit: Replacement) -> bool:
            return was_broken or not self._is_broken(buffer.path, buffer.replaced(edit).content)

        if finding.fix and is_safe(fix := buffer.replacement_for(finding.fix)):
            yield QuickFix(f"Fix line {finding.line}: {title}", fix, mends=True)
        for_line = () if finding.whole_file else ignore_comments.for_line(buffer, finding)
        for_file = ignore_comments.for_file(buffer, finding)
        for extent, edits in ((f"on line {finding.line}", for_line), ("in this file", for_file)):
            working = (e for e in edits if self._silences(buffer, e, finding) and is_safe(e))
            if edit := next(working, None):
                yield QuickFix(f"Ignore {finding.rule} {extent}", edit, mends=False)

    def _silences(self, buffer: Buffer, edit: Replacement, finding: Finding) -> bool:
        # An edit that adds a line adds it above the finding.
        added = edit.text.count("\n")
        moved = replace(finding, line=finding.line + added, end_line=finding.end_line + added)
        return Ignores(Guard(self._tree), buffer.path, buffer.replaced(edit).content).cover(moved)

    def _is_broken(self, path: str, fixed: bytes) -> bool:
        return bool(self._tree.read_content(path, fixed, (Need("file"),)).problem)


def _fixes(findings: Iterable[Finding], rule_id: str | None) -> dict[str, list[Fix]]:
    by_path: dict[str, list[Fix]] = {}
    for finding in findings:
        if finding.fix and finding.state == "violation" and rule_id in (None, finding.rule):
            by_path.setdefault(finding.path, []).append(finding.fix)
    return by_path

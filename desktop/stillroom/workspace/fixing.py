"""`guard --fix`: the one operation that changes the person's code."""

from collections.abc import Iterable

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.masking import masked_edit
from stillroom.core.progress import Progress, no_progress
from stillroom.core.text import counted
from stillroom.guard.report import Finding, Fix
from stillroom.source.reading import Need
from stillroom.source.tree import SourceTree
from stillroom.workspace.checking import DEFAULT_OPTIONS, Checking, Options, Selection
from stillroom.workspace.operator import Operator, Outcome

# Overlapping fixes take a round each. Rules that undo each other must not go on for ever.
_MAX_ROUNDS = 5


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
        unsettled = set(contents)
        applied, warnings = 0, []
        for _ in range(_MAX_ROUNDS):
            # Checked again as read, so that the offsets hold for these very bytes.
            review = self._checking.check_contents({p: contents[p] for p in unsettled}, options)
            unsettled = set()
            for path, fixes in _fixes(review.findings, rule_id).items():
                fixed, count = _with_fixes(contents[path], fixes)
                if self._is_broken(path, fixed):
                    warnings.append(f"{path} was left: it does not parse with its fixes applied.")
                elif fixed != contents[path]:
                    contents[path] = fixed
                    applied += count
                    unsettled.add(path)
        warnings += [
            f"The fixes in {path} did not settle. Do two rules undo each other?"
            for path in sorted(unsettled)
        ]

        edits = tuple(
            masked_edit(path, originals[path], contents[path])
            for path in sorted(contents)
            if contents[path] != originals[path]
        )
        summary = f"Fix {counted(applied, 'violation')} in {counted(len(edits), 'file')}"
        outcome = self._operator.submit(door, Action.FIX, lambda shelf: Change(summary, edits))
        return outcome.with_warnings(*warnings)

    def _is_broken(self, path: str, content: bytes) -> bool:
        return bool(self._tree.read_content(path, content, (Need("file"),)).problem)


def _fixes(findings: Iterable[Finding], rule_id: str | None) -> dict[str, list[Fix]]:
    by_path: dict[str, list[Fix]] = {}
    for finding in findings:
        if finding.fix and finding.state == "violation" and rule_id in (None, finding.rule):
            by_path.setdefault(finding.path, []).append(finding.fix)
    return by_path


def _with_fixes(content: bytes, fixes: Iterable[Fix]) -> tuple[bytes, int]:
    """The content with those fixes applied that touch no other, and their number."""
    pieces, position, count = [], 0, 0
    for fix in sorted(fixes, key=lambda fix: (fix.start, fix.end)):
        if fix.start > position or not count:
            pieces += [content[position : fix.start], fix.text.encode()]
            position, count = fix.end, count + 1
    return b"".join([*pieces, content[position:]]), count

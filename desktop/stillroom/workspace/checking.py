"""Guard, run with the Recipes that the work tree holds right now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stillroom.core.errors import NotFoundError
from stillroom.core.layout import resource_at
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Evidence, Support
from stillroom.core.redaction import redact
from stillroom.guard.guard import Guard
from stillroom.guard.report import Finding, Report
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.library import Library
from stillroom.workspace.shelf import Shelf


@dataclass(frozen=True)
class Excerpt:
    first_line: int
    lines: tuple[str, ...]


class Checking:
    def __init__(self, library: Library, tree: SourceTree) -> None:
        self._library = library
        self._tree = tree
        self._guard = Guard(tree)

    def check_files(
        self, paths: Sequence[str] = (), *, use_cache: bool = True, progress: Progress = no_progress
    ) -> Report:
        """Checks project-relative files and folders, or the whole project."""
        shelf = self._library.shelf()
        paths = () if "." in paths else paths
        report = self._guard.check_files(
            shelf.active_recipes, paths, use_cache=use_cache, progress=progress
        )
        return _with_problems(report, shelf)

    def check_code(self, code: str, path: str) -> Report:
        """Checks code as if it were saved at a project-relative path."""
        shelf = self._library.shelf()
        return _with_problems(self._guard.check_code(shelf.active_recipes, code, path), shelf)

    def verify_examples(self, recipe: Recipe) -> None:
        """Raises `RefusedError` if a check fails its own `passes` or `fails`."""
        for check in recipe.checks:
            self._guard.verify_examples(check)

    def support_for(self, recipe: Recipe) -> Support | None:
        """What Guard would say today if a proposed Recipe were accepted."""
        if not recipe.checks or not recipe.is_active:
            return None
        report = self._guard.check_files([recipe])
        [result] = report.rules
        exceptions = tuple(
            Evidence(finding.path, finding.line, redact(finding.code))
            for finding in report.findings
            if finding.state == "violation"
        )
        follows = result.sites - result.violations
        return Support("", "places", result.sites, follows, 0, exceptions)

    def excerpt(self, path: str, line: int, margin: int = 5) -> Excerpt:
        """The code around a line. Empty if the file has gone since it was looked at."""
        first_line = max(1, line - margin)
        try:
            return Excerpt(
                first_line, tuple(self._tree.lines(path)[first_line - 1 : line + margin])
            )
        except NotFoundError:
            return Excerpt(first_line, ())


def _with_problems(report: Report, shelf: Shelf) -> Report:
    """A broken Recipe checks nothing, which must not look like a pass."""
    unread = tuple(
        Finding(
            rule=problem.stem,
            path=problem.path,
            line=problem.line,
            state="uncertain",
            message=f"This Recipe was not applied. {problem.message}",
            code="",
        )
        for problem in shelf.problems
        if resource_at(problem.path) == "recipe"
    )
    return replace(report, findings=report.findings + unread)

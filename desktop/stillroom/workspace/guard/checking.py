"""Guard as every door runs it: today's Recipes and built-in rules, ignore comments and baseline."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from stillroom.core.errors import NotFoundError
from stillroom.core.layout import resource_at
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Evidence, Support
from stillroom.core.redaction import redact
from stillroom.core.settings.of_project import allows_builtin, rules_off
from stillroom.guard import git_changes
from stillroom.guard.baseline import Known, relocated
from stillroom.guard.builtin import builtin_rules, is_builtin
from stillroom.guard.guard import Guard
from stillroom.guard.report import Finding, Report
from stillroom.guard.review import Review, Reviewer
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.tree import SourceTree
from stillroom.workspace.guard.baselines import Baselines
from stillroom.workspace.guard.runs import GuardRuns
from stillroom.workspace.knowledge.example_checks import ExampleChecks
from stillroom.workspace.knowledge.library import Library


@dataclass(frozen=True)
class Selection:
    """Which files to check: those named, those staged, or those changed since a git reference.

    Paths are project-relative, and narrow the other two. Nothing at all means the whole project.
    """

    paths: tuple[str, ...] = ()
    staged: bool = False
    changed_since: str | None = None


@dataclass(frozen=True)
class Options:
    builtin: bool = True
    baseline: bool = True
    cache: bool = True
    # Whether a check of the whole project counts as a run in the trend.
    trend: bool = True


@dataclass(frozen=True)
class Excerpt:
    first_line: int
    lines: tuple[str, ...]


WHOLE_PROJECT = Selection()
DEFAULT_OPTIONS = Options()


class Checking:
    def __init__(
        self, library: Library, tree: SourceTree, runs: GuardRuns, cache_folder: Path
    ) -> None:
        self._library = library
        self._tree = tree
        self._guard = Guard(tree)
        self._example_checks = ExampleChecks(self._guard, cache_folder)
        self.runs = runs

    def rules(self, options: Options = DEFAULT_OPTIONS, paths: Sequence[str] = ()) -> list[Recipe]:
        """The active Recipes, then the built-in rules that are on and may concern `paths`."""
        recipes = self._library.shelf().active_recipes
        if not options.builtin:
            return recipes
        off = rules_off(self._tree.root)
        # To prepare every language's rules takes longer than to check one file.
        builtin = builtin_rules(self._languages_in(paths))
        return recipes + [rule for rule in builtin if allows_builtin(off, rule.id)]

    def check_files(
        self,
        selection: Selection = WHOLE_PROJECT,
        options: Options = DEFAULT_OPTIONS,
        progress: Progress = no_progress,
    ) -> Review:
        paths = () if "." in selection.paths else selection.paths
        if selection.staged or selection.changed_since:
            files, contents = self._changes(selection, paths)
            return self.check_contents(files, contents, options, progress)
        rules = self.rules(options, paths)
        report = self._guard.check_files(rules, paths, use_cache=options.cache, progress=progress)
        review = self._review(report, rules, {}, options)
        if not paths and options.builtin and options.baseline and options.trend:
            self.runs.add(review)
        return review

    def check_contents(
        self,
        files: Sequence[str],
        contents: Mapping[str, bytes],
        options: Options = DEFAULT_OPTIONS,
        progress: Progress = no_progress,
    ) -> Review:
        """Checks just these files, in a project where `contents` stands in for the disk."""
        rules = self.rules(options, files)
        report = self._guard.check_files(
            rules, files, contents=contents, named=False, use_cache=options.cache, progress=progress
        )
        return self._review(report, rules, contents, options)

    def check_code(self, code: str, path: str, options: Options = DEFAULT_OPTIONS) -> Review:
        """Checks a snippet as if it were saved at a project-relative path."""
        path = self._tree.relative(path)
        rules = self.rules(options, [path])
        report = self._guard.check_code(rules, code, path)
        return self._review(report, rules, {path: code.encode(errors="replace")}, options)

    def verify_examples(self, recipe: Recipe) -> None:
        """Raises `RefusedError` if a check fails its own `passes` or `fails`."""
        for check in recipe.checks:
            self._guard.verify_examples(check)

    def try_recipe(
        self, recipe: Recipe, paths: Sequence[str] = (), progress: Progress = no_progress
    ) -> Review:
        """What Guard would say of a Recipe that is not accepted, before any baseline."""
        # The cache holds the answers for the accepted Recipes, which this must not push out.
        report = self._guard.check_files([recipe], paths, use_cache=False, progress=progress)
        return Reviewer(self._tree).review(report, {})

    def support_for(self, recipe: Recipe) -> Support | None:
        """The counts for a proposed Recipe's card."""
        if not recipe.checks or not recipe.is_active:
            return None
        review = self.try_recipe(recipe)
        [result] = review.rules
        exceptions = tuple(
            Evidence(finding.path, finding.line, redact(finding.code))
            for finding in review.findings
            if finding.state == "violation"
        )
        follows = result.sites - result.violations
        return Support("", "places", result.sites, follows, 0, exceptions)

    def excerpt(self, path: str, line: int, margin: int = 5) -> Excerpt:
        """The code around a line. Empty if the file has gone since it was looked at."""
        first_line = max(1, line - margin)
        try:
            lines = self._tree.lines(path)
        except NotFoundError:
            lines = []
        return Excerpt(first_line, tuple(lines[first_line - 1 : line + margin]))

    def _languages_in(self, paths: Sequence[str]) -> Iterable[str]:
        names = set()
        for path in paths:
            file, language = self._tree.root / path, language_of(path)
            # A folder may hold anything, and a link may lead anywhere.
            if language is None or file.is_dir() or file.is_symlink():
                return LANGUAGES
            names.add(language.name)
        return names or LANGUAGES

    def _changes(
        self, selection: Selection, within: Sequence[str]
    ) -> tuple[list[str], dict[str, bytes]]:
        """The files that git names, and the staged bytes of those that differ on disk."""
        root = self._tree.root
        contents = {}
        if selection.changed_since:
            files = git_changes.changed_paths(root, selection.changed_since)
        else:
            files = git_changes.staged_paths(root)
            blobs = git_changes.blobs_behind_unstaged_edits(root)
            contents = dict(zip(blobs, git_changes.read_blobs(root, blobs.values()), strict=True))
        folders = tuple(f"{path}/" for path in within)
        return [p for p in files if not within or p in within or p.startswith(folders)], contents

    def _review(
        self,
        report: Report,
        rules: Sequence[Recipe],
        contents: Mapping[str, bytes],
        options: Options,
    ) -> Review:
        baselines = Baselines(self._tree.root)
        broken = {finding.rule for finding in report.findings if finding.state == "violation"}
        known = {
            rule.id: self._following_renames(rule, baselines.known(rule))
            for rule in rules
            if options.baseline and rule.id in broken
        }
        review = Reviewer(self._tree, contents).review(report, known)
        # A broken Recipe checks nothing, which must not look like a pass.
        problems = [p for p in self._library.shelf().problems if resource_at(p.path) != "skill"]
        unread = tuple(
            Finding(p.stem, p.path, p.line, "uncertain", f"This was not applied. {p.message}", "")
            for p in (*problems, *baselines.problems)
        ) + self._example_checks.failures(rules)
        # Most built-in rules are for languages that the project does not use.
        met = (r for r in review.rules if r.sites or r.uncertain or not is_builtin(r.id))
        return replace(review, findings=review.findings + unread, rules=tuple(met))

    def _following_renames(self, rule: Recipe, known: Sequence[Known]) -> Sequence[Known]:
        gone = {path for path in {e.path for e in known} if not (self._tree.root / path).exists()}
        if not gone:
            return known
        violations = (f for f in self.try_recipe(rule).findings if f.state == "violation")
        return relocated(known, gone, map(Reviewer(self._tree).known, violations))

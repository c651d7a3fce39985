"""Checks files, or code that is not yet saved, against the accepted Recipes."""

from collections.abc import Mapping, Sequence
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.checks.cross_file import CrossFile
from stillroom.checks.examples import verify_examples
from stillroom.core.progress import Progress, no_progress
from stillroom.guard.report import Report
from stillroom.guard.run import Run
from stillroom.recipes.recipe import Recipe
from stillroom.source.reading import Reading
from stillroom.source.tree import SourceTree, Survey


class Guard:
    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree

    def check_files(
        self,
        recipes: Sequence[Recipe],
        paths: Sequence[str] = (),
        *,
        contents: Mapping[str, bytes] = {},
        named: bool = True,
        use_cache: bool = True,
        progress: Progress = no_progress,
    ) -> Report:
        """Checks project-relative files and folders, or the whole project if none is given.

        `contents` stands in for the bytes of some files, which need not be on disk. Paths that
        are not `named` are exactly the files to check, and to skip one of them is no doubt.
        """
        tree = self._tree
        if any(recipe.checks for recipe in recipes):
            tree.warm_up(for_many_files=not paths and not use_cache)
        survey = tree.survey(paths if named else (), contents)
        if not named:
            # Not even for no paths is this the whole project.
            survey = Survey(list(paths), frozenset(), {}, survey.whole_project)
        run = Run(recipes, survey.named)
        demands = run.plan(survey.files)
        readings = tree.read(demands, contents=contents, use_cache=use_cache, progress=progress)
        readings += [Reading(path, skipped=reason) for path, reason in survey.left_out.items()]
        cross_file = CrossFile(
            tree,
            run.planned_checks(),
            survey.whole_project,
            contents=contents,
            use_cache=use_cache,
            progress=progress,
        )

        def fetch(path: str) -> bytes:
            return contents[path] if path in contents else tree.content(path)

        return run.report(readings, fetch, cross_file)

    def check_code(self, recipes: Sequence[Recipe], code: str, path: str) -> Report:
        """Checks code as if it were saved at `path`, which gives its language and scope."""
        # Code that is not valid Unicode gets the same answer as a file that is not UTF-8.
        path, content = self._tree.relative(path), code.encode(errors="surrogatepass")
        run = Run(recipes, named=[path])
        reading = self._tree.read_content(path, content, run.plan([path])[path])
        return run.report([reading], lambda _: content, cross_file=None)

    def verify_examples(self, check_data: Mapping[str, Any]) -> None:
        """Raises `RefusedError` if the check cannot run, or fails its own `passes` or `fails`."""
        verify_examples(parse_check(check_data), self._tree)

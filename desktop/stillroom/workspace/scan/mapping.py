"""The project map, with the Recipes of each module and the places where they are missing."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from stillroom.checks.check import parse_check
from stillroom.core.globs import matches_any
from stillroom.core.progress import Progress, no_progress
from stillroom.panorama.charting import Chart, Codebase
from stillroom.panorama.files import ProjectFiles
from stillroom.panorama.project_map import ROOT, Callers, Module, Neighbourhood, ProjectMap
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.screening import may_hold_tests
from stillroom.source.tree import SourceTree
from stillroom.workspace.knowledge.library import Library

# A scope that reaches this share of the product's modules in its languages is the whole project.
_WIDE_SHARE = 0.8
_SIZEABLE_LINES = 500
_SIZEABLE_SHARE = 0.2
_MANY_DEPENDANTS = 3


class Mapping:
    def __init__(self, tree: SourceTree, library: Library) -> None:
        self._tree = tree
        self._library = library
        self._last: tuple[Hashable, Chart] | None = None

    def project_map(self, progress: Progress = no_progress) -> ProjectMap:
        chart = self._chart(progress)
        return _with_knowledge(chart, self._library.shelf().active_recipes)

    def neighbourhood(self, module: str, progress: Progress = no_progress) -> Neighbourhood:
        """`module` is an id, a name, or a path inside the module."""
        chart = self._chart(progress)
        module_id = chart.find(self._relative(module))
        recipes = self._library.shelf().active_recipes
        drawn = _with_knowledge(chart, recipes)
        [found] = (each for each in drawn.modules if each.id == module_id)
        applying = {*found.recipes, *found.general_recipes}
        return Neighbourhood(
            found,
            drawn.uses(module_id),
            drawn.used_by(module_id),
            next((cycle for cycle in drawn.cycles if module_id in cycle), ()),
            {recipe.id: recipe.title for recipe in recipes if recipe.id in applying},
        )

    def callers(self, symbol: str, module: str = "", progress: Progress = no_progress) -> Callers:
        """With `module`, only of the definitions in it."""
        return Codebase(self._tree, progress).callers(symbol, self._relative(module))

    def _chart(self, progress: Progress) -> Chart:
        """Drawn anew only if a file has changed, since that takes seconds in a large project."""
        stamp, last = ProjectFiles(self._tree.root, {}).stamp(), self._last
        if last and stamp is not None and last[0] == stamp:
            return last[1]
        chart = Codebase(self._tree, progress).chart()
        self._last = (stamp, chart)
        return chart

    def _relative(self, module: str) -> str:
        return (self._tree.relative(module) or ROOT) if Path(module).is_absolute() else module


def _with_knowledge(chart: Chart, recipes: Sequence[Recipe]) -> ProjectMap:
    drawn = chart.map
    particular: dict[str, list[str]] = {module.id: [] for module in drawn.modules}
    general: dict[str, list[str]] = {module.id: [] for module in drawn.modules}
    for recipe in sorted(recipes, key=lambda recipe: recipe.id):
        reached, languages = _reach(recipe, chart)
        own = _cited(recipe, chart)
        if not _is_project_wide(recipe, reached, languages, drawn.modules):
            own |= reached
        for module_id in own | reached:
            (particular if module_id in own else general)[module_id].append(recipe.id)
    matters = _that_matter(drawn)
    modules = (
        replace(
            module,
            recipes=tuple(particular[module.id]),
            general_recipes=tuple(general[module.id]),
            is_gap=module.id in matters and not particular[module.id],
        )
        for module in drawn.modules
    )
    return replace(drawn, modules=tuple(modules))


def _reach(recipe: Recipe, chart: Chart) -> tuple[set[str], set[str]]:
    """The modules that a Recipe applies to, and the language of a file that it meets in each."""
    checks = list(map(parse_check, recipe.checks))
    is_about_tests = bool(checks) and all(check.tests == "only" for check in checks)
    checked = [check.languages for check in checks]
    named = {name for names in checked for name in names} if all(checked) else set()
    met = {}
    for module_id, paths in chart.members.items():
        for path in filter(may_hold_tests, paths) if is_about_tests else paths:
            language = language_of(path)
            is_spoken = language and (not named or language.name in named)
            if language and is_spoken and matches_any(path, recipe.applies_to):
                met[module_id] = language.name
                break
    return set(met), set(met.values())


def _cited(recipe: Recipe, chart: Chart) -> set[str]:
    cited = {source.path.removeprefix("./").rstrip("/") for source in recipe.sources}
    return {
        module_id
        for module_id, paths in chart.members.items()
        if cited and (module_id in cited or not cited.isdisjoint(paths))
    }


def _is_project_wide(
    recipe: Recipe, reached: Collection[str], languages: Collection[str], modules: Sequence[Module]
) -> bool:
    patterns = [each.removeprefix("**/") for each in recipe.applies_to if not each.startswith("!")]
    if all("/" not in pattern and pattern.startswith("*") for pattern in patterns):
        return True
    peers = [each.id for each in modules if each.is_product and each.languages[0] in languages]
    covered = sum(peer in reached for peer in peers)
    return covered > 1 and covered >= _WIDE_SHARE * len(peers)


def _that_matter(drawn: ProjectMap) -> set[str]:
    """The product's modules that are sizeable or much used."""
    product = {module.id: module.code_lines for module in drawn.modules if module.is_product}
    sizeable = min(_SIZEABLE_LINES, _SIZEABLE_SHARE * sum(product.values()))
    dependants = Counter(link.target for link in drawn.links if link.source in product)
    return {
        module_id
        for module_id, lines in product.items()
        if lines and (lines >= sizeable or dependants[module_id] >= _MANY_DEPENDANTS)
    }

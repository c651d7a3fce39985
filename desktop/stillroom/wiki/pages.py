"""The wiki's pages. They hold no date, line number or exact size, so most commits change none."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stillroom.core.text import counted
from stillroom.panorama.project_map import ROOT, Module, Package, ProjectMap
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES
from stillroom.wiki import diagram
from stillroom.wiki.markdown import blocks, bullets, code, file_link, table, text

MARKER = "<!-- Written by `stillroom wiki`, which replaces this page each time. -->"

_KIND_HEADINGS = {"rule": "Rules", "pattern": "Patterns", "fact": "Facts"}
_MOST_HIGHLIGHTS = 8
# Not the folder's name, which differs from one clone to the next.
_UNNAMED = "This project"
# With less of the test code than this, a place holds helpers or fixtures.
_MIN_TEST_SHARE = 0.05


@dataclass(frozen=True)
class Subject:
    """`recipes` are the active ones. `set_up` holds drafts that say how to build and test.

    `guides` are the paths of what the project itself wrote for newcomers.
    """

    project_map: ProjectMap
    recipes: Sequence[Recipe]
    set_up: Sequence[Recipe]
    guides: Sequence[str]

    @property
    def product(self) -> list[Module]:
        modules = self.project_map.modules
        return [module for module in modules if module.is_product and module.lines] or list(modules)

    @property
    def packages(self) -> list[Package]:
        """Those of the product. One that is there for an example or a tool is left out."""
        manifests = {module.manifest for module in self.product}
        return [each for each in self.project_map.packages if each.manifest in manifests]


def pages(subject: Subject) -> dict[str, str]:
    """Each page's text by its file name."""
    bodies = {
        "README.md": _overview(subject),
        "getting-started.md": _getting_started(subject),
        "architecture.md": _architecture(subject),
        "modules.md": _modules(subject),
        "conventions.md": _conventions(subject),
    }
    return {name: f"{MARKER}\n\n{body}\n" for name, body in bodies.items()}


def _overview(subject: Subject) -> str:
    tops = [each for each in (*subject.packages, *subject.project_map.packages) if not each.folder]
    about = [each.description for each in tops]
    about += [module.description for module in subject.project_map.modules if module.id == ROOT]
    lines: Counter[str] = Counter()
    for module in subject.product:
        lines[module.languages[0]] += module.code_lines
    languages = ", ".join(LANGUAGES[name].title for name, _ in lines.most_common())
    size = f"About {_rounded(lines.total())} lines of {languages}, tests and examples aside, in "
    packages = [
        (code(each.name), file_link(code(each.manifest), each.manifest), text(each.description))
        for each in subject.packages
    ]
    return blocks(
        f"# {text(tops[0].short_name) if tops else _UNNAMED}",
        text(next(filter(None, about), "")),
        f"{size}{counted(len(subject.product), 'module')}." if lines else "It has no code yet.",
        bullets(
            [
                "[Getting started](getting-started.md): how to build and test, and where to read",
                "[Architecture](architecture.md): what depends on what",
                "[Modules](modules.md): what each one holds",
                "[Conventions](conventions.md): how code is written here",
            ]
        ),
        "## Packages" if len(packages) > 1 else "",
        table(("Package", "Manifest", "About"), packages) if len(packages) > 1 else "",
    )


def _getting_started(subject: Subject) -> str:
    product = {module.id for module in subject.product}
    links = subject.project_map.links
    dependants = Counter(link.target for link in links if link.source in product)
    ranked = sorted(subject.product, key=lambda module: (-dependants[module.id], module.id))
    central = [module for module in ranked if dependants[module.id] > 1]
    largest = sorted(subject.product, key=lambda module: (-module.code_lines, module.id))
    guides = " and ".join(file_link(code(path), path) for path in subject.guides)
    first = sorted(subject.recipes, key=lambda recipe: (-recipe.priority, recipe.id))
    return blocks(
        "# Getting started",
        f"The project introduces itself in {guides}." if guides else "",
        "## Build and test",
        _set_up(subject.set_up) or "No manifest or CI file says how.",
        _where_tests_are(subject.project_map.modules),
        "## Where to start reading" if largest else "",
        "Most of the project rests on these:" if central else "",
        bullets(map(_introduced, (central or largest)[:_MOST_HIGHLIGHTS])),
        "## Before your first change",
        bullets(map(_recipe_link, first[:_MOST_HIGHLIGHTS])),
        "Read the [conventions](conventions.md), and run `stillroom guard` before you commit.",
    )


def _where_tests_are(modules: Sequence[Module]) -> str:
    least = max(_MIN_TEST_SHARE * sum(module.test_lines for module in modules), 1)
    apart = [each for each in modules if each.is_test and each.test_lines >= least]
    outermost = [
        module
        for module in apart
        if module.id != ROOT and not any(module.id.startswith(f"{each.id}/") for each in apart)
    ]
    places = [f"in {_links(outermost[:_MOST_HIGHLIGHTS])}"] if outermost else []
    if sum(module.test_lines for module in modules if module.is_product) >= least:
        places.append("with the code that they test")
    return f"The tests are {', and '.join(places)}." if places else ""


def _set_up(recipes: Sequence[Recipe]) -> str:
    paths = dict.fromkeys(source.path for recipe in recipes for source in recipe.sources)
    lines = [line for recipe in recipes for line in recipe.do.splitlines()]
    return blocks(
        bullets(text(line.removeprefix("- ")) for line in lines if line.startswith("- ")),
        " ".join(text(line) for line in lines if not line.startswith("- ")),
        f"From {', '.join(file_link(code(path), path) for path in paths)}." if paths else "",
    )


def _architecture(subject: Subject) -> str:
    modules = {module.id: module for module in subject.product}
    if not modules:
        return blocks("# Architecture", "There is no code to draw yet.")
    links = [
        link
        for link in subject.project_map.links
        if not link.is_loose and {link.source, link.target} <= modules.keys()
    ]
    layers = sorted({module.layer for module in modules.values()}, reverse=True)
    by_grouping = subject.project_map.folder_cycles
    cycles = [
        _cycle([modules[each] for each in cycle if each in modules], cycle in by_grouping)
        for cycle in subject.project_map.cycles
        if len(modules.keys() & cycle) > 1
    ]
    left_out = len(modules) - diagram.MAX_MODULES
    return blocks(
        "# Architecture",
        "An arrow leads to what a module imports, and a dotted one closes a cycle. Arrows that "
        "others imply are left out"
        + (f", and so are {left_out} small modules." if left_out > 0 else "."),
        diagram.flowchart(subject.product, links),
        "## Layers",
        "Types and lazy imports aside, a module uses only its own layer and lower ones.",
        table(
            ("Layer", "Modules"),
            ((str(n), _links(m for m in modules.values() if m.layer == n)) for n in layers),
        ),
        "## Cycles",
        bullets(cycles) or "There are none.",
    )


def _cycle(modules: Sequence[Module], is_by_grouping: bool) -> str:
    note = ", though none of their files do" if is_by_grouping else ""
    return f"These depend on each other{note}: {_links(modules)}"


def _modules(subject: Subject) -> str:
    modules = subject.project_map.modules
    others = [module for module in modules if module.lines and module not in subject.product]
    return blocks(
        "# Modules",
        *(_module(module, subject) for module in subject.product),
        "" if modules else "There is no code yet.",
        "## Tests, examples and tools" if others else "",
        bullets(map(_introduced, others)),
    )


def _module(module: Module, subject: Subject) -> str:
    product = {each.id: each for each in subject.product}
    links = subject.project_map.links
    uses = {link.target for link in links if link.source == module.id and not link.is_loose}
    loose = {link.target for link in links if link.source == module.id and link.is_loose}
    used_by = {link.source for link in links if link.target == module.id and not link.is_loose}
    # Of namesakes, the most used stands.
    symbols = sorted({symbol.name: symbol.path for symbol in reversed(module.symbols)}.items())
    size = _rounded(module.code_lines or module.lines)
    facts = {
        "Code": f"{file_link(code(module.id), module.id)}, about {size} lines",
        "Main names": ", ".join(file_link(code(name), path) for name, path in symbols),
        "Uses": ", ".join(code(each.name) for each in product.values() if each.id in uses),
        "Uses only for types, lazily or indirectly": ", ".join(
            code(each.name) for each in product.values() if each.id in loose
        ),
        "Used by": ", ".join(code(each.name) for each in product.values() if each.id in used_by),
        "Conventions": "; ".join(
            _recipe_link(r) for r in subject.recipes if r.id in module.recipes
        ),
    }
    return blocks(
        f"## {text(module.name)}",
        text(module.description),
        bullets(f"{label}: {value}" for label, value in facts.items() if value),
    )


def _conventions(subject: Subject) -> str:
    parts = ["# Conventions"]
    recipes = sorted(subject.recipes, key=lambda recipe: (-recipe.priority, recipe.id))
    for kind, heading in _KIND_HEADINGS.items():
        if of_kind := [recipe for recipe in recipes if recipe.kind == kind]:
            parts += [f"## {heading}", *map(_convention, of_kind)]
    if not recipes:
        parts.append("None has been accepted yet. `stillroom scan` finds the first.")
    return blocks(*parts)


def _convention(recipe: Recipe) -> str:
    facts = {
        "In": ", ".join(map(code, recipe.applies_to)),
        "When": text(recipe.when),
        "Do": _advice(recipe.do),
        "Don't": _advice(recipe.dont),
        "Guard": "checks it" if recipe.checks else "",
    }
    return blocks(
        f"### {_recipe_link(recipe)}",
        bullets(
            f"{label}: {value}".replace(" \n", "\n") for label, value in facts.items() if value
        ),
    )


def _advice(words: str) -> str:
    """A list, such as that of the commands, stays one."""
    lines = words.strip().splitlines()
    if len(lines) > 1 and all(line.startswith("- ") for line in lines):
        return "".join(f"\n  - {text(line.removeprefix('- '))}" for line in lines)
    return text(words)


def _introduced(module: Module) -> str:
    return _links([module]) + (f": {text(module.description)}" if module.description else "")


def _links(modules: Iterable[Module]) -> str:
    return ", ".join(file_link(code(module.name), module.id) for module in modules)


def _recipe_link(recipe: Recipe) -> str:
    return file_link(text(recipe.title), recipe.path)


def _rounded(count: int) -> str:
    """To one digit, or two from ten thousand on."""
    digits = 2 if count >= 10_000 else 1
    return f"{round(count, digits - len(str(count))):,}"

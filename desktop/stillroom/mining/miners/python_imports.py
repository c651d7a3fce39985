"""Python's own choices about imports: relative or absolute, submodules, `__future__`."""

from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus, group_by
from stillroom.mining.roles import folder_pattern
from stillroom.source.screening import is_test


def propose(corpus: Corpus) -> Iterator[Candidate]:
    if corpus.language != "python":
        return
    yield _future_annotations()
    for folder in _packages(corpus):
        yield from _own_imports(corpus, folder)
    yield from _submodules(corpus)


def _packages(corpus: Corpus) -> list[str]:
    """The folders of the outermost packages, outside tests."""
    return [
        path.rpartition("/")[0]
        for path, module in corpus.module_paths.items()
        if module.endswith("/__init__") and module.count("/") == 1
        if path not in corpus.side_folders and not _is_mostly_tests(corpus, path.rpartition("/")[0])
    ]


def _is_mostly_tests(corpus: Corpus, folder: str) -> bool:
    paths = [path for path in corpus.readings if path.startswith(f"{folder}/")]
    return sum(map(is_test, paths)) > 0.6 * len(paths)


def _future_annotations() -> Candidate:
    statement = "from __future__ import annotations"
    return Candidate(
        key="import:__future__.annotations",
        noun="files with annotations",
        interest=0.75,
        is_preference=True,
        enforced_by=("isort from __future__ import annotations",),
        title=f"Start annotated modules with {statement}",
        when="Writing a module that has type annotations",
        do=f"Make `{statement}` its first import.",
        dont="Leave it out, or put forward references in quotation marks instead.",
        why="Annotations are then not evaluated on import, so they can name what is defined later "
        "or imported only for type checking.",
        check={
            "each": "file",
            "where": {"annotated": True},
            "require": {"imports": "__future__.annotations"},
            "passes": f"{statement}\nlimit: int = 1",
            "fails": "limit: int = 1",
        },
    )


def _own_imports(corpus: Corpus, folder: str) -> Iterator[Candidate]:
    """Three rival styles, of which the code can bear out one at most."""
    package = folder.rpartition("/")[2]
    specifiers = [
        fact["specifier"]
        for path, fact in corpus.each("import")
        if path.startswith(f"{folder}/") and fact["module"].partition(".")[0] == package
    ]
    relative = sum(specifier.startswith(".") for specifier in specifiers)
    near, absolute = "from .module import name", f"from {package}.module import name"
    if relative > len(specifiers) * 0.8:
        title, do = "Use relative imports", f"Write `{near}`."
        dont, why = f"Write `{absolute}`.", "The package's own imports stand out from the rest."
        require, passes, fails, interest = {"relative": True}, near, absolute, 0.9
    elif relative < len(specifiers) * 0.1:
        title, do = "Use absolute imports", f"Write `{absolute}`."
        dont, why = f"Write `{near}`.", "An import reads the same in every file that has it."
        require, passes, fails, interest = {"relative": False}, absolute, near, 0.7
    else:
        yield _no_parent_imports(folder, package)
        return
    yield Candidate(
        key=f"own-imports:{folder}",
        noun="imports",
        interest=interest,
        title=f"{title} inside {package}",
        when=f"Importing one module of `{package}` from another",
        do=do,
        dont=dont,
        why=why,
        applies_to=(folder_pattern(folder),),
        enforced_by=() if require["relative"] else ("isort ban-relative-imports",),
        check={
            "each": "import",
            "where": {"specifier": [package, f"{package}.*", ".*"]},
            "require": require,
            "passes": passes,
            "fails": fails,
        },
    )


def _no_parent_imports(folder: str, package: str) -> Candidate:
    return Candidate(
        key=f"own-imports:{folder}",
        noun="relative imports",
        interest=0.7,
        title=f"Keep relative imports to one dot inside {package}",
        when=f"Importing from another folder of `{package}`",
        do=f"Write the full name, starting at `{package}`.",
        dont="Climb out of the folder with `from ..`.",
        enforced_by=("ruff TID252",),
        why="A full name is read at a glance, where a row of dots has to be counted.",
        applies_to=(folder_pattern(folder),),
        check={
            "each": "import",
            "where": {"relative": True},
            "require": {"specifier": {"not": "..*"}},
            "passes": "from .module import name",
            "fails": "from ..module import name",
        },
    )


def _submodules(corpus: Corpus) -> Iterator[Candidate]:
    """`from a import b` and then `b.c`, where `from a.b import c` would work too."""
    modules = {fact["module"] for _, fact in corpus.each("import")}
    modules |= {
        path.removesuffix("/__init__").replace("/", ".") for path in corpus.module_paths.values()
    }
    members = (site for site in corpus.each("import") if "name" in site.fact)
    for target, sites in group_by(members, lambda site: [site.fact["target"]]).items():
        if len(sites) < MIN_SITES or target not in modules or target.startswith("."):
            continue
        parent, _, name = target.rpartition(".")
        statement = f"from {parent} import {name}"
        if corpus.defined("function", name) and not corpus.having("import", "module", target):
            # The package may export a function under its module's name.
            continue
        yield Candidate(
            key=f"member:{target}",
            noun="imports",
            interest=0.55,
            title=f"Import {name} from {parent}, not the names inside it",
            when=f"Using `{target}`",
            do=f"Write `{statement}`, and reach its names through `{name}.`",
            dont=f"Import names from `{target}`.",
            why="The prefix shows where each name comes from.",
            check={
                "each": "import",
                "where": {"module": [parent, target], "target": [target, f"{target}.*"]},
                "require": {"target": target},
                "passes": statement,
                "fails": f"from {target} import something",
            },
        )

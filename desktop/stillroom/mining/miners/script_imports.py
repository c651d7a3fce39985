"""JavaScript's and TypeScript's own choices about imports."""

from collections.abc import Iterator
from typing import Any

from stillroom.mining.candidate import Candidate, commonest
from stillroom.mining.corpus import Corpus
from stillroom.mining.customs import NODE_MODULES

_SUFFIXES = ["*.js", "*.jsx", "*.mjs", "*.cjs", "*.ts", "*.tsx"]
_ASSET = r"\.(json|css|scss|less|svg|png|jpe?g|gif|webp|vue|svelte|html|md|wasm|node)(\?.*)?$"
_ROOT_ALIASES = ("@/", "~/", "#/")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    if corpus.language not in ("javascript", "typescript"):
        return
    yield from _extensions(corpus)
    yield from _node_prefix()
    yield from _root_alias(corpus)
    if corpus.language == "javascript":
        yield from _module_system()


def _check(passes: str, fails: str, **clauses: Any) -> dict[str, Any]:
    """A check on imports, whose examples import these two specifiers."""
    examples = {"passes": passes, "fails": fails}
    return {
        "each": "import",
        **clauses,
        **{key: f'import {{ name }} from "{specifier}";' for key, specifier in examples.items()},
    }


def _extensions(corpus: Corpus) -> Iterator[Candidate]:
    scope = {"where": {"relative": True}, "unless": {"specifier": {"matches": _ASSET}}}
    endings = [
        f"*.{fact['specifier'].rpartition('.')[2]}"
        for _, fact in corpus.each("import")
        if "relative" in fact
    ]
    used = [ending for ending in endings if ending in _SUFFIXES]
    suffix = commonest(used or _SUFFIXES)[1:]
    yield Candidate(
        key="import:extension",
        noun="relative imports",
        interest=0.95,
        title=f"End relative imports with {suffix}",
        when="Importing another file of the project",
        do=f"Write the extension, as in `./module{suffix}`.",
        dont="Leave the extension out, or import a folder.",
        is_preference=True,
        why="Node's ES modules do not guess extensions.",
        check=_check(
            f"./module{suffix}", "./module", **scope, require={"specifier": sorted({*used, "*.js"})}
        ),
    )
    yield Candidate(
        key="import:extension",
        noun="relative imports",
        interest=0.5,
        title="Leave the extension off relative imports",
        when="Importing another file of the project",
        do="Write `./module`.",
        dont="Write `./module.js` or `./module.ts`.",
        why="The project's tools find the file, so an import outlives a change of extension.",
        check=_check("./module", "./module.js", **scope, require={"specifier": {"not": _SUFFIXES}}),
    )


def _node_prefix() -> Iterator[Candidate]:
    where = {"specifier": ["node:*", *sorted(NODE_MODULES)]}
    yield Candidate(
        key="import:node-prefix",
        noun="imports",
        interest=0.85,
        title="Import Node's own modules with the node: prefix",
        when="Importing a module that is built into Node",
        do="Write `node:fs`.",
        dont="Write `fs`.",
        is_preference=True,
        enforced_by=("eslint prefer-node-protocol", "eslint useNodejsImportProtocol"),
        why="The prefix cannot be mistaken for a package of the same name.",
        check=_check("node:fs", "fs", where=where, require={"specifier": "node:*"}),
    )
    yield Candidate(
        key="import:node-prefix",
        noun="imports",
        interest=0.45,
        title="Import Node's own modules without the node: prefix",
        when="Importing a module that is built into Node",
        do="Write `fs`.",
        dont="Write `node:fs`.",
        why="One spelling keeps imports easy to search and to mock.",
        check=_check("fs", "node:fs", where=where, require={"specifier": {"not": "node:*"}}),
    )


def _root_alias(corpus: Corpus) -> Iterator[Candidate]:
    prefixes = {fact["specifier"][:2] for _, fact in corpus.each("import")}
    for prefix in sorted(prefixes.intersection(_ROOT_ALIASES)):
        yield Candidate(
            key="import:root-alias",
            noun="imports",
            interest=0.9,
            title=f"Import from other folders through {prefix}",
            when="Importing a file from outside the current folder",
            do=f"Start the path with `{prefix}`.",
            dont="Climb out of the folder with `../`.",
            is_preference=True,
            why="Such an import stays right when the file moves.",
            check=_check(
                f"{prefix}lib/module",
                "../lib/module",
                where={"specifier": [f"{prefix}*", "../*"]},
                require={"specifier": f"{prefix}*"},
            ),
        )


def _module_system() -> Iterator[Candidate]:
    forms = {True: 'const path = require("path");', False: 'import path from "path";'}
    for commonjs, ours, theirs in ((True, "require", "import"), (False, "import", "require")):
        yield Candidate(
            key="import:module-system",
            noun="imports",
            interest=0.75 if commonjs else 0.45,
            title=f"Load modules with {ours}, not {theirs}",
            when="Loading a module",
            do=f"Write `{forms[commonjs]}`",
            dont=f"Use `{theirs}`.",
            is_preference=True,
            why=f"The project is written as {'CommonJS' if commonjs else 'ES'} modules.",
            check={
                "each": "import",
                "where": {"dynamic": False},
                "require": {"commonjs": commonjs},
                "passes": forms[commonjs],
                "fails": forms[not commonjs],
            },
        )

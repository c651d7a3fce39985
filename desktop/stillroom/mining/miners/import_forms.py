"""How one module or name is imported: whole or by member, and under which alias."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from stillroom.mining import customs
from stillroom.mining.candidate import MIN_SITES, Candidate, commonest
from stillroom.mining.corpus import Corpus, Occurrence, group_by
from stillroom.mining.names import last_name
from stillroom.mining.snippets import SNIPPETS

_VERSION = re.compile(r"v\d+")
_ONE_NAME = "One name for it everywhere keeps the code easy to read and to search."


def propose(corpus: Corpus) -> Iterator[Candidate]:
    if corpus.language not in ("python", "javascript", "typescript", "go"):
        return
    binding = [
        site
        for site in corpus.each("import")
        if site.fact["form"] in ("module", "member") and "commonjs" not in site.fact
    ]
    field = _module_field(corpus)
    for module, sites in group_by(binding, lambda site: [site.fact[field]]).items():
        if len(sites) >= MIN_SITES and not module.startswith("."):
            yield from _forms_of_module(corpus, module, sites)
    members = [site for site in binding if "name" in site.fact]
    # `import x as x` only marks a name as public.
    renamed = [site for site in members if site.fact.get("alias") not in (None, site.fact["name"])]
    for sites in group_by(renamed, lambda site: [site.fact["target"]]).values():
        if len(sites) >= MIN_SITES and not sites[0].fact["module"].startswith("."):
            yield _renamed_member(corpus, sites)


def _module_field(corpus: Corpus) -> str:
    """Python's `from . import x` has no other form, so it says nothing about its package."""
    return "specifier" if corpus.language == "python" else "module"


def _forms_of_module(corpus: Corpus, module: str, sites: list[Occurrence]) -> Iterator[Candidate]:
    whole = [site.fact.get("alias", "") for site in sites if site.fact["form"] == "module"]
    names = Counter(site.fact["name"] for site in sites if "name" in site.fact)
    member = names.most_common(1)[0][0] if names else "something"
    if len(whole) >= MIN_SITES:
        if alias := commonest(whole):
            yield _whole(corpus, module, alias, member)
        elif corpus.language == "python" and _is_news_whole(corpus, module):
            yield _whole(corpus, module, "", member)
    if corpus.language == "python" and names and module in ("datetime", *customs.USUALLY_WHOLE):
        yield _by_member(corpus, module, member)


def _is_news_whole(corpus: Corpus, module: str) -> bool:
    is_own = corpus.is_own(module) and module not in customs.USUALLY_WHOLE
    return is_own or module in ("datetime", *customs.USUALLY_BY_MEMBER)


def _whole(corpus: Corpus, module: str, alias: str, member: str) -> Candidate:
    write = SNIPPETS[corpus.language]
    passes, fails = write.import_module(module, alias), write.import_member(module, member)
    where: dict[str, Any] = {_module_field(corpus): module}
    do = f"Write `{passes}`, and reach its names through `{alias or module}.`"
    dont = f"Import names from `{module}`" + (", or give it another name." if alias else ".")
    title = f"Import {module} as {alias}" if alias else f"Import {module} as a module"
    if corpus.language == "go":
        title = f"Import {_tail_of(module)} as {alias}"
        where["form"] = "module"
        fails = write.import_module(module)
        do, dont = f"Write `{passes}`.", "Import it under its own name or another alias."
    elif corpus.language != "python":
        where |= {"form": ["module", "member", "default"], "type_only": False, "dynamic": False}
        title = f"Import {module} as the namespace {alias}"
        if corpus.is_own(module):
            title = f"Import {_tail_of(module)} as the namespace {alias}"
            do = f"Import it with `import * as {alias}`, and reach its names through `{alias}.`"
    # How tests import the project says nothing of how its own modules do.
    sites = corpus.having("import", _module_field(corpus), module)
    is_for_tests = corpus.is_own(module) and sum(map(corpus.is_product, sites)) < MIN_SITES
    if is_for_tests:
        title = f"In tests, i{title[1:]}"
    return Candidate(
        key=f"import:{module}",
        noun="imports",
        interest=0.4 if alias in customs.USUAL_ALIASES else 0.9 if alias else 0.7,
        title=title,
        when=f"Using `{module}`",
        do=do,
        dont=dont,
        is_preference=True,
        why=_ONE_NAME if alias else "The prefix shows where each name comes from.",
        check={
            "each": "import",
            "tests": "only" if is_for_tests else "include",
            "where": where,
            "require": {"form": "module", **({"alias": alias} if alias else {})},
            "message": _own_message(corpus, module, f"{title}. {do}"),
            "passes": passes,
            "fails": fails,
        },
    )


def _tail_of(module: str) -> str:
    """The last two names of a path, without a Go module's major version."""
    return "/".join([name for name in module.split("/") if not _VERSION.fullmatch(name)][-2:])


def _own_message(corpus: Corpus, module: str, message: str) -> str | None:
    """Keeps Guard from quoting an example whose path is not how the project would write it."""
    return message if corpus.is_own(module) else None


def _by_member(corpus: Corpus, module: str, member: str) -> Candidate:
    write = SNIPPETS[corpus.language]
    passes, fails = write.import_member(module, member), write.import_module(module)
    return Candidate(
        key=f"import:{module}",
        noun="imports",
        interest=0.6,
        title=f"Import names from {module}, not the module",
        when=f"Using `{module}`",
        do=f"Import the names that you need, as in `{passes}`.",
        dont=f"Write `{fails}`.",
        why="With one form, a name means the same in every file, and code can move between them.",
        check={
            "each": "import",
            "where": {_module_field(corpus): module},
            "require": {"form": "member"},
            "passes": passes,
            "fails": fails,
        },
    )


def _renamed_member(corpus: Corpus, sites: list[Occurrence]) -> Candidate:
    write = SNIPPETS[corpus.language]
    module, target = sites[0].fact["module"], sites[0].fact["target"]
    name, alias = last_name(target), commonest(site.fact["alias"] for site in sites)
    return Candidate(
        key=f"member:{target}",
        noun="imports",
        interest=0.8,
        title=f"Import {name} from {module} as {alias}",
        when=f"Using `{name}` from `{module}`",
        do=f"Import it as `{alias}`.",
        dont="Import it under its own name or another alias.",
        why=_ONE_NAME,
        check={
            "each": "import",
            "where": {"target": target},
            "require": {"alias": alias},
            "message": _own_message(corpus, module, f"Import `{name}` as `{alias}`."),
            "passes": write.import_member(module, name, alias),
            "fails": write.import_member(module, name),
        },
    )

"""A module of the project that is imported in place of the library that it wraps."""

from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SITES, Candidate, commonest, listed, quoted
from stillroom.mining.catalogue import catalogue
from stillroom.mining.corpus import Corpus, Occurrence, files_of, group_by
from stillroom.mining.names import library_of, parts_of, prefixes_of, words_of
from stillroom.mining.roles import escaped
from stillroom.mining.snippets import SNIPPETS
from stillroom.source.facts import Fact
from stillroom.source.languages import language_of

_MAX_RAW_PER_USE = 4
_MAX_LIBRARIES = 6
# A larger package is a part of the product, not a wrapper.
_MAX_FILES = 12
_PACKAGE_FILES = ("__init__", "index", "mod")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    field = "target" if corpus.language in ("python", "rust", "java", "kotlin") else "module"
    imports = [site for site in corpus.product("import") if "type_only" not in site.fact]
    foreign = [site for site in imports if not corpus.is_own(site.fact["module"])]
    by_file = group_by(foreign, lambda site: [site.path])
    for home, uses in _own_imports(corpus, imports).items():
        files = corpus.files_in(home)
        if len(files_of(uses)) < MIN_SITES or len(files) > _MAX_FILES:
            continue
        inside = [site for path in files for site in by_file.get(path, ())]
        wrapped = {name for _, fact in inside if (name := _wrapped(corpus, home, fact))}
        libraries = [name for name in sorted(wrapped) if _is_kept_in(foreign, name, home, uses)]
        if 0 < len(libraries) <= _MAX_LIBRARIES:
            yield _candidate(corpus, field, home, uses, libraries)


def _own_imports(corpus: Corpus, imports: list[Occurrence]) -> dict[str, list[Occurrence]]:
    """By the file or package that they lead to, from outside it."""

    def homes(site: Occurrence) -> Iterator[str]:
        targets = corpus.targets_of(site)
        if len(targets) == 1:
            folder, _, name = targets[0].rpartition("/")
            is_package = name.partition(".")[0] in _PACKAGE_FILES and language_of(name)
            home = folder if is_package else targets[0]
            if home and not _is_in(site.path, home):
                yield home

    return group_by(imports, homes)


def _is_in(path: str, home: str) -> bool:
    return path == home or path.startswith(f"{home}/")


def _name_of(home: str) -> str:
    return home.rpartition("/")[2].partition(".")[0]


def _wrapped(corpus: Corpus, home: str, fact: Fact) -> str:
    """The library of an import, if the module that has the import is named as its wrapper."""
    words = words_of(_name_of(home))
    for api in catalogue(corpus.language).raw:
        known = set(api.modules).intersection(prefixes_of(fact["target"]))
        if known and words and words[-1] in api.words:
            return min(known)
    module = str(fact["module"])
    return module if words and words == words_of(parts_of(module)[-1]) and _is_codec(words) else ""


def _is_codec(words: list[str]) -> bool:
    """Elsewhere a shared name is often chance, as with `types` or `signal`."""
    return words[0] in ("json", "yaml", "toml", "xml", "uuid", "redis", "log", "errors", "assert")


def _is_kept_in(foreign: list[Occurrence], library: str, home: str, uses: list[Occurrence]) -> bool:
    elsewhere = [
        site
        for site in foreign
        if site.fact["target"].startswith(library) and not _is_in(site.path, home)
    ]
    return len(files_of(elsewhere)) <= _MAX_RAW_PER_USE * len(files_of(uses))


def _candidate(
    corpus: Corpus, field: str, home: str, uses: list[Occurrence], libraries: list[str]
) -> Candidate:
    write = SNIPPETS[corpus.language]
    separator = {"python": ".", "java": ".", "kotlin": ".", "rust": "::"}.get(corpus.language, "/")
    name = _name_of(home)
    own = sorted({_up_to(fact[field], name) for _, fact in uses})
    usual = commonest(_up_to(fact[field], name) for _, fact in uses)
    ours, theirs = ([p for m in ms for p in (m, f"{m}{separator}*")] for ms in (own, libraries))
    shown = home if separator == "/" else usual
    advice = f"Import `{shown}`."
    return Candidate(
        key=f"wrapper-module:{home}",
        noun="imports",
        interest=1.0,
        title=f"Go through {shown}, not {listed(libraries[:2], 'or')} directly",
        when=f"About to use {quoted(libraries, 'or')}",
        do=advice,
        dont=f"Import {quoted(libraries, 'or')} anywhere but in `{home}`.",
        why=f"`{home}` wraps the library, and a direct use misses whatever it sets up or adds.",
        asks=f"{home} {library_of(libraries[0])}",
        is_preference=True,
        check={
            "each": "import",
            "tests": "skip",
            "paths": [f"!/{escaped(home)}"],
            "where": {field: [*ours, *theirs], "type_only": False},
            "require": {field: ours},
            "message": f"Only `{home}` uses this library directly. {advice}",
            "passes": write.import_module(usual),
            "fails": write.import_module(libraries[0]),
        },
    )


def _up_to(imported: str, name: str) -> str:
    """`app.http` of `app.http.get`."""
    return next((each for each in prefixes_of(imported) if parts_of(each)[-1] == name), imported)

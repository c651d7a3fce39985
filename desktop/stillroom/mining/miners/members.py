"""What all the classes of a family define, or all the files of a folder."""

from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, listed, quoted
from stillroom.mining.corpus import Corpus, Occurrence, group_by
from stillroom.mining.customs import PLAIN_MEMBERS
from stillroom.mining.families import Family, class_families, marked_families
from stillroom.mining.roles import escaped
from stillroom.mining.snippets import SNIPPETS
from stillroom.source.languages import suffix_of

_MAX_MEMBERS = 3
_MIN_FILES_IN_FOLDER = 6
_PACKAGE_FILES = ["__init__.*", "index.*", "mod.rs", "doc.go"]
# Where the compiler lets a subclass lack what its base or interface asks for.
_UNCHECKED = ("python", "javascript")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    for family in (*marked_families(corpus, "class"), *class_families(corpus)):
        members = [site for site in family.members if corpus.is_product(site)]
        shared = [n for n in _shared(members, "members") if not _is_forced(corpus, family, n)]
        if shared:
            yield _for_classes(corpus, family, shared[:_MAX_MEMBERS])
    files = [site for site in corpus.product("file") if "defines" in site.fact]
    for (folder, suffix), sites in group_by(files, lambda site: [_place(site.path)]).items():
        if folder and len(sites) >= _MIN_FILES_IN_FOLDER and (shared := _shared(sites, "defines")):
            yield _for_files(corpus, folder, suffix, shared[:_MAX_MEMBERS])


def _place(path: str) -> tuple[str, str]:
    return path.rpartition("/")[0], suffix_of(path)


def _shared(sites: list[Occurrence], field: str) -> list[str]:
    counts = Counter(name for _, fact in sites for name in dict.fromkeys(fact.get(field, ())))
    least = max(MIN_SITES, MIN_SHARE * len(sites))
    return [
        name for name, count in counts.most_common() if count >= least and name not in PLAIN_MEMBERS
    ]


def _is_forced(corpus: Corpus, family: Family, name: str) -> bool:
    definitions = corpus.defined("function", name)
    if corpus.language in _UNCHECKED:
        return any("abstract" in "".join(fact.get("decorators", ())) for _, fact in definitions)
    members = filter(corpus.is_product, family.members)
    bases = {base for _, fact in members for base in fact.get("bases", ())}
    known = [fact for base in bases for _, fact in corpus.defined("class", base)]
    if any(name in fact.get("members", ()) for fact in known):
        return True
    if corpus.language == "rust":
        # A trait asks for its methods and types, and only a struct's fields are free.
        return bool(definitions) or name[0].isupper()
    # What a library's base asks for cannot be seen. A Go struct's members are only its data.
    return corpus.language == "go" or not all(corpus.defined("class", base) for base in bases)


def _for_classes(corpus: Corpus, family: Family, names: list[str]) -> Candidate:
    write = SNIPPETS[corpus.language]
    body = "\n".join(write.define_function(name, is_method=True) for name in names)
    return Candidate(
        key=f"members:{family.key}",
        noun="classes",
        interest=family.interest * (0.85 if "bases" in family.where else 0.55),
        title=f"Define {listed(names)} in {family.description}",
        when=f"Adding to the {family.description}",
        do=f"Give it its own {quoted(names)}.",
        dont="Leave that to a base class, or out.",
        why=f"The others define {quoted(names)}, and the code that uses them can count on it.",
        applies_to=family.applies_to,
        asks=f"defines {names[0]}",
        check={
            "each": "class",
            "tests": "skip",
            "where": family.where,
            "require": {"members": names},
            "message": f"Define {quoted(names)}, as the other {family.description} do.",
            "passes": family.example(corpus.language, holding=body),
            "fails": family.example(corpus.language),
        },
    )


def _definition(corpus: Corpus, name: str) -> str:
    write = SNIPPETS[corpus.language]
    if corpus.defined("class", name):
        return write.define_class(name)
    is_function = corpus.defined("function", name)
    return write.define_function(name) if is_function else write.variable.format(name=name)


def _for_files(corpus: Corpus, folder: str, suffix: str, names: list[str]) -> Candidate:
    write = SNIPPETS[corpus.language]
    return Candidate(
        key=f"defines:{folder}",
        noun="files",
        interest=0.8,
        title=f"Define {listed(names)} in each file of {folder}/",
        when=f"Adding a file to `{folder}/`",
        do=f"Define {quoted(names)} in it.",
        dont="Put other kinds of code in this folder.",
        why="The files of this folder are used alike, through the same names.",
        applies_to=(f"{escaped(folder)}/*{suffix}",),
        check={
            "each": "file",
            "tests": "skip",
            "where": {"defines": {"matches": "."}, "path": {"not": _PACKAGE_FILES}},
            "require": {"defines": names},
            "message": f"Define {quoted(names)}, as the other files of `{folder}/` do.",
            "passes": "\n".join(_definition(corpus, name) for name in names),
            "fails": write.define_function("example"),
        },
    )

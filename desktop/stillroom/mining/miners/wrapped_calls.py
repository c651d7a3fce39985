"""A function of the project that is called in place of the API or the constructor that it wraps."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, commonest, listed, quoted
from stillroom.mining.catalogue import catalogue
from stillroom.mining.corpus import Corpus, Occurrence, files_of, group_by
from stillroom.mining.customs import MAKING_WORDS, VAGUE_WORDS
from stillroom.mining.names import (
    Name,
    head_of,
    last_name,
    library_of,
    parts_of,
    short_name,
    words_of,
)
from stillroom.mining.roles import escaped
from stillroom.mining.snippets import SNIPPETS
from stillroom.source.facts import Fact

# A function that calls more than this does a job of its own.
_MAX_CALLS = 14
# A method and the one that it hands its work to often share a name.
_MAX_HOMES = 2
_MAX_SPELLINGS = 8
_NAMED = 3
# A raw API that is used this much more than its wrapper is not being replaced.
_MAX_RAW_PER_USE = 4


class _Tie(Enum):
    """What shows that a function stands for a call, with the interest of that."""

    KNOWN_API = 1.0
    SAME_NAME = 0.9
    FACTORY = 0.55


class _Wrapping(NamedTuple):
    name: str
    homes: tuple[str, ...]
    uses: list[Occurrence]
    raw: Fact
    tie: _Tie


def propose(corpus: Corpus) -> Iterator[Candidate]:
    groups: dict[tuple[str, str], list[_Wrapping]] = {}
    for wrapping in _wrappings(corpus):
        raw, uses = wrapping.raw["name"], len(wrapping.uses)
        calls = filter(corpus.is_product, corpus.having("call", "name", raw))
        raw_uses = sum(path not in wrapping.homes for path, _ in calls)
        # A file's wrappers of one library make one card, but for those that are often bypassed.
        is_kept = uses >= MIN_SHARE * (uses + raw_uses) and wrapping.tie is not _Tie.FACTORY
        if raw_uses <= _MAX_RAW_PER_USE * uses:
            subject = raw.removesuffix(last_name(raw)) if is_kept else raw
            groups.setdefault((wrapping.homes[0], subject or raw), []).append(wrapping)
    for wrappings in groups.values():
        if len({id(use.fact) for each in wrappings for use in each.uses}) >= MIN_SITES:
            yield _candidate(corpus, sorted(wrappings, key=lambda each: -len(each.uses)))


def _wrappings(corpus: Corpus) -> Iterator[_Wrapping]:
    bodies = group_by(corpus.product("call"), lambda site: [_place(site, "function")])
    for wrapper in corpus.product("function"):
        fact = wrapper.fact
        if len(fact.get("calls", ())) > _MAX_CALLS or "function" in fact.get("inside", ()):
            continue
        calls = {call.get("name", "?"): call for _, call in bodies.get(_place(wrapper, "name"), ())}
        for raw in calls.values() if "name" in fact else ():
            if tie := _tie(corpus, wrapper, raw):
                homes, uses = _uses(corpus, wrapper)
                if len(files_of(uses)) > 1:
                    yield _Wrapping(fact["name"], homes, uses, raw, tie)


def _place(site: Occurrence, function_field: str) -> tuple[str, str | None, str | None]:
    return site.path, site.fact.get("class"), site.fact.get(function_field)


def _tie(corpus: Corpus, wrapper: Occurrence, raw: Fact) -> _Tie | None:
    name, own_words = raw.get("name", "?"), set(words_of(wrapper.fact["name"]))
    if "(" in name or "?" in name or not own_words:
        return None
    if not corpus.is_outside(name):
        return _Tie.FACTORY if _is_factory(corpus, wrapper, raw) else None
    telling = own_words - VAGUE_WORDS - MAKING_WORDS
    for api in catalogue(corpus.language).raw:
        if api.has_call(name) and _is_named_with(api.words, telling, wrapper.path):
            return _Tie.KNOWN_API
    raw_words = set(words_of(last_name(name))) - VAGUE_WORDS - MAKING_WORDS
    is_namesake = raw_words and raw_words <= own_words and len(telling - raw_words) <= 1
    # Making a library's type is ordinary use of it.
    makes = raw.get("constructs") or (last_name(name)[:1].isupper() and corpus.language != "go")
    is_imported = "written" in raw or head_of(name) in corpus.imported_heads(wrapper.path)
    is_function = "class" not in wrapper.fact or corpus.language in ("java", "csharp")
    return _Tie.SAME_NAME if is_namesake and is_imported and is_function and not makes else None


def _is_named_with(words: list[str], telling: set[str], path: str) -> bool:
    """A name that says nothing, such as `get`, leaves it to the name of its file."""
    if telling:
        return telling.issubset(words)
    return not set(words_of(parts_of(path)[-2])).isdisjoint(words)


def _is_factory(corpus: Corpus, wrapper: Occurrence, raw: Fact) -> bool:
    """`create_engine` for `Engine`. A type's own `new` is just its constructor."""
    made = corpus.defined("class", raw["name"])
    (verb, *words), made_words = words_of(wrapper.fact["name"]), words_of(last_name(raw["name"]))
    is_making = verb in MAKING_WORDS and bool(words) and made_words[-len(words) :] == words
    return is_making and len(made) == 1 and "exported" in made[0].fact


def _uses(corpus: Corpus, wrapper: Occurrence) -> tuple[tuple[str, ...], list[Occurrence]]:
    """The files that define it, and its calls in other files."""
    name, owner = wrapper.fact["name"], wrapper.fact.get("class")
    namesakes = files_of(filter(corpus.is_product, corpus.defined("function", name)))
    is_alone = len(namesakes) <= (_MAX_HOMES if owner else 1)
    homes = (wrapper.path, *sorted(namesakes - {wrapper.path} if is_alone else ()))
    modules = parts_of(wrapper.path)[-3:-1]

    def is_use(path: str, call: Fact) -> bool:
        *qualifiers, _ = parts_of(call["name"])
        if not qualifiers:
            return is_alone and not owner
        if qualifiers[-1] == owner:
            return True
        if corpus.is_own(call["name"]) and "(" not in call["name"]:
            return not owner and (is_alone or qualifiers[-1] in modules)
        # Through a variable, only a name that nothing else has shows what is called.
        is_variable = "written" not in call and qualifiers[0] not in corpus.imported_heads(path)
        return bool(owner) and is_alone and is_variable and len(words_of(name)) > 1

    calls = filter(corpus.is_product, corpus.index("call", "method").get(name, ()))
    return homes, [site for site in calls if site.path not in homes and is_use(*site)]


def _candidate(corpus: Corpus, wrappings: list[_Wrapping]) -> Candidate:
    write = SNIPPETS[corpus.language]
    _, (path, *_), uses, raw, tie = wrappings[0]
    own_names = list(dict.fromkeys(each.name for each in wrappings))
    raw_names = list(dict.fromkeys(each.raw["name"] for each in wrappings))
    homes = {home for each in wrappings for home in each.homes}
    spellings = sorted({fact["name"] for each in wrappings for _, fact in each.uses})
    if len(spellings) > _MAX_SPELLINGS:
        dot = "*" if corpus.language == "rust" else "*."
        spellings = [spelling for name in own_names for spelling in (name, f"{dot}{name}")]
    ours = listed(own_names[:_NAMED], "or")
    theirs = [short_name(name) for name in raw_names[:_NAMED]]
    title = f"Call {ours}, not {listed(theirs, 'or')}"
    if last_name(raw["name"]) == own_names[0]:
        rival = theirs[0] if len(theirs) == 1 else f"those of {library_of(raw['name'])}"
        title = f"Call the project's own {ours}, not {rival}"
    if tie is _Tie.FACTORY:
        # A type is made under its full name elsewhere, and under its bare name at home.
        made = (fact["name"] for _, fact in corpus.index("call", "method")[raw["method"]])
        raw_names = sorted({name for name in made if not corpus.is_outside(name)})
        theirs = [last_name(raw["name"])]
        homes |= files_of(corpus.defined("class", theirs[0]))
        title = f"Create {theirs[0]} with {ours}"
    return Candidate(
        key=f"wrapper:{min(raw_names)}",
        noun="calls",
        interest=tie.value,
        title=title,
        when=f"About to use {quoted(theirs, 'or')}",
        do=f"Call {quoted(own_names, 'or')}, from `{path}`.",
        dont=f"Use {quoted(theirs if tie is _Tie.FACTORY else raw_names, 'or')} directly.",
        why=f"`{own_names[0]}` wraps `{theirs[0]}`, and a direct use misses whatever it adds.",
        asks=f"{path} {library_of(raw['name'])}",
        is_preference=True,
        check={
            "each": "call",
            "tests": "skip",
            "paths": [f"!/{escaped(home)}" for home in sorted(homes)],
            "where": {"name": [*spellings, *raw_names]},
            "require": {"name": {"not": raw_names}},
            "passes": write.call(commonest(Name.of(fact) for _, fact in uses)),
            "fails": write.call(Name.of(raw), {"constructs": raw.get("constructs")}),
        },
    )

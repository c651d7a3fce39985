"""Keywords, option keys or struct fields that calls always pass, though they need not."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from stillroom.mining.callees import Callee, callees
from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate, commonest, listed, quoted
from stillroom.mining.corpus import Corpus, Occurrence
from stillroom.mining.customs import DATA_OPTIONS, LABEL_OPTIONS, POLICY_OPTIONS
from stillroom.mining.names import last_name
from stillroom.mining.signatures import find_parameter
from stillroom.mining.snippets import SNIPPETS
from stillroom.source.facts import Fact

_MAX_KEYWORDS = 3
# Options that may merely be the callee's data must be this widespread to count as a habit.
_MIN_FILES_FOR_DATA = 8
_MIN_FILES_FOR_EXTRAS = 4
_SWITCHES = ("True", "False", "true", "false")
# A Rust literal has to name every field, and a selector's parts are the method's name.
_FORCED = ("rust", "objc")
_WITH_LABELS = ("swift", "kotlin", "dart", "csharp")
_WITH_OPTION_OBJECTS = ("javascript", "typescript")
_LINTS = {
    "stacklevel": "ruff B028",
    "strict": "ruff B905",
    "check": "ruff PLW1510",
    "encoding": "ruff PLW1514",
    "alt": "eslint alt-text",
}


def propose(corpus: Corpus) -> Iterator[Candidate]:
    if corpus.language not in _FORCED:
        with_keywords = (site for site in corpus.each("call") if "keywords" in site.fact)
        for callee in callees(corpus, with_keywords):
            yield from _for_callee(corpus, callee)


def _for_callee(corpus: Corpus, callee: Callee) -> Iterator[Candidate]:
    field, identity, _ = callee
    is_bare = corpus.language == "go" and "." not in identity
    if is_bare and len(corpus.defined("class", identity)) > 1:
        # Packages each have a type of this name, and a check could not tell them apart.
        return
    calls = corpus.having("call", field, *callee.where[field])
    # What tests pass is mostly their data, so only a policy is learned from them, and they
    # are not held to what the product passes.
    calls = [site for site in calls if site.path not in corpus.side_folders]
    product = list(filter(corpus.is_product, calls))
    from_tests = len(product) < MIN_SITES
    sites = calls if from_tests else product
    interests = _habits(corpus, sites, from_tests=from_tests)
    if interests:
        keys = sorted(interests, key=lambda key: -interests[key])[:_MAX_KEYWORDS]
        following = [site for site in sites if set(keys) <= set(site.fact.get("keywords", ()))]
        if following:
            interest = interests[keys[0]] * (0.7 if from_tests else 1)
            candidate = _candidate(corpus, callee, keys, following, interest)
            tests = "include" if from_tests else "skip"
            yield replace(candidate, check={**candidate.check, "tests": tests})


def _habits(corpus: Corpus, sites: list[Occurrence], *, from_tests: bool) -> dict[str, float]:
    """The keywords that are worth a card, with the interest of each."""
    certain = [fact for _, fact in sites if "keywords" not in fact.get("hidden", ())]
    seen = Counter(key for fact in certain for key in set(fact.get("keywords", ())))
    counts = Counter(key for _, fact in sites for key in dict.fromkeys(fact.get("keywords", ())))
    interests = {
        key: interest
        for key, count in counts.most_common()
        if count >= max(MIN_SITES, (len(certain) - seen[key]) / 2)
        and (not from_tests or key in POLICY_OPTIONS)
        and (interest := _interest(corpus, key, sites, len(counts)))
    }
    always = [key for key in interests if _is_always_passed(corpus, key, counts[key], certain)]
    # A policy that most calls set may still be the rule in one folder.
    mostly = [key for key in interests if key.lower() in POLICY_OPTIONS][:1]
    return {key: interests[key] for key in always or mostly}


def _interest(corpus: Corpus, key: str, sites: list[Occurrence], all_keys: int) -> float:
    """Nothing for a keyword that the callee forces, or that is probably just its data."""
    facts = [fact for _, fact in sites if key in fact.get("keywords", ())]
    parameter = find_parameter(corpus, facts[0]["name"], key)
    is_optional = parameter and parameter.is_optional
    # Where labels and names are checked, only a known default shows that it could be left out.
    if is_optional is False or (not is_optional and corpus.language in _WITH_LABELS):
        return 0
    # Where options come after the real arguments, they are extras.
    before = 1 if corpus.language in _WITH_OPTION_OBJECTS else 0
    is_extra = commonest(fact.get("arguments", 0) for fact in facts) > before
    if _switch(key, facts) or key.lower() in POLICY_OPTIONS:
        return 0.95
    files = len({path for path, _ in sites})
    if key in DATA_OPTIONS:
        return 0
    if key in LABEL_OPTIONS and "element" in facts[0] and facts[0]["name"].islower():
        return 0.9
    if is_extra or is_optional:
        return 0.9 if key in LABEL_OPTIONS else 0.55 if files >= _MIN_FILES_FOR_EXTRAS else 0
    # Go lets any field be left out, so a few that are always set among many are a habit.
    is_few_of_many = files >= _MIN_FILES_FOR_DATA and all_keys > 2 * _MAX_KEYWORDS
    return 0.55 if corpus.language == "go" and is_few_of_many else 0


def _is_always_passed(corpus: Corpus, key: str, by_keyword: int, certain: list[Fact]) -> bool:
    others = [fact for fact in certain if key not in fact.get("keywords", ())]
    if others and (position := _position(corpus, others[0]["name"], key)):
        others = [fact for fact in others if fact.get("arguments", 0) < position]
    return by_keyword >= MIN_SHARE * (by_keyword + len(others))


def _position(corpus: Corpus, callee: str, key: str) -> int:
    parameter = find_parameter(corpus, callee, key)
    return parameter.position if parameter else 0


def _value(key: str, fact: Fact) -> str:
    prefix = f"{key}="
    return next((v[len(prefix) :] for v in fact.get("values", ()) if v.startswith(prefix)), "")


def _switch(key: str, facts: list[Fact]) -> str:
    """The truth value that every call gives the keyword, if there is one."""
    values = {_value(key, fact) for fact in facts}
    return values.pop() if len(values) == 1 and values <= set(_SWITCHES) else ""


def _candidate(
    corpus: Corpus, callee: Callee, keys: list[str], sites: list[Occurrence], interest: float
) -> Candidate:
    write, following = SNIPPETS[corpus.language], [fact for _, fact in sites]
    usual = callee._replace(sites=sites)
    name, shown, model = usual.name, usual.shown, following[0]

    switches = {key: value for key in keys if (value := _switch(key, following))}
    require: dict[str, Any] = {}
    if plain := [key for key in keys if key not in switches]:
        require["keywords"] = plain
    if switches:
        require["values"] = [f"{key}={value}" for key, value in switches.items()]
    model = {**model, "arguments": min(fact.get("arguments", 0) for fact in following)}
    model.pop("text", None)
    if corpus.language in _WITH_OPTION_OBJECTS and model["arguments"] > 1:
        # A call that stops before the options lacks them, whatever its last argument holds.
        require["arguments"] = {"min": model["arguments"]}

    positions = [_position(corpus, name.resolved, key) for key in keys]
    if all(positions):
        model["arguments"] = min(model["arguments"], max(positions) - 1)

    terms = [write.option.format(key=k, value=switches[k]) if k in switches else k for k in keys]
    options = {key: switches.get(key) or _sample(corpus, key, model) for key in keys}
    is_library = corpus.is_outside(name.resolved)
    verb, to = ("Set", "on") if corpus.language == "go" else ("Pass", "to")
    return Candidate(
        key=f"keywords:{callee.identity}",
        noun="literals" if corpus.language == "go" else "calls",
        interest=interest * (0.8 if callee.field == "method" else 1),
        title=f"{verb} {listed(terms)} {to} {shown}",
        when=f"{'Creating' if last_name(shown)[0].isupper() else 'Calling'} `{shown}`",
        do=f"{verb} {quoted(terms)}.",
        dont=f"Leave {'it' if len(keys) == 1 else 'them'} to the default.",
        why=f"The project does not rely on the default of {quoted(terms)} for `{shown}`.",
        enforced_by=tuple(_LINTS[key] for key in keys if key in _LINTS and is_library),
        check={
            "each": "call",
            "where": callee.where,
            "unless": {"arguments": {"min": max(positions)}} if all(positions) else None,
            "require": require,
            "passes": write.call(name, model, options),
            "fails": write.call(name, model),
        },
    )


def _sample(corpus: Corpus, key: str, model: Fact) -> str:
    """A value for an example: a real number, or else a placeholder."""
    value = _value(key, model)
    return value if value.isdecimal() else "..." if corpus.language == "python" else "value"

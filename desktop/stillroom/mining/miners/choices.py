"""One library, API or syntax that is chosen over its usual rivals, and practices that are kept."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from stillroom.checks.matching import wildcards
from stillroom.mining.candidate import MIN_SITES, Candidate, listed
from stillroom.mining.catalogue import Choice, catalogue
from stillroom.mining.corpus import Corpus
from stillroom.mining.names import Name
from stillroom.mining.snippets import SNIPPETS

# What follows a module's name in the names of what is inside it.
_INSIDE = {"rust": "::", "go": "/", "dart": "/", "javascript": "/", "typescript": "/", "objc": "/"}
_COMMON = 0.6


class _Way(NamedTuple):
    """`require` is what a site of this way meets."""

    label: str
    require: Mapping[str, Any]
    example: str


def propose(corpus: Corpus) -> Iterator[Candidate]:
    known = catalogue(corpus.language)
    for practice in known.practices:
        yield Candidate(**{**practice, "enforced_by": tuple(practice.get("enforced_by", ()))})
    for choice in known.choices:
        sites, ways = ways_of(corpus.language, choice)
        counts = {way.label: _count(corpus, sites["each"], way) for way in ways}
        ways.sort(key=lambda way: (-counts[way.label], way.label not in choice.usual))
        for way in ways:
            # A library's own repository has not chosen it.
            is_itself = any(map(corpus.is_own, choice.imports.get(way.label, ())))
            if counts[way.label] >= MIN_SITES and not is_itself:
                yield _candidate(choice, sites, way, [each for each in ways if each is not way])


def _count(corpus: Corpus, each: str, way: _Way) -> int:
    """Roughly how many sites take the way. Only the evaluator can count those of a syntax."""
    [(field, names)] = way.require.items()
    return MIN_SITES if each == "node" else len(corpus.having(each, field, *names))


def ways_of(language: str, choice: Choice) -> tuple[dict[str, Any], list[_Way]]:
    """The part of a check that finds the sites of all the ways, and each way."""
    if choice.forms:
        ways = [
            _Way(label, {"text": {"matches": pattern}}, example)
            for label, (pattern, example) in choice.forms.items()
        ]
        return {"each": "node", "query": choice.syntax}, ways
    write = SNIPPETS[language]
    if choice.calls:
        each, field, patterns = "call", "name", dict(choice.calls)
        examples = {
            label: write.call(Name.plain(_sample_of(names[0]))) for label, names in patterns.items()
        }
    else:
        inside = _INSIDE.get(language, ".")
        # Where a module can be imported as a member of its parent, only the target names it.
        each, field = "import", "target" if inside in (".", "::") else "module"
        patterns = {
            label: [pattern for module in modules for pattern in (module, f"{module}{inside}*")]
            for label, modules in choice.imports.items()
        }
        for names in patterns.values():
            # `log/slog` is a rival of `log`, not a part of it.
            rivals = [name for each in patterns.values() if each is not names for name in each]
            names[:] = [name for name in names if not any(map(wildcards([name]), rivals))]
        examples = {label: write.import_module(names[0]) for label, names in patterns.items()}
    ways = [_Way(label, {field: names}, examples[label]) for label, names in patterns.items()]
    everything = [name for names in patterns.values() for name in names]
    return {"each": each, "where": {field: everything}}, ways


def _sample_of(pattern: str) -> str:
    return pattern.replace("*.", "target.").replace(".*", ".example").strip("*")


def _candidate(choice: Choice, sites: dict[str, Any], way: _Way, others: list[_Way]) -> Candidate:
    rivals = [other.label for other in others]
    use = f"Use {way.label}" if choice.is_plain else f"Use {way.label} for {choice.topic}"
    is_shown = choice.forms and "\n" not in way.example
    interest = choice.interest * (_COMMON if way.label in choice.common else 1)
    return Candidate(
        key=f"choice:{choice.topic}",
        noun="imports" if choice.imports else "calls" if choice.calls else "places",
        interest=0 if way.label in choice.usual else interest,
        title=f"{use}, not {rivals[0]}",
        when=f"Dealing with {choice.topic}",
        do=f"{use}, as in `{way.example}`." if is_shown else f"{use}.",
        dont=f"Use {listed(rivals, 'or')}.",
        why=choice.why,
        is_preference=True,
        enforced_by=tuple(choice.lint.get(way.label, ())),
        check={
            **sites,
            "tests": choice.tests,
            "require": way.require,
            "message": f"{use}, as the rest of the project does.",
            "passes": way.example,
            "fails": others[0].example,
        },
    )

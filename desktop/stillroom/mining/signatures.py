"""What the project's definitions, or the standard library's, say about a call's keyword."""

from typing import NamedTuple

from stillroom.mining.corpus import Corpus, Occurrence
from stillroom.mining.names import last_name
from stillroom.source.facts import Fact

_MAX_BASE_DEPTH = 5
# Where Python's standard library also takes a policy by position, as in `datetime.now(UTC)`.
_STANDARD_POSITIONS = {
    "encoding": {"read_text": 1, "write_text": 2, "encode": 1, "decode": 1, "open": 4},
    "exist_ok": {"makedirs": 3, "mkdir": 3},
    "maxsize": {"lru_cache": 1, "Queue": 1},
    "stacklevel": {"warn": 3},
    "timeout": {"join": 1, "result": 1, "wait_for": 2, "create_connection": 2, "urlopen": 3},
    "tz": {"now": 1, "astimezone": 1, "fromtimestamp": 2},
}


class Parameter(NamedTuple):
    """`position` counts from 1. It is 0 if it is unknown, or only a keyword can set it."""

    is_optional: bool
    position: int = 0


def find_parameter(corpus: Corpus, callee: str, keyword: str) -> Parameter | None:
    """None if no definition of that name, nor a constructor that it inherits, has the keyword."""
    if corpus.language in ("javascript", "typescript", "go"):
        # Their keywords are the keys of an object, which no signature shows.
        return None
    position = _STANDARD_POSITIONS.get(keyword, {}).get(last_name(callee))
    if position and corpus.language == "python" and corpus.is_outside(callee):
        return Parameter(is_optional=True, position=position)
    signatures = [fact for _, fact in corpus.defined("function", callee)]
    classes = corpus.defined("class", callee)
    for depth in range(_MAX_BASE_DEPTH):
        for site in classes:
            constructors = _constructors(corpus, site)
            if not constructors and keyword in site.fact.get("members", ()):
                # A dataclass or the like: a field that every call sets is its data.
                return Parameter(is_optional=False)
            signatures += constructors
        if naming := [fact for fact in signatures if keyword in fact.get("parameters", ())]:
            is_optional = all(keyword in fact.get("optional", ()) for fact in naming)
            positions = {_position(fact["parameters"], keyword) for fact in naming}
            is_known = len(positions) == 1 and depth == 0
            return Parameter(is_optional, positions.pop() if is_known else 0)
        bases = {base for _, fact in classes for base in fact.get("bases", ())}
        classes = [each for base in sorted(bases) for each in corpus.defined("class", base)]
    return None


def _constructors(corpus: Corpus, site: Occurrence) -> list[Fact]:
    return [
        function
        for function in corpus.readings[site.path].facts["function"]
        if function.get("name") in ("__init__", "init")
        and function.get("class") == site.fact["name"]
    ]


def _position(parameters: tuple[str, ...], keyword: str) -> int:
    before = [
        name for name in parameters[: parameters.index(keyword)] if name not in ("self", "cls")
    ]
    return 0 if any(name.startswith("*") for name in before) else len(before) + 1

"""Calls that always run inside a `with`, a `defer` or a `try`."""

from collections.abc import Iterator
from typing import NamedTuple

from stillroom.mining.callees import Callee, callees
from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus, files_of
from stillroom.mining.customs import ENDING_WORDS, FALLIBLE_WORDS, RESOURCES
from stillroom.mining.names import words_of
from stillroom.mining.snippets import SNIPPETS

# Of a call whose name does not say that it needs the block.
_MIN_FILES_FOR_ANY_CALL = 5


class _Block(NamedTuple):
    context: str
    title: str
    why: str
    example: str


_WITH = "Use {shown} in a {keyword} block"
_RELEASED = "What it takes is then given back, even after an error."
_TRY = "Call {shown} inside try"
_HANDLED = "It can fail, and its other callers handle that on the spot."
_BLOCKS = {
    "python": _Block("with", _WITH.replace("{keyword}", "with"), _RELEASED, "with {code}: ..."),
    "csharp": _Block(
        "with", _WITH.replace("{keyword}", "using"), _RELEASED, "using (scope) {{ {code} }}"
    ),
    "go": _Block("defer", "Defer {shown}", "It then runs on every way out.", "defer {code}"),
    "swift": _Block(
        "defer", "Defer {shown}", "It then runs on every way out.", "defer {{ {code} }}"
    ),
}
# Where the compiler does not already ask for a handler.
_UNCHECKED = ("python", "javascript", "typescript", "kotlin", "csharp", "dart")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    blocks = [_BLOCKS[corpus.language]] if corpus.language in _BLOCKS else []
    if corpus.language in _UNCHECKED:
        blocks.append(_Block("try", _TRY, _HANDLED, SNIPPETS[corpus.language].try_block))
    closers = [
        Callee("method", method, sites)
        for method, sites in corpus.index("call", "method").items()
        if method.lower() in ENDING_WORDS
    ]
    for callee in (*callees(corpus, corpus.product("call")), *closers):
        for block in blocks:
            inside = [site for site in callee.sites if block.context in site.fact.get("inside", ())]
            is_habit = len(inside) >= max(MIN_SITES, MIN_SHARE * len(callee.sites))
            if is_habit and (interest := _interest(corpus, callee, block.context)):
                yield _candidate(corpus, callee, block, interest)


def _interest(corpus: Corpus, callee: Callee, context: str) -> float:
    method = callee.sites[0].fact["method"]
    words = set(words_of(method))
    definitions = [*corpus.defined("function", method), *corpus.defined("class", method)]
    is_widespread = len(files_of(callee.sites)) >= _MIN_FILES_FOR_ANY_CALL
    if context == "defer":
        return (0.8 if definitions and len(words) > 1 else 0.45) if words & ENDING_WORDS else 0
    if context == "try":
        if words & FALLIBLE_WORDS:
            return 0.7
        return 0.5 if definitions and is_widespread and len(words) > 1 else 0
    if callee.identity == "open":
        return 0.3
    # Other context managers do nothing outside a block, so that there is no other way to use them.
    return 0.75 if method in RESOURCES else 0


def _candidate(corpus: Corpus, callee: Callee, block: _Block, interest: float) -> Candidate:
    write, shown = SNIPPETS[corpus.language], callee.shown
    return Candidate(
        key=f"block:{callee.identity}",
        noun="calls",
        interest=interest,
        title=block.title.format(shown=shown),
        when=f"Using `{shown}`",
        do=block.title.format(shown=f"`{shown}`") + ".",
        dont="Call it bare.",
        why=block.why,
        enforced_by=("ruff SIM115",) if callee.identity == "open" else (),
        check={
            "each": "call",
            "where": callee.where,
            "require": {"inside": block.context},
            "passes": write.calls(callee.name, block=block.example),
            "fails": write.calls(callee.name),
        },
    )

"""An error that is made from another one keeps it as its cause."""

from collections.abc import Iterator
from typing import NamedTuple

from stillroom.mining.candidate import Candidate
from stillroom.mining.corpus import Corpus


class _Idiom(NamedTuple):
    title: str
    when: str
    do: str
    dont: str
    why: str
    passes: str
    fails: str


_SCRIPT = _Idiom(
    "Pass the caught error on as the cause",
    "Throwing a new error inside `catch`",
    "Pass `{ cause: error }` to the new error.",
    "Throw a new error that drops the one that was caught.",
    "Without a cause, the first error and its stack are lost.",
    'try { load(); } catch (error) { throw new Error("not loaded", { cause: error }); }',
    'try { load(); } catch (error) { throw new Error("not loaded"); }',
)
_IDIOMS = {
    "python": _Idiom(
        "Use raise ... from inside except",
        "Raising a new exception inside `except`",
        "End the statement with `from error`, or with `from None` to hide the first exception.",
        "Raise a new exception in a handler without `from`.",
        "Without `from`, the traceback reads as if the handler itself had failed.",
        "try: load()\nexcept KeyError as error: raise LookupError(name) from error",
        "try: load()\nexcept KeyError: raise LookupError(name)",
    ),
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
    "go": _Idiom(
        "Wrap errors with %w",
        "Adding context to an error",
        "Format the error with `%w`.",
        "Format an error with `%v` or `%s`, or pass `err.Error()`.",
        "Only a wrapped error can still be found by `errors.Is` and `errors.As`.",
        'fmt.Errorf("loading: %w", err)',
        'fmt.Errorf("loading: %v", err)',
    ),
}


def propose(corpus: Corpus) -> Iterator[Candidate]:
    idiom = _IDIOMS[corpus.language]
    yield Candidate(
        key="errors:chained",
        noun="errors made from another",
        interest=1.0,
        is_good_practice=True,
        title=idiom.title,
        when=idiom.when,
        do=idiom.do,
        dont=idiom.dont,
        why=idiom.why,
        check={
            "each": "raise",
            "where": {"handling": True},
            "require": {"chained": True},
            "passes": idiom.passes,
            "fails": idiom.fails,
        },
    )

"""A call that the latest commits keep replacing with another."""

import re
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_FILES, Candidate, commonest
from stillroom.mining.corpus import Corpus
from stillroom.mining.names import Name, short_name
from stillroom.mining.snippets import SNIPPETS

_CALLEE = re.compile(r"(?<![\w$.])[\w$]+(?:(?:\.|::)[\w$]+)*!?(?=\()")
_MAX_LINE = 300


def propose(corpus: Corpus) -> Iterator[Candidate]:
    files = _replacements(corpus)
    for (old, new), paths in files.items():
        if len(paths) >= MIN_FILES and (new, old) not in files:
            before, after = (
                [Name.of(fact) for _, fact in corpus.having("call", "name", name)]
                for name in (old, new)
            )
            if (
                before
                and after
                and {n.resolved for n in before}.isdisjoint(n.resolved for n in after)
            ):
                yield _candidate(corpus, before, after)


def _replacements(corpus: Corpus) -> dict[tuple[str, str], set[str]]:
    """The files in which a line lost one callee and gained one."""
    files: dict[tuple[str, str], set[str]] = {}
    for hunk in corpus.history.hunks:
        if hunk.path in corpus.readings and len(hunk.removed) == len(hunk.added):
            for lines in zip(hunk.removed, hunk.added, strict=True):
                before, after = (set(_CALLEE.findall(line[:_MAX_LINE])) for line in lines)
                lost, gained = before - after, after - before
                if len(lost) == len(gained) == 1:
                    files.setdefault((lost.pop(), gained.pop()), set()).add(hunk.path)
    return files


def _candidate(corpus: Corpus, before: list[Name], after: list[Name]) -> Candidate:
    write = SNIPPETS[corpus.language]
    old, new = commonest(before), commonest(after)
    was, now = short_name(old.resolved), short_name(new.resolved)
    return Candidate(
        key=f"wrapper:{old.resolved}",
        noun="calls",
        # Once few of the old calls are left, they may be the ones that have to stay.
        interest=0,
        title=f"Call {now}, not {was}",
        when=f"About to call `{was}`",
        do=f"Call `{new.resolved}`.",
        dont=f"Add a call of `{old.resolved}`.",
        why=f"Commits have been replacing `{was}` with `{now}`.",
        is_preference=True,
        check={
            "each": "call",
            "where": {"name": [old.resolved, new.resolved]},
            "require": {"name": new.resolved},
            "passes": write.call(new),
            "fails": write.call(old),
        },
    )

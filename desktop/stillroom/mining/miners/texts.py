"""Calls whose first argument is always a string that starts the same way."""

import re
from collections import Counter
from collections.abc import Iterator

from stillroom.mining.callees import Callee, callees
from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus
from stillroom.mining.snippets import SNIPPETS

# A namespace, as in `app.db`, `app:db`, `APP_PORT` or `app: no such file`, or a test's `should`.
_START = re.compile(r"[A-Za-z]{2,}(:|[.]|_(?=[A-Z]))|\[\w+\] |should ")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    for callee in callees(corpus, (site for site in corpus.each("call") if "text" in site.fact)):
        texts = {fact["text"] for _, fact in callee.sites}
        starts = Counter(match.group() for text in texts if (match := _START.match(text)))
        for start, count in starts.most_common(1):
            # What tests pass is their data, but for their own names.
            is_meant = start == "should " or sum(map(corpus.is_product, callee.sites)) >= MIN_SITES
            is_address = start in ("http:", "https:")
            if count >= max(MIN_SITES, MIN_SHARE * len(texts)) and is_meant and not is_address:
                yield _candidate(corpus, callee, start)


def _candidate(corpus: Corpus, callee: Callee, start: str) -> Candidate:
    write, shown = SNIPPETS[corpus.language], callee.shown
    what = "names" if start == "should " or start[-1] in "._" else "texts"
    return Candidate(
        key=f"text:{callee.identity}",
        noun="calls",
        interest=0.7,
        title=f'Start the {what} given to {shown} with "{start.strip()}"',
        when=f"Calling `{shown}` with a string",
        do=f"Start the string with `{start.strip()}`.",
        dont="Leave the prefix out, or use another.",
        why="The prefix lets a reader, a filter or a search find all of them.",
        check={
            "each": "call",
            "tests": "include" if start == "should " else "skip",
            "where": {**callee.where, "text": {"matches": "."}},
            "require": {"text": [f"{start}*", start.rstrip(".:_ ")]},
            "passes": write.call(callee.name, {"text": f"{start}example"}),
            "fails": write.call(callee.name, {"text": "example"}),
        },
    )

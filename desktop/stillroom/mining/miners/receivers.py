"""The name that a Go type's methods give their receiver."""

import re
from collections import Counter
from collections.abc import Iterator

from stillroom.mining.candidate import MIN_SITES_IN_TWO_FILES, Candidate
from stillroom.mining.catalogue import catalogue
from stillroom.mining.corpus import Corpus

_RECEIVER = re.compile(r"\((\w+) \*?(\w+)")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    query = catalogue(corpus.language).queries.get("receivers")
    if not query:
        return
    names: dict[str, Counter[str]] = {}
    for _, fact in corpus.matches(query):
        if match := _RECEIVER.match(fact.get("text", "")):
            names.setdefault(match[2], Counter())[match[1]] += 1
    for owner, counts in names.items():
        name, count = counts.most_common(1)[0]
        if count >= MIN_SITES_IN_TWO_FILES and len(corpus.defined("class", owner)) == 1:
            yield Candidate(
                key=f"receiver:{owner}",
                noun="methods",
                # The type's first letter is what anyone would guess.
                interest=0.3 if name == owner[0].lower() else 0.5,
                title=f"Name the receiver of {owner}'s methods {name}",
                when=f"Adding a method to `{owner}`",
                do=f"Call the receiver `{name}`.",
                dont="Give it another name.",
                why="Its methods then read alike, in whichever file they stand.",
                enforced_by=("golangci receiver-naming",),
                check={
                    "each": "node",
                    "query": query,
                    "where": {"text": {"matches": rf"^\(\w+ \*?{owner}\b"}},
                    "require": {"text": [f"({name} *", "(_ *"]},
                    "passes": f"func ({name} *{owner}) Close() {{}}",
                    "fails": f"func (this *{owner}) Close() {{}}",
                },
            )

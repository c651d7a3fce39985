"""Whether a prompt is about a Recipe. A search would find something for almost any sentence."""

import re
from collections.abc import Iterable
from contextlib import closing

import apsw

from stillroom.core.globs import matches_any
from stillroom.recipes.recipe import Recipe
from stillroom.search.query import MAX_QUERY_CHARACTERS
from stillroom.search.terms import STOP_WORDS, terms
from stillroom.workspace.knowledge.shelf import Entry

_PATH = re.compile(r"[\w.@-]*[/.][\w./@-]*\w")

# Words of asking and of advising, which say nothing of the subject.
_FILLER = """
    add after again all also always avoid before call change code create deal don done each every
    file fix get give go good help here instead just keep let like look make more need never new no
    not now ok okay one only other out outside own pass please prefer project put see so some start
    take tell thanks thing try up update use want way work write yes
"""


def relevant_to(prompt: str, entries: Iterable[Entry]) -> list[Entry]:
    """Those with a word of the prompt in their subject, two in their advice, or a path in scope."""
    prompt = prompt[:MAX_QUERY_CHARACTERS]
    paths = _PATH.findall(prompt)
    with closing(apsw.Connection(":memory:")) as connection:
        tokenizer = connection.fts5_tokenizer("porter", ["unicode61"])

        def stems(*texts: str) -> set[str]:
            words = [w for w in terms(" ".join(texts)) if len(w) > 1 and w not in STOP_WORDS]
            tokens = tokenizer(" ".join(words).encode(), apsw.FTS5_TOKENIZE_DOCUMENT, None)
            return {str(token[-1]) for token in tokens}

        asked = stems(prompt) - stems(_FILLER)

        def is_relevant(entry: Entry) -> bool:
            if not isinstance(entry, Recipe):
                return bool(asked & stems(entry.name)) or len(asked & stems(entry.description)) > 1
            advice = entry.do + " " + entry.dont if entry.do or entry.dont else entry.body
            return (
                bool(asked & stems(entry.title, entry.when))
                or len(asked & stems(advice)) > 1
                or bool(entry.applies_to and any(matches_any(p, entry.applies_to) for p in paths))
            )

        return list(filter(is_relevant, entries))

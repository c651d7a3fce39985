"""The word that the names of a family's classes end with."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus
from stillroom.mining.families import class_families, class_nouns, marked_families, shared_ending

_LAST_WORD = re.compile(r"[A-Z][a-z]{2,}$")
_CUSTOMARY = ("Error", "Exception", "Warning", "Test", "Tests")


def propose(corpus: Corpus) -> Iterator[Candidate]:
    by_folder = (family for family in class_families(corpus) if family.applies_to)
    for family in (*marked_families(corpus, "class"), *by_folder):
        names = [fact["name"] for _, fact in family.members]
        words = Counter(word for name in set(names) for word in _LAST_WORD.findall(name))
        for word, count in words.most_common(1):
            if count < max(MIN_SITES, MIN_SHARE * len(set(names))) or word in _CUSTOMARY:
                continue
            ending = shared_ending([name for name in names if name.endswith(word)])
            # Naming a class after its base is what anyone would do.
            is_expected = family.where.get("bases", "").endswith(word)
            yield Candidate(
                key=f"name:{family.key}",
                noun=class_nouns(corpus.language),
                interest=family.interest * (0.4 if is_expected else 0.65),
                title=f"Name {family.description} *{ending}",
                when=f"Adding to the {family.description}",
                do=f"End its name with `{ending}`.",
                dont="Name it in another way.",
                why="The name then says what kind of thing it is, wherever it is used.",
                applies_to=family.applies_to,
                asks=f"named {ending}",
                check={
                    "each": "class",
                    "tests": "skip",
                    "where": {**family.where, "name": {"matches": "."}},
                    "require": {"name": f"*{ending}"},
                    "passes": replace(family, sample=f"Example{ending}").example(corpus.language),
                    "fails": family.example(corpus.language),
                },
            )

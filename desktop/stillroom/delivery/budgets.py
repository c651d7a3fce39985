"""How much of an agent's context each channel may take, and what went into it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from stillroom.core.settings import catalogue
from stillroom.core.settings.of_project import read_settings
from stillroom.core.text import BYTES_PER_TOKEN

_MOST_NAMED = 20


class Channel(StrEnum):
    ALWAYS = "always"
    PATHS = "paths"
    TOPICS = "topics"
    INDEX = "index"
    SKILLS = "skills"
    WIKI = "wiki"


@dataclass(frozen=True)
class Budgets:
    """The table `[budgets]` in the project's settings."""

    always_rules: int = catalogue.ALWAYS_RULES.default
    always_tokens: int = catalogue.ALWAYS_TOKENS.default
    # For each file, since an agent loads only those of the paths that it touches.
    path_tokens: int = catalogue.PATH_TOKENS.default
    # These two count the descriptions, which are all that a client loads unasked.
    topic_tokens: int = catalogue.TOPIC_TOKENS.default
    skill_tokens: int = catalogue.SKILL_TOKENS.default
    index_tokens: int = catalogue.INDEX_TOKENS.default
    wiki_tokens: int = catalogue.WIKI_TOKENS.default


@dataclass(frozen=True)
class Portion:
    """How one budget was spent. The tuples hold ids, best first.

    What is `left_out` here may still travel by another channel.
    """

    channel: Channel
    path: str
    tokens: int
    budget: int
    in_full: tuple[str, ...]
    by_title: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    def shortfalls(self) -> Iterator[str]:
        """A line on what is only named, and one on what is left out."""
        for fate, ids in (("Only the title", self.by_title), ("No room", self.left_out)):
            if ids:
                more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
                budget = f"{self.path} ({self.channel}, {self.budget} tokens)"
                yield f"{fate} in {budget}: {', '.join(ids[:_MOST_NAMED])}{more}"


def read_budgets(root: Path) -> Budgets:
    return Budgets(**read_settings(root).budgets)


def tokens_in(text: str) -> int:
    """An estimate that needs no tokenizer, and so is the same on every machine."""
    return -(-len(text.encode()) // BYTES_PER_TOKEN)

"""What a scan finds."""

from dataclasses import dataclass

from stillroom.recipes.recipe import Recipe


@dataclass(frozen=True)
class Site:
    path: str
    line: int
    code: str


@dataclass(frozen=True)
class Convention:
    """A draft Recipe with its evidence: `follows` of `sites` `noun`, in `files` files.

    `key` names the convention, and stays the same as the code around it changes. `exceptions` are
    all the violations that Guard reports once the Recipe is accepted. One with no check has no
    counts, and gives its evidence in words, as `reason`.
    """

    key: str
    recipe: Recipe
    score: float
    examples: tuple[Site, ...]
    reason: str = ""
    language: str = ""
    noun: str = ""
    sites: int = 0
    follows: int = 0
    files: int = 0
    exceptions: tuple[Site, ...] = ()

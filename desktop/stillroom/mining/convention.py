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
    all the violations that Guard reports once the Recipe is accepted.
    """

    key: str
    recipe: Recipe
    language: str
    score: float
    noun: str
    sites: int
    follows: int
    files: int
    examples: tuple[Site, ...]
    exceptions: tuple[Site, ...]

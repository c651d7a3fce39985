"""The knowledge in a work tree at one moment."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from stillroom.core.errors import NotFoundError
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill

Entry = Recipe | Skill


@dataclass(frozen=True)
class Problem:
    """What is wrong with a file, and where."""

    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"

    @property
    def stem(self) -> str:
        """The id that the Recipe would have."""
        return PurePosixPath(self.path).stem


@dataclass(frozen=True)
class Shelf:
    """`recipes` holds the retired ones too."""

    recipes: tuple[Recipe, ...]
    skills: tuple[Skill, ...]
    problems: tuple[Problem, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.recipes, *self.skills)

    @property
    def active_recipes(self) -> list[Recipe]:
        return [recipe for recipe in self.recipes if recipe.is_active]

    @property
    def doubts(self) -> list[Problem]:
        """Likely mistakes in Recipes that are in use all the same."""
        return [Problem(r.path, line, text) for r in self.recipes for line, text in r.doubts]

    def taken_ids(self) -> set[str]:
        """The ids that a new Recipe cannot have, in lower case."""
        ids = [recipe.id for recipe in self.recipes] + [problem.stem for problem in self.problems]
        return {recipe_id.lower() for recipe_id in ids}

    def entry(self, entry_id: str) -> Entry:
        for entry in self.entries:
            if entry.id == entry_id:
                return entry
        for problem in self.problems:
            if problem.stem == entry_id:
                raise NotFoundError(f"The Recipe {entry_id} cannot be read. {problem}")
        raise NotFoundError(
            f"There is no Recipe or skill with the id {entry_id}.", "A search gives the ids."
        )

    def recipe(self, recipe_id: str) -> Recipe:
        entry = self.entry(recipe_id)
        if not isinstance(entry, Recipe):
            raise NotFoundError(f"{recipe_id} is a skill, not a Recipe.")
        return entry

"""The knowledge in a work tree at one moment."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from stillroom.core.errors import NotFoundError
from stillroom.core.layout import is_in_home
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import ID_PREFIX, Skill, split_path

Entry = Recipe | Skill

_CORRECT = "Correct the file."
_SKILL_MENTION = re.compile(
    r"(?:.*skills[/\\]|(?:the )?skill[: ] ?|the |[/$])?([a-z0-9-]+)(?: skill|[/\\](?:skill\.md)?)?"
)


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
    """`recipes` holds the retired ones too. `skills` are the project's and the global ones."""

    recipes: tuple[Recipe, ...]
    skills: tuple[Skill, ...]
    problems: tuple[Problem, ...]
    # The global skills in whose place the project has its own.
    shadowed: tuple[Skill, ...] = ()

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

    def id_for(self, name: str) -> str:
        """The id of the skill that a name, a command or a path means. Anything else is kept."""
        mention = _SKILL_MENTION.fullmatch(name.strip().replace("`", "").lower())
        if not mention or any(recipe.id == name for recipe in self.recipes):
            return name
        return next((skill.id for skill in self.skills if skill.name == mention[1]), name)

    def find(self, entry_id: str) -> Entry | None:
        """Raises `NotFoundError` for one whose file is broken."""
        for entry in (*self.entries, *self.shadowed):
            if entry.id == entry_id:
                return entry
        for problem in self.problems:
            if ID_PREFIX + split_path(problem.path)[0] == entry_id != ID_PREFIX:
                raise NotFoundError(f"The skill {entry_id} cannot be read. {problem}", _CORRECT)
            if problem.stem == entry_id:
                raise NotFoundError(f"The Recipe {entry_id} cannot be read. {problem}", _CORRECT)
        return None

    def entry(self, entry_id: str) -> Entry:
        if entry := self.find(entry_id):
            return entry
        raise NotFoundError(
            f"There is no Recipe or skill with the id {entry_id}.",
            "A search gives the ids, as do `stillroom recipes` and `stillroom skills`.",
        )

    def recipe(self, recipe_id: str) -> Recipe:
        entry = self.entry(recipe_id)
        if not isinstance(entry, Recipe):
            raise NotFoundError(
                f"{recipe_id} is a skill, not a Recipe.", "`stillroom recipes` lists the Recipes."
            )
        return entry

    def skill(self, name_or_id: str) -> Skill:
        entry = self.entry(ID_PREFIX + name_or_id.removeprefix(ID_PREFIX))
        if not isinstance(entry, Skill):
            raise NotFoundError(
                f"{name_or_id} is a Recipe, not a skill.", "`stillroom skills` lists the skills."
            )
        return entry


def shelved(
    recipes: Iterable[Recipe], skills: Sequence[Skill], problems: Sequence[Problem]
) -> Shelf:
    """The project's skill wins even while it is broken: the global one may be wrong here."""
    paths = (each.path for files in (skills, problems) for each in files)
    taken = {split_path(path)[0] for path in paths if not is_in_home(path)}
    by_name = sorted(skills, key=lambda skill: skill.name)
    hidden = [skill for skill in by_name if skill.is_global and skill.name in taken]
    return Shelf(
        tuple(recipes),
        tuple(skill for skill in by_name if skill not in hidden),
        tuple(problems),
        tuple(replace(skill, is_shadowed=True) for skill in hidden),
    )

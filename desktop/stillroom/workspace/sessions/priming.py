"""What an agent should know before a task."""

from collections.abc import Container, Sequence
from pathlib import Path, PurePosixPath

from stillroom.checks.check import parse_check
from stillroom.core.globs import matches_any
from stillroom.core.settings.catalogue import PRIME_TOKENS, REMINDER_TOKENS
from stillroom.core.settings.in_force import settings_in_force
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Entry
from stillroom.workspace.memory.memories import Memories
from stillroom.workspace.persona.told import told_persona
from stillroom.workspace.search.searching import Searching
from stillroom.workspace.sessions.briefing import Briefing, Section, briefing, briefing_after

MAX_REMINDERS = 5
MAX_RECALLED = 5

# More than a budget can hold.
_RANKED = 100
_STANDING = "Standing decisions and preferences:"
_CONVENTIONS = "This project's accepted conventions, the most relevant first:"
_RECALLED = "Memories that may bear on this task:"


class Priming:
    def __init__(
        self, root: Path, library: Library, searching: Searching, memories: Memories
    ) -> None:
        self._root = root
        self._library = library
        self._searching = searching
        self._memories = memories

    def prime(self, task: str, paths: Sequence[str] = (), budget: int | None = None) -> Briefing:
        """The persona, standing decisions, the paths' Recipes, and what else matches the task."""
        hits = self._searching.search(task, "memory", _RANKED, paths=paths).hits if task else []
        scores = {hit.id: hit.score for hit in hits}
        # An agent's notes must not crowd the person's own decisions out.
        standing = sorted(
            self._memories.standing(),
            key=lambda memory: (
                not memory.is_pinned,
                memory.is_unreviewed,
                -scores.get(memory.id, 0),
            ),
        )
        settled = {memory.id for memory in standing} | self._memories.overruled()
        recalled = [hit.entry for hit in hits if hit.id not in settled][:MAX_RECALLED]
        sections = [
            Section(_STANDING, standing, 0.4),
            Section(_CONVENTIONS, self._ranked(task, paths), 0.45),
            Section(_RECALLED, recalled, 0.15),
        ]
        budget = settings_in_force(self._root)[PRIME_TOKENS] if budget is None else budget
        return briefing_after(told_persona(), sections, budget)

    def remind(self, prompt: str, known: Container[str]) -> Briefing:
        """Only the few that a prompt is plainly about, without those whose ids are `known`."""
        from stillroom.workspace.sessions.relevance import relevant_to

        shelf = self._library.watched_shelf()
        offered: list[Entry] = [*shelf.active_recipes, *shelf.skills]
        entries = relevant_to(prompt, (entry for entry in offered if entry.id not in known))
        if len(entries) > 1:
            # A hook with no app would load the model at every prompt.
            scores = self._scores(prompt, (), use_model=False)
            entries.sort(key=lambda entry: -scores.get(entry.id, 0.0))
        section = Section(_CONVENTIONS, entries[:MAX_REMINDERS], 1)
        return briefing([section], settings_in_force(self._root)[REMINDER_TOKENS])

    def _scores(self, task: str, paths: Sequence[str], *, use_model: bool) -> dict[str, float]:
        found = self._searching.search(task, "recipes", _RANKED, paths=paths, use_model=use_model)
        return {hit.id: hit.score for hit in found.hits}

    def _ranked(self, task: str, paths: Sequence[str]) -> list[Entry]:
        scores = self._scores(task, paths, use_model=True) if task else {}
        shelf = self._library.watched_shelf()
        recipes = [recipe for recipe in shelf.active_recipes if _applies(recipe, paths)]
        skills = [skill for skill in shelf.skills if skill.id in scores]
        decaying = self._searching.decaying()

        def rank(entry: Entry) -> tuple[float, bool, bool, int]:
            score = scores.get(entry.id, 0.0)
            if isinstance(entry, Recipe):
                fits_paths = bool(paths and entry.applies_to)
                return score, entry not in decaying, fits_paths, entry.priority
            return score, True, False, 0

        return sorted([*recipes, *skills], key=rank, reverse=True)


def _applies(recipe: Recipe, paths: Sequence[str]) -> bool:
    """A Recipe whose checks all name their languages is about code in those languages."""
    languages = [parse_check(check).languages for check in recipe.checks]
    named = {name for names in languages for name in names} if all(languages) else set()

    def covers(path: str) -> bool:
        language = language_of(path)
        is_file = "." in PurePosixPath(path).name.strip(".")
        if named and is_file and (language is None or language.name not in named):
            return False
        # A folder may hold anything, so only a file rules a Recipe out.
        return not is_file or matches_any(path, recipe.applies_to)

    return not paths or any(map(covers, paths))

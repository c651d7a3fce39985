"""What an agent should know before a task, within a budget of tokens."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from stillroom.checks.check import parse_check
from stillroom.core.globs import matches_any
from stillroom.core.text import one_line
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.workspace.library import Library
from stillroom.workspace.shelf import Entry

DEFAULT_BUDGET = 1200
REMINDER_BUDGET = 600
MAX_REMINDERS = 5

_BYTES_PER_TOKEN = 4
_MAX_FIELD_CHARACTERS = 400
_OPENING = "This project's accepted conventions, the most relevant first:"
_LEFT_OUT = "{} more did not fit. Call `search` to find them."
_NOTHING = "No accepted Recipe applies to this task."


@dataclass(frozen=True)
class Briefing:
    text: str
    entries: tuple[Entry, ...]
    left_out: int


class Priming:
    def __init__(self, library: Library) -> None:
        self._library = library

    def prime(self, task: str, paths: Sequence[str] = (), budget: int = DEFAULT_BUDGET) -> Briefing:
        """Recipes that apply to the paths, and skills that match the task."""
        return _briefing(self._ranked(task, paths), budget)

    def remind(self, prompt: str, known: Container[str]) -> Briefing:
        """Only the few that a prompt is plainly about, without those whose ids are `known`."""
        from stillroom.workspace.relevance import relevant_to

        unknown = (entry for entry in self._ranked(prompt, ()) if entry.id not in known)
        return _briefing(relevant_to(prompt, unknown)[:MAX_REMINDERS], REMINDER_BUDGET)

    def _ranked(self, task: str, paths: Sequence[str]) -> list[Entry]:
        scores = {hit.entry.id: hit.score for hit in self._library.search(task)}
        shelf = self._library.shelf()
        recipes = [recipe for recipe in shelf.active_recipes if _applies(recipe, paths)]
        skills = [skill for skill in shelf.skills if skill.id in scores]

        def rank(entry: Entry) -> tuple[float, bool, int]:
            score = scores.get(entry.id, 0.0)
            if isinstance(entry, Recipe):
                return score, bool(paths and entry.applies_to), entry.priority
            return score, False, 0

        return sorted([*recipes, *skills], key=rank, reverse=True)


def _briefing(candidates: Sequence[Entry], budget: int) -> Briefing:
    if not candidates:
        return Briefing(_NOTHING, (), 0)
    room = budget * _BYTES_PER_TOKEN - len(_OPENING) - len(_LEFT_OUT) - len("\n10000")
    lines, chosen = [_OPENING], []
    for entry in candidates:
        line = _brief(entry)
        size = len(line.encode()) + 1
        if size <= room:
            room -= size
            lines.append(line)
            chosen.append(entry)
    left_out = len(candidates) - len(chosen)
    if left_out:
        lines.append(_LEFT_OUT.format(left_out))
    return Briefing("\n".join(lines), tuple(chosen), left_out)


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


def _brief(entry: Entry) -> str:
    if not isinstance(entry, Recipe):
        return f"- Skill {entry.name} [{entry.id}]: {_clipped(entry.description)}"
    fields = {
        "In": ", ".join(entry.applies_to),
        "When": entry.when,
        "Do": entry.do,
        "Don't": entry.dont,
        "Text": "" if entry.do or entry.dont else entry.body,
    }
    details = [f"  {label}: {_clipped(text)}" for label, text in fields.items() if text]
    return "\n".join([f"- {_clipped(entry.title)} [{entry.id}]", *details])


def _clipped(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _MAX_FIELD_CHARACTERS else text[:_MAX_FIELD_CHARACTERS] + "…"

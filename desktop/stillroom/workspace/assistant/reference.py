"""Recipes, memories and the project map, in words for the built-in agent."""

from collections.abc import Callable, Mapping

from stillroom.agent.citing import Citation
from stillroom.core.errors import NotFoundError
from stillroom.core.redaction import redacted_start
from stillroom.core.text import one_line
from stillroom.memory.memory import Memory
from stillroom.memory.store import MemoryStore
from stillroom.panorama import wording
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Entry
from stillroom.workspace.scan.mapping import Mapping as ProjectMapping
from stillroom.workspace.search.searching import Searching
from stillroom.workspace.sessions.briefing import memory_note

_MOST_HITS = 6
_MOST_ROWS = 20
_SUMMARY_CHARACTERS = 500
_TITLE_CHARACTERS = 120


class AssistantReference:
    def __init__(
        self,
        knowledge: Knowledge,
        memories: MemoryStore,
        searching: Searching,
        mapping: ProjectMapping,
        widget_files: Callable[[str], Mapping[str, str]],
    ) -> None:
        self._knowledge = knowledge
        self._memories = memories
        self._searching = searching
        self._mapping = mapping
        self._widget_files = widget_files

    def citation(self, entry_id: str) -> Citation | None:
        """None for what does not exist, or no longer holds."""
        match self._standing(entry_id):
            case None:
                return None
            case Memory(text=text):
                return Citation(entry_id, "memory", one_line(text)[:_TITLE_CHARACTERS])
            case Recipe(title=title):
                return Citation(entry_id, "recipe", title)
            case skill:
                return Citation(entry_id, "skill", skill.title)

    def search(self, query: str) -> str:
        hits = self._searching.search(query, limit=_MOST_HITS).hits
        return "\n".join(_summary(hit.entry) for hit in hits)

    def read(self, entry_id: str) -> str:
        entry_id = entry_id.strip("[]").removeprefix("recipe:").removeprefix("memory:")
        match self._standing(entry_id):
            case None:
                raise NotFoundError(f"No Recipe or memory in force has the id {entry_id}.")
            case Memory() as memory:
                return f"[memory:{memory.id}] ({memory_note(memory)}) {memory.text}"
            case _:
                return f"[recipe:{entry_id}]\n{self._knowledge.read(entry_id)[1]}"

    def project_map(self, module: str) -> str:
        if module:
            around = self._mapping.neighbourhood(module)
            return "\n".join(wording.neighbourhood_lines(around, _MOST_ROWS))
        drawn = self._mapping.project_map()
        layers = wording.by_layer(drawn).items()
        rows = (f"{title}: {', '.join(each.id for each in modules)}" for title, modules in layers)
        return "\n".join([wording.heading(drawn), *rows])

    def callers(self, symbol: str) -> str:
        return "\n".join(wording.callers_lines(self._mapping.callers(symbol), _MOST_ROWS))

    def widget_files(self, name: str) -> Mapping[str, str]:
        return self._widget_files(name)

    def _standing(self, entry_id: str) -> Entry | Memory | None:
        entries = (each for each in self._knowledge.shelf().entries if each.id == entry_id)
        found = next(entries, None) or self._memories.get(entry_id)
        return found if found and found.is_active else None


def _summary(entry: Entry | Memory) -> str:
    if isinstance(entry, Memory):
        mark, text = f"[memory:{entry.id}]", f"({memory_note(entry)}) {entry.text}"
    elif isinstance(entry, Recipe):
        fields = {"When": entry.when, "Do": entry.do, "Don't": entry.dont, "Why": entry.body}
        said = " ".join(f"{label}: {value}" for label, value in fields.items() if value)
        mark, text = f"[recipe:{entry.id}]", f"{entry.title}. {said}"
    else:
        mark, text = f"[recipe:{entry.id}]", f"The skill {entry.name}. {entry.description}"
    return f"{mark} {redacted_start(one_line(text), _SUMMARY_CHARACTERS)}"

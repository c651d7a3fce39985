"""All derived files of a project, and the edits that bring the work tree in line with them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from stillroom.core.change import Change
from stillroom.core.errors import StillroomError
from stillroom.core.path_guard import real_path
from stillroom.delivery.budgets import Budgets, Portion, read_budgets
from stillroom.delivery.clients import Client, known_clients
from stillroom.delivery.readers import readers_of
from stillroom.delivery.rule_files import OwnFiles, SharedFile
from stillroom.delivery.rule_plan import RulePlan
from stillroom.delivery.skill_files import SkillFolder
from stillroom.delivery.skill_plan import SkillPlan
from stillroom.recipes.recipe import Recipe
from stillroom.skills.skill import Skill

Place = OwnFiles | SharedFile | SkillFolder

_SUMMARY = "Update the rule files"


def places_of(root: Path, client: Client) -> Iterator[Place]:
    """Everywhere that we may write for a client."""
    if client.block:
        yield SharedFile(root, client.block)
    if layout := client.rules:
        for folder in filter(None, (layout.folder, layout.former)):
            yield OwnFiles(root, folder, layout.suffix)
        if "/" not in layout.folder:
            yield SharedFile(root, layout.folder)
    yield SkillFolder(root, client.skills[0])


def has_rules(root: Path, client: Client) -> bool:
    """Whether files of ours reach the client. Raises if its own block is broken."""
    paths = [path for place in places_of(root, client) for path in place.existing()]
    for other in known_clients().values():
        for place in places_of(root, other):
            with suppress(StillroomError):
                paths += [path for path in place.existing() if client.id in readers_of(path)]
    return bool(paths)


class Plan:
    def __init__(
        self, root: Path, targets: Sequence[Client], entries: Sequence[Recipe | Skill]
    ) -> None:
        self.root = root
        self.targets = targets
        self.recipes = [entry for entry in entries if isinstance(entry, Recipe)]
        skills = [entry for entry in entries if isinstance(entry, Skill)]
        budgets = read_budgets(root) if targets else Budgets()
        self.rules = RulePlan(root, targets, self.recipes if targets else (), budgets)
        self.skills = SkillPlan(root, targets, skills, budgets)
        self._wanted = {**self.rules.texts, **self.skills.files}

    @property
    def portions(self) -> list[Portion]:
        return [*self.rules.portions, *self.skills.portions]

    def files_read_by(self, client: Client) -> set[str]:
        rules = {path for path in self.rules.texts if client.id in self.rules.readers_of(path)}
        folders = tuple(f"{folder}/" for folder in client.skills)
        return rules | {path for path in self.skills.files if path.startswith(folders)}

    def change(self) -> Change:
        """It has no edits if there is no drift."""
        return Change(_SUMMARY, tuple(edit for step in self.steps() for edit in step().edits))

    def steps(self) -> list[Callable[[], Change]]:
        """The Change in pieces that fail alone, so that one broken file holds back no other."""
        places = {
            (type(place), place.path): place
            for client in known_clients().values()
            for place in places_of(self.root, client)
        }
        return [partial(self._change_at, place) for place in places.values()]

    def require_writable(self, clients: Sequence[Client]) -> None:
        for client in clients:
            for place in places_of(self.root, client):
                self._change_at(place)

    def _change_at(self, place: Place) -> Change:
        wanted = {path: content for path, content in self._wanted.items() if place.holds(path)}
        edits = []
        if wanted:
            edits = place.edits(wanted)
        else:
            # A fault in the file of a client that is not in use must not mar every operation.
            with suppress(StillroomError):
                edits = place.edits({})
        if any(edit.after is None for edit in edits):
            # Through a link, what is stale in one place may be wanted in another.
            kept = {real_path(self.root, path) for path in self._wanted}
            edits = [e for e in edits if e.after or real_path(self.root, e.path) not in kept]
        return Change(_SUMMARY, tuple(edits))

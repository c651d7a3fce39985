"""What still reaches a client twice, because clients read each other's files."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from stillroom.core.path_guard import real_path
from stillroom.core.text import counted
from stillroom.delivery.budgets import Channel
from stillroom.delivery.clients import Client
from stillroom.delivery.plan import Plan
from stillroom.delivery.reading import read_file


@dataclass(frozen=True)
class Duplicate:
    """`ids` names the Recipes or skills. The opening, and the hooks, have none."""

    client: Client
    kind: Literal["opening", "rule", "skill", "hook"]
    paths: tuple[str, ...]
    ids: tuple[str, ...] = ()

    def __str__(self) -> str:
        what = {"opening": "the instructions on the tools", "hook": "the hooks"}.get(self.kind)
        what = what or counted(len(self.ids), self.kind)
        return f"{self.client.name} meets {what} in {' and in '.join(self.paths)}."


def duplicates(plan: Plan, connected: Sequence[Client]) -> list[Duplicate]:
    finders = (_in_rules, _in_skills)
    found = [each for client in plan.targets for find in finders for each in find(plan, client)]
    return [*found, *_in_hooks(connected)]


def _in_rules(plan: Plan, client: Client) -> Iterator[Duplicate]:
    portions = [
        portion
        for portion in plan.rules.portions
        if client.id in plan.rules.readers_of(portion.path)
        or _is_in_context(plan.root, client, portion.path)
    ]
    openings = tuple(portion.path for portion in portions if portion.channel is Channel.ALWAYS)
    if len(openings) > 1:
        yield Duplicate(client, "opening", openings)

    places = defaultdict(list)
    for recipe in plan.recipes:
        if client.id in recipe.read_by:
            places[recipe.id].append(recipe.sources[0].path if recipe.sources else "its original")
    for portion in portions:
        for recipe_id in (*portion.in_full, *portion.by_title):
            places[recipe_id].append(portion.path)
    yield from _grouped(client, "rule", places)


def _in_skills(plan: Plan, client: Client) -> Iterator[Duplicate]:
    read = {real_path(plan.root, folder) for folder in client.skills}
    places = {
        name: sorted(filter(None, read & {real_path(plan.root, folder) for folder in folders}))
        for name, folders in plan.skills.folders.items()
    }
    return _grouped(client, "skill", places)


def _in_hooks(connected: Sequence[Client]) -> Iterator[Duplicate]:
    for lent in (client.hooks for client in connected if client.hooks):
        for client in connected:
            if client.hooks and client.id in lent.also_run_by:
                yield Duplicate(client, "hook", (client.hooks.path, lent.path))


def _grouped(
    client: Client, kind: Literal["rule", "skill"], places: dict[str, list[str]]
) -> Iterator[Duplicate]:
    by_paths = defaultdict(list)
    for name, paths in places.items():
        if len(paths) > 1:
            by_paths[tuple(paths)].append(name)
    return (Duplicate(client, kind, paths, tuple(ids)) for paths, ids in by_paths.items())


def _is_in_context(root: Path, client: Client, path: str) -> bool:
    """Whether the person's own files lead the client there.

    The plan does not count on that: a teammate may have other files, or an older client.
    """
    own = client.context.get("path")
    if not own or real_path(root, own) is None:
        return False
    content = read_file(root, own)
    if content is None:
        return path == client.context.get("otherwise")
    imports = re.search(rb"(?<!\S)@(\./)?%b(?!\S)" % re.escape(path.encode()), content)
    return bool(imports) or real_path(root, own) == real_path(root, path)

"""Builds a project that has been lived in for years: python tests/benchmarks/large_project.py DIR

Every Recipe is one operation through the Gateway, and the memories are one import. The words are
seeded nonsense with the frequencies of real text, so that a search finds few things or many.
"""

import json
import os
import random
import sys
from datetime import UTC, datetime, timedelta
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

from measuring import git

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, FileEdit
from stillroom.core.proposals import Evidence, Proposal, card_id
from stillroom.recipes.recipe import KINDS, Recipe, Source
from stillroom.recipes.writing import free_path, recipe_text
from stillroom.workspace.workspace import Workspace


class Sizes(NamedTuple):
    recipes: int = 10_000
    memories: int = 100_000
    cards: int = 1_000


SYLLABLES = (
    "ka",
    "lo",
    "mi",
    "ren",
    "tu",
    "sa",
    "vor",
    "ne",
    "pli",
    "do",
    "gan",
    "hu",
    "ze",
    "bri",
)
WORDS = ["".join(parts) for length in (2, 3) for parts in product(SYLLABLES, repeat=length)]
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
_MODULES, _FUNCTIONS = 200, 20
_ONE_IN_SO_MANY_HAS_A_CHECK = 10


def words(chance, count):
    return " ".join(chance.choices(WORDS, cum_weights=_WEIGHTS, k=count))


def module_path(number):
    return f"src/part{number % 10}/module{number % _MODULES}.py"


def write_code(root):
    for number in range(_MODULES):
        file = root / module_path(number)
        file.parent.mkdir(parents=True, exist_ok=True)
        functions = (
            f"def step{n}(value):\n    return {WORDS[n]}(value)\n" for n in range(_FUNCTIONS)
        )
        file.write_text("\n\n".join(functions))
    git(root, "init", "-q")
    git(root, "add", ".")
    git(root, "commit", "-qm", "Start")


def new_recipe(chance, number, card=""):
    title, call = f"{words(chance, 5).capitalize()} {number}", f"old_way{number}"
    check = {"each": "call", "language": "python", "where": {"name": call}, "fails": f"{call}()"}
    recipe = Recipe(
        title,
        kind=KINDS[number % len(KINDS)],
        applies_to=(f"src/part{number % 10}/**",),
        when=words(chance, 6),
        do=words(chance, 14),
        dont=words(chance, 8),
        sources=(Source(module_path(number), 1, "step0"),),
        checks=() if number % _ONE_IN_SO_MANY_HAS_A_CHECK else (check,),
        card=card,
        body=f"{words(chance, 40)}.\n\n```python\nresult = step0({number})\n```\n",
    )
    edit = FileEdit(free_path(title, ()), None, recipe_text(recipe).encode())
    return title, Change(f'Add "{title}"', (edit,))


def new_card(chance, number):
    key = f"agent:{number}"
    title, change = new_recipe(chance, number, card_id(key))
    evidence = (Evidence(module_path(number), 1, "def step0(value):"),)
    reason = words(chance, 20)
    return Proposal(key, "recipe.add", "agent", title, reason, change, evidence, chance.random())


def write_memories(chance, file, count):
    start = datetime.now(UTC) - timedelta(minutes=10 * count)
    with file.open("w") as stream:
        for number in range(count):
            at = start + timedelta(minutes=10 * number)
            line = {"id": f"m{number}", "text": f"{words(chance, 18)}.", "at": at.isoformat()}
            print(json.dumps(line | {"conversation": f"talk{number // 20}"}), file=stream)


def fill(root, sizes):
    chance = random.Random(0)
    write_code(root)
    lines = root.with_suffix(".jsonl")
    write_memories(chance, lines, sizes.memories)
    with Workspace(root) as workspace:
        workspace.connections.connect(Door.TERMINAL, ["cursor"])
        workspace.memories.transfer.import_file(Door.TERMINAL, lines)
        # The editor's own way would render the rule files after each of them.
        gateway = workspace._gateway
        for number in range(sizes.recipes):
            gateway.submit(Door.TERMINAL, Action.WRITE, new_recipe(chance, number)[1])
        cards = [new_card(chance, sizes.recipes + number) for number in range(sizes.cards)]
        gateway.propose(Door.MCP, "Propose cards", cards)
        workspace.rendering.deliver()
        workspace.searching.catch_up()
    lines.unlink()


def large_project(folder):
    """Built once in `folder`, which from now on is also the home of every process."""
    os.environ.update(HOME=str(folder), STILLROOM_HOME=str(folder / "home"))
    root, finished = folder / "project", folder / "finished"
    if not finished.exists():
        root.mkdir(parents=True)
        fill(root, Sizes())
        finished.touch()
    return root


if __name__ == "__main__":
    print(large_project(Path(sys.argv[1]).resolve()))

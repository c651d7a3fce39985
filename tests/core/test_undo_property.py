"""Over random operations, outside edits and undos: undoing all our operations leaves the start
plus the outside edits, or reports a conflict and loses nothing."""

import random
from contextlib import suppress

import pytest

from stillroom.core.errors import ConflictError, NotFoundError, RefusedError
from tests.repository import Repository
from tests.samples import PERSON, suggest, write_recipe, write_sample_project

RECIPES = ".stillroom/recipes"
LINES = 12
SEEDS = range(40)


class Story:
    """Plays one random history. `expected` gets the outside edits, and nothing else."""

    def __init__(self, seed, folder, open_workspace):
        self.random = random.Random(seed)
        self.repository = Repository.create(folder)
        self.repository.write("AGENTS.md", "# Ours\r\n\r\nBy hand.")
        self.repository.write(".mcp.json", '{\n\t"mcpServers": {}\n}')
        for name in ("first", "second"):
            body = "".join(f"line {number}\n" for number in range(LINES))
            self.repository.write(f"{RECIPES}/{name}.md", f"---\ntitle: {name}\n---\n{body}")
        write_sample_project(self.repository)
        self.expected = self.repository.snapshot()
        self.open_workspace = open_workspace
        self.restart()
        self.hand_written = []
        # The Recipes just after each operation since the last outside edit.
        self.recipes_after = {}

    def play(self, steps):
        ours = [self.write, self.edit, self.edit, self.retire, self.decide, self.connect]
        back = [self.undo, self.redo, self.revert, self.go_back, self.restart]
        outside = [self.edit_by_hand, self.add_by_hand, self.delete_by_hand]
        for self.step in range(steps):
            before = self.repository.snapshot()
            move = self.random.choice(ours + back + outside)
            try:
                move()
            except (ConflictError, NotFoundError, RefusedError):
                assert self.repository.snapshot() == before
            if move in outside:
                self.recipes_after.clear()
            elif operations := self.workspace.history.timeline().operations:
                self.recipes_after.setdefault(operations[0].id, self._recipe_files())

    def restart(self):
        self.workspace = self.open_workspace(self.repository.root)

    def write(self):
        write_recipe(self.workspace, f"written {self.step}")

    def edit(self):
        recipe = self._some_recipe()
        draft = self.workspace.knowledge.draft(recipe.path)
        lines = draft.text.split("\n")
        lines[-2 - self.random.randrange(len(recipe.body.split("\n")))] += " ours"
        self.workspace.knowledge.save(PERSON, draft.with_text("\n".join(lines)))

    def retire(self):
        self.workspace.knowledge.retire(PERSON, self._some_recipe().id)

    def decide(self):
        card = suggest(self.workspace, f"card {self.step}", body="Text.")
        inbox = self.workspace.inbox
        self.random.choice([inbox.accept, inbox.accept, inbox.reject, inbox.later])(
            PERSON, [card.id]
        )

    def connect(self):
        connections = self.workspace.connections
        act = self.random.choice([connections.connect, connections.connect, connections.disconnect])
        assert act(PERSON, [self.random.choice(["claude", "cursor", "agents"])]).warnings == ()

    def undo(self):
        self.workspace.history.undo(PERSON)

    def redo(self):
        self.workspace.history.redo(PERSON)

    def revert(self):
        self.workspace.history.revert(PERSON, self._some_operation())

    def go_back(self):
        point = self._some_operation()
        go_back(self.workspace, point)
        assert self._recipe_files() == self.recipes_after.get(point, self._recipe_files())

    def edit_by_hand(self):
        path = f"{RECIPES}/{self.random.choice(['first', 'second'])}.md"
        index, mark = -2 - self.random.randrange(LINES), f" hand{self.step};"

        def marked(text):
            lines = text.split("\n")
            lines[index] = mark + lines[index]
            return "\n".join(lines).encode()

        self.repository.write(path, marked(self.repository.read(path)))
        self.expected[path] = marked(self.expected[path].decode())
        self.hand_written.append((path, mark))

    def add_by_hand(self):
        path, text = f"{RECIPES}/hand-{self.step}.md", f"# Hand\n\nhand{self.step};\n"
        self.repository.write(path, text)
        self.expected[path] = text.encode()
        self.hand_written.append((path, f"hand{self.step};"))

    def delete_by_hand(self):
        """Only what we wrote, which undoing everything would remove in any case."""
        for file in sorted((self.repository.root / RECIPES).glob("written-*"))[:1]:
            file.unlink()

    def _recipe_files(self):
        return {file.name: file.read_bytes() for file in (self.repository.root / RECIPES).iterdir()}

    def _some_recipe(self):
        return self.random.choice(self.workspace.knowledge.shelf().recipes)

    def _some_operation(self):
        operations = self.workspace.history.timeline().operations
        return self.random.choice([op.id for op in operations if op.actor == "developer"] or [999])


def undo_one_by_one(workspace):
    with suppress(NotFoundError):
        while True:
            workspace.history.undo(PERSON)


def go_back(workspace, point=0):
    try:
        workspace.history.go_back(PERSON, point)
    except RefusedError as refusal:
        if "already as it was" not in refusal.cause:
            raise AssertionError(refusal) from refusal


@pytest.mark.parametrize("undo_everything", [undo_one_by_one, go_back])
def test_undoing_everything_leaves_the_start_plus_the_outside_edits(
    tmp_path, open_workspace, undo_everything
):
    conflicts = 0
    for seed in SEEDS:
        story = Story(seed, tmp_path / str(seed), open_workspace)
        story.play(steps=16)
        try:
            undo_everything(story.workspace)
        except ConflictError as conflict:
            conflicts += 1
            assert conflict.details, seed  # noqa: PT017 (either ending is allowed)
        else:
            assert story.repository.snapshot() == story.expected, seed
        for path, mark in story.hand_written:
            assert mark in story.repository.read(path), seed
    # Both endings must occur, or the property would hold for want of trying.
    assert 0 < conflicts < len(SEEDS) / 2

"""One command for each kind of Change. Each function sets the stage, and returns the command."""

from stillroom.workspace.workspace import Workspace
from tests.resilience.stage import Stage, differences
from tests.samples import suggest
from tests.skills import samples as skill

SECRET_WORD = "zanzibar"
RECIPE_PATH = ".stillroom/recipes/plain.md"
RECIPE = "---\ntitle: Be plain\nstate: active\n---\nSay it once.\n\nSay it short.\n\nStop.\n"
FIXING_RECIPE = "---\nchecks: {each: text, matches: 'def old_[be]', fix: 'def former_'}\n---\n"


def accept(stage):
    """Two new files, two records, and the rule files after them."""
    stage.run("connect", "agents")
    return ["accept", *_cards(stage)]


def undo(stage):
    stage.run(*accept(stage))
    return ["undo"]


def retire(stage):
    stage.project.write(RECIPE_PATH, RECIPE)
    return ["retire", "plain"]


def reject(stage):
    """Records only."""
    return ["reject", *_cards(stage)]


def connect(stage):
    """Our parts of the person's files, in the project and in their home."""
    stage.project.write(RECIPE_PATH, RECIPE)
    stage.project.write("AGENTS.md", b"# Notes\r\n\r\nBe brief.")
    stage.project.write(".mcp.json", '{\n  // mine\n  "mcpServers": {"db": {"command": "db"}}\n}\n')
    return ["connect", "claude", "agents", "cline", "--global"]


def disconnect(stage):
    stage.run(*connect(stage))
    return ["disconnect", "--all"]


def fix(stage):
    """The person's code, of which the intent holds only the changed lines."""
    stage.project.write(".stillroom/recipes/former.md", FIXING_RECIPE)
    return ["guard", "--fix", "--no-builtin"]


def move_skill(stage):
    """Files leave the work tree for Stillroom's home."""
    stage.project.write(skill.PATH, skill.TEXT)
    stage.project.write(f"{skill.FOLDER}/scripts/ship.sh", "#!/bin/sh\n")
    return ["skill", "move", "release", "global"]


def move_memory(stage):
    """Two databases."""
    stage.run("memory", "add", f"The staging server is called {SECRET_WORD}.")
    return ["memory", "move", _memory(stage), "--to", "global"]


def purge(stage):
    """Three databases, the indexes and the logs."""
    stage.run(*move_memory(stage))
    stage.run("memory", "pin", _memory(stage), project=stage.neighbour)
    stage.run("search", "staging server")
    return ["memory", "forget", "--purge", _memory(stage)]


SCENARIOS = (
    accept,
    undo,
    retire,
    reject,
    connect,
    disconnect,
    fix,
    move_skill,
    move_memory,
    purge,
)


class Rehearsal:
    """A scenario that has been run once undisturbed, to learn the two states that it may end in."""

    def __init__(self, folder, scenario):
        self.stage = stage = Stage(folder)
        self.command = scenario(stage)
        self.is_purge = scenario is purge
        stage.run("history")
        stage.save()
        self.before, self.shared_before = stage.state(), stage.shared_state()
        stage.run(*self.command)
        self.after, self.shared_after = stage.state(), stage.shared_state()
        assert self.before != self.after
        stage.reset()

    def require_whole_or_absent(self, opener="history"):
        stage = self.stage
        # A purge is carried on by its own project alone.
        if self.shared_before != self.shared_after and not self.is_purge:
            stage.run("skills", project=stage.neighbour)
            shared = stage.shared_state()
            stage.run(opener)
            assert shared == stage.shared_state(), "Another project saw half an operation."
        else:
            stage.run(opener)
        state = stage.state()
        assert state in (self.before, self.after), self._describe(state)
        if self.is_purge and state == self.after:
            assert not (traces := stage.files_holding(SECRET_WORD)), traces
        return "whole" if state == self.after else "absent"

    def _describe(self, state):
        return min((differences(state, end) for end in (self.before, self.after)), key=len)


def _cards(stage):
    with Workspace(stage.project.root) as workspace:
        return [
            suggest(workspace).id,
            suggest(workspace, "Keep money in cents", do="Store amounts as integers.").id,
        ]


def _memory(stage):
    [memory] = stage.run("memory", "list")
    return memory["id"]

"""The main job in each state that people keep a repository in."""

import shutil
import subprocess
from textwrap import indent

import pytest

from stillroom.bridge.calls import MAX_CALL_CHARACTERS, Calls
from stillroom.core.errors import FormatError, RefusedError, StillroomError
from stillroom.core.project import find_project
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.sessions.conversing import Caller
from tests.repository import Repository
from tests.samples import PERSON, STACKLEVEL_RECIPE, VIOLATING_CODE, write_recipe

TITLE = "Pass stacklevel to warnings.warn"
CONFLICT = "<<<<<<< HEAD\nours\n||||||| base\nold\n=======\ntheirs\n>>>>>>> topic\n"


def linked_work_tree(sample, folder, monkeypatch):
    sample.git("worktree", "add", "-b", "second", str(folder))


def submodule(sample, folder, monkeypatch):
    parent = Repository.create(folder.parent)
    parent.git(
        "-c", "protocol.file.allow=always", "submodule", "add", str(sample.root), folder.name
    )


def shallow_clone_with_crlf(sample, folder, monkeypatch):
    sample.commit()
    sample.git("clone", "--depth=1", "-c", "core.autocrlf=true", sample.root.as_uri(), str(folder))


def no_commit(sample, folder, monkeypatch):
    shutil.copytree(sample.root / "shop", Repository.create(folder).root / "shop")


def no_git_at_all(sample, folder, monkeypatch):
    shutil.copytree(sample.root / "shop", folder / "shop")
    monkeypatch.setenv("PATH", str(folder))


def stopped_rebase(sample, folder, monkeypatch):
    shutil.copytree(sample.root, folder)
    stop_in_a_rebase(Repository(folder))


def stop_in_a_rebase(repository):
    for branch in ("topic", "other"):
        repository.git("switch", "--create", branch, "main")
        repository.write("notes.txt", branch)
        repository.commit()
    repository.git("switch", "topic")
    subprocess.run(["git", "rebase", "other"], cwd=repository.root, capture_output=True)
    assert "rebase in progress" in repository.git("status")


def call(folder, tool, **arguments):
    workspaces = Workspaces()
    try:
        return Calls(Caller("abc", "ide"), folder, workspaces, False).call(tool, arguments).text
    finally:
        workspaces.close()


@pytest.mark.parametrize(
    "set_up",
    [
        linked_work_tree,
        submodule,
        shallow_clone_with_crlf,
        no_commit,
        no_git_at_all,
        stopped_rebase,
    ],
)
def test_the_main_job(set_up, sample, tmp_path, monkeypatch, open_workspace):
    project = Repository(tmp_path / "外面" / "我的 project")
    set_up(sample, project.root, monkeypatch)
    start = project.snapshot()

    workspace = open_workspace(project.root)
    workspace.scanning.scan()
    workspace.inbox.accept_all(PERSON)
    workspace.connections.connect(PERSON, ["claude"])
    workspace.memories.remember(PERSON, "We cut releases on Tuesdays", "decision")
    assert TITLE in project.read(".claude/rules/stillroom.md")
    assert "Tuesdays" in call(project.root, "prime", task="Issue a warning")
    bad = project.write("shop/坏 的.py", VIOLATING_CODE)
    assert "shop/坏 的.py:5" in call(project.root, "guard")
    bad.unlink()

    workspace.history.go_back(PERSON, 0)
    assert project.snapshot() == start


def test_a_rebase_is_still_work_on_its_branch(sample, open_workspace):
    stop_in_a_rebase(sample)
    assert write_recipe(open_workspace(sample.root), "Be brief").branch == "topic"


def test_history_brings_back_what_git_clean_took(sample, workspace):
    write_recipe(workspace, "Be brief")
    written = sample.snapshot()
    sample.git("clean", "-xfd")
    workspace.history.revert(PERSON, workspace.history.timeline().operations[0].id)
    assert sample.snapshot() == written


def test_a_repository_without_the_program_says_so(sample, monkeypatch):
    monkeypatch.setenv("PATH", str(sample.root))
    with pytest.raises(StillroomError, match="git is not installed"):
        find_project(sample.root)


def test_a_work_tree_whose_repository_moved_says_how_to_mend_it(sample, tmp_path):
    sample.git("worktree", "add", str(tmp_path / "second"))
    sample.root.rename(tmp_path / "moved")
    with pytest.raises(StillroomError, match="git worktree repair"):
        find_project(tmp_path / "second")


def test_a_conflicted_recipe_reaches_no_agent_and_is_left_alone(repository, workspace):
    text = f"{STACKLEVEL_RECIPE}```python\n{CONFLICT}```\n"
    repository.write(".stillroom/recipes/warn.md", text)
    outcome = workspace.connections.connect(PERSON, ["claude"])
    assert any("warn.md:10: The file holds a merge conflict" in each for each in outcome.warnings)
    told = repository.read(".claude/rules/stillroom.md") + call(
        repository.root, "prime", task=TITLE
    )
    assert "theirs" not in told
    assert TITLE not in told
    assert repository.read(".stillroom/recipes/warn.md") == text


@pytest.mark.parametrize(
    ("client", "path"), [("claude", ".claude/rules/stillroom.md"), ("agents", "AGENTS.md")]
)
def test_a_conflicted_rule_file_is_named_and_not_rendered_over(repository, workspace, client, path):
    workspace.connections.connect(PERSON, [client])
    lines = repository.read(path).splitlines(keepends=True)
    text = "".join([*lines[:3], CONFLICT, *lines[3:]])
    repository.write(path, text)
    write_recipe(workspace, "Be brief")
    with pytest.raises(FormatError, match=f"{path}:4: The file holds a merge conflict"):
        workspace.rendering.deliver()
    assert repository.read(path) == text


def test_a_conflict_in_the_persons_own_text_does_not_stop_our_block(repository, workspace):
    workspace.connections.connect(PERSON, ["agents"])
    repository.write("AGENTS.md", CONFLICT + repository.read("AGENTS.md"))
    write_recipe(workspace, "Be brief")
    assert repository.read("AGENTS.md").startswith(CONFLICT)
    assert "Be brief" in repository.read("AGENTS.md")


def test_an_agent_cannot_open_the_home_folder_or_the_root(repository, private_home):
    for folder in (private_home, "/"):
        with pytest.raises(RefusedError, match="more than one project"):
            call(repository.root, "prime", task="Anything", project=str(folder))


def test_a_huge_call_is_refused(repository):
    with pytest.raises(RefusedError, match="Send less"):
        call(repository.root, "remember", text="a" * MAX_CALL_CHARACTERS)


def test_markers_that_are_an_indented_example_never_block_rendering(repository, workspace):
    example = indent(CONFLICT, "    ")
    repository.write("CLAUDE.md", f"# Merging\n\n- Never commit this:\n\n{indent(CONFLICT, '  ')}")
    recipe = f"---\ntitle: Resolve\ndo: |\n{example}---\n{example}"
    repository.write(".stillroom/recipes/resolve.md", recipe.encode())
    workspace.scanning.scan()
    workspace.connections.connect(PERSON, ["claude", "agents"])
    assert "Resolve" in repository.read("AGENTS.md")
    assert workspace.rendering.drift() == []

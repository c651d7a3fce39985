import pytest

from stillroom.core.errors import ConflictError, NotFoundError, RefusedError
from tests.repository import Repository
from tests.samples import PERSON, edit_recipe, open_card_ids, recipe_ids, suggest, write_recipe

A = ".stillroom/recipes/a.md"
LINES = "\n".join(f"line {number}" for number in range(1, 10))


def summaries(workspace):
    return [operation.summary for operation in workspace.history.timeline().operations]


def edit_by_hand(repository, old, new):
    repository.write(A, repository.read(A).replace(old, new).encode())


def test_undo_and_redo_step_through_restarts(repository, open_workspace):
    def restarted():
        return open_workspace(repository.root).history

    write_recipe(open_workspace(repository.root), "A")
    with_a = repository.snapshot()
    write_recipe(open_workspace(repository.root), "B")
    with_both = repository.snapshot()

    for step, expected in [("undo", with_a), ("undo", {}), ("redo", with_a), ("redo", with_both)]:
        getattr(restarted(), step)(PERSON)
        assert repository.snapshot() == expected
    with pytest.raises(NotFoundError, match="nothing to redo"):
        restarted().redo(PERSON)
    restarted().undo(PERSON)
    restarted().undo(PERSON)
    with pytest.raises(NotFoundError, match="nothing left to undo"):
        restarted().undo(PERSON)


def test_new_work_ends_redo(workspace):
    write_recipe(workspace, "A")
    workspace.history.undo(PERSON)
    write_recipe(workspace, "B")
    with pytest.raises(NotFoundError):
        workspace.history.redo(PERSON)


def test_an_old_operation_is_reverted_alone_and_that_can_be_undone(workspace):
    first = write_recipe(workspace, "A")
    write_recipe(workspace, "B")
    workspace.history.revert(PERSON, first.id)
    assert recipe_ids(workspace) == ["b"]
    with pytest.raises(RefusedError, match="undone already"):
        workspace.history.revert(PERSON, first.id)
    workspace.history.undo(PERSON)
    assert recipe_ids(workspace) == ["a", "b"]
    assert summaries(workspace)[:2] == ['Redo: Write "A"', 'Undo: Write "A"']


def test_history_goes_back_to_any_point_and_forward_again(workspace, repository):
    states = {0: {}}
    steps = [
        lambda: write_recipe(workspace, "A", LINES),
        lambda: workspace.connections.connect(PERSON, ["agents", "cursor"]).operation,
        lambda: edit_recipe(workspace, "a", "line 1", "first"),
        lambda: workspace.history.undo(PERSON).operation,
        lambda: workspace.knowledge.retire(PERSON, "a").operation,
    ]
    for step in steps:
        number = step().id
        states[number] = repository.snapshot()
    for point in [3, 0, 5, 1, 4, 0, 3]:
        workspace.history.go_back(PERSON, point)
        assert repository.snapshot() == states[point]
    workspace.history.undo(PERSON)
    assert repository.snapshot() == states[0]


def test_undo_merges_with_a_later_hand_edit(workspace, repository):
    write_recipe(workspace, "A", LINES)
    edit_recipe(workspace, "a", "line 1", "ours")
    edit_by_hand(repository, "line 9", "by hand")
    workspace.history.undo(PERSON)
    assert repository.read(A).endswith(LINES.replace("line 9", "by hand") + "\n")


def test_undo_sees_through_converted_line_endings(workspace, repository):
    write_recipe(workspace, "A", LINES)
    edit_recipe(workspace, "a", "line 1", "ours")
    edit_by_hand(repository, "\n", "\r\n")
    workspace.history.undo(PERSON)
    assert "---\r\nline 1\r\n" in repository.read(A)
    workspace.history.undo(PERSON)
    assert repository.snapshot() == {}


def test_a_clash_is_shown_and_loses_nothing(workspace, repository):
    write_recipe(workspace, "A", LINES)
    edit_recipe(workspace, "a", "line 5", "ours")
    edit_by_hand(repository, "ours", "by hand")
    before = repository.snapshot()
    with pytest.raises(ConflictError, match="same lines") as conflict:
        workspace.history.undo(PERSON)
    assert "by hand\n=======\nline 5\n" in conflict.value.details
    assert repository.snapshot() == before
    assert not any(operation.undone for operation in workspace.history.timeline().operations)


def test_undo_never_deletes_a_file_that_was_edited_by_hand(workspace, repository):
    written = write_recipe(workspace, "A", LINES)
    edit_by_hand(repository, "line 9", "by hand")
    with pytest.raises(ConflictError, match=f"operation {written.id + 1}") as conflict:
        workspace.history.undo(PERSON)
    assert "+by hand" in conflict.value.details
    assert "by hand" in repository.read(A)


def test_undo_follows_a_rename(workspace, repository):
    write_recipe(workspace, "A")
    (repository.root / A).rename(repository.root / ".stillroom/recipes/b.md")
    assert summaries(workspace)[0] == "Outside edit: renamed recipes/a.md to recipes/b.md"
    workspace.history.undo(PERSON)
    assert recipe_ids(workspace) == []


def test_outside_edits_are_listed_once_skipped_by_undo_and_revertible(
    workspace, repository, open_workspace
):
    write_recipe(workspace, "A")
    repository.write(".stillroom/recipes/mine.md", b"# Mine \xff\n")
    workspace.history.go_back(PERSON, 0)
    assert repository.snapshot()[".stillroom/recipes/mine.md"] == b"# Mine \xff\n"

    (repository.root / ".stillroom/recipes/mine.md").unlink()
    removal = workspace.history.timeline().operations[0]
    assert (removal.summary, removal.door) == ("Outside edit: removed recipes/mine.md", "outside")
    assert summaries(open_workspace(repository.root)) == summaries(workspace)
    workspace.history.revert(PERSON, removal.id)
    assert repository.snapshot()[".stillroom/recipes/mine.md"] == b"# Mine \xff\n"


def test_undo_on_another_branch_refuses_and_names_the_branch(workspace, sample):
    sample.git("switch", "--create", "feature")
    write_recipe(workspace, "A")
    sample.commit()
    sample.git("switch", "main")
    checkout = workspace.history.timeline().operations[0]
    assert checkout.summary == "Switch to main: removed recipes/a.md"

    for attempt in (workspace.history.undo, lambda door: workspace.history.go_back(door, 0)):
        with pytest.raises(RefusedError, match="on the branch feature"):
            attempt(PERSON)
    with pytest.raises(RefusedError, match="checkout"):
        workspace.history.revert(PERSON, checkout.id)

    sample.git("switch", "feature")
    workspace.history.undo(PERSON)
    assert recipe_ids(workspace) == []


def test_work_from_a_merged_and_deleted_branch_can_still_be_undone(workspace, sample):
    sample.git("switch", "--create", "feature")
    write_recipe(workspace, "A")
    sample.commit()
    sample.git("switch", "main")
    sample.git("merge", "feature")
    sample.git("branch", "--delete", "feature")
    workspace.history.undo(PERSON)
    assert recipe_ids(workspace) == []


def test_work_on_a_detached_head_is_undone_only_from_there(workspace, sample):
    sample.git("switch", "--detach")
    sample.commit()
    write_recipe(workspace, "A")
    sample.git("switch", "main")
    with pytest.raises(RefusedError, match="detached HEAD"):
        workspace.history.undo(PERSON)


def test_a_rejection_is_undone_from_any_branch(workspace, sample):
    card = suggest(workspace)
    workspace.inbox.reject(PERSON, [card.id])
    sample.git("switch", "--create", "feature")
    workspace.history.undo(PERSON)
    assert open_card_ids(workspace) == [card.id]


def test_each_work_tree_undoes_its_own(workspace, sample, tmp_path, open_workspace):
    sample.git("worktree", "add", str(tmp_path / "second"))
    second = open_workspace(tmp_path / "second")
    write_recipe(second, "B")
    here = write_recipe(workspace, "A")
    with pytest.raises(RefusedError, match="another work tree, on the branch main"):
        second.history.revert(PERSON, here.id)
    second.history.undo(PERSON)
    assert (recipe_ids(workspace), recipe_ids(second)) == (["a"], [])
    assert ".stillroom" not in Repository(tmp_path / "second").snapshot()


def test_the_journal_holds_none_of_a_file_that_we_do_not_own(workspace, repository):
    repository.write(".mcp.json", '{"mcpServers": {"x": {"env": {"KEY": "their-own-value"}}}}')
    workspace.connections.connect(PERSON, ["claude"])
    workspace.history.undo(PERSON)
    stored = [file for file in workspace.project.state_folder.rglob("*") if file.is_file()]
    assert any(b"Connect" in file.read_bytes() for file in stored)
    assert not any(b"their-own-value" in file.read_bytes() for file in stored)


def test_going_back_does_not_bring_back_what_was_deleted_by_hand(workspace, repository):
    write_recipe(workspace, "A")
    (repository.root / A).unlink()
    [warning] = workspace.history.undo(PERSON).warnings
    assert "No file changed" in warning
    with pytest.raises(RefusedError, match="already as it was"):
        workspace.history.go_back(PERSON, 2)
    assert recipe_ids(workspace) == []


def test_an_overtaken_redo_cannot_be_reverted(workspace):
    write_recipe(workspace, "A")
    workspace.history.undo(PERSON)
    redo = workspace.history.redo(PERSON).operation
    workspace.history.undo(PERSON)
    with pytest.raises(RefusedError, match="overtaken"):
        workspace.history.revert(PERSON, redo.id)


def test_going_back_leaves_another_branchs_work(workspace, sample):
    sample.git("switch", "--create", "feature")
    on_feature = write_recipe(workspace, "B")
    sample.commit()
    sample.git("switch", "main")
    write_recipe(workspace, "A")
    outcome = workspace.history.go_back(PERSON, 0)
    assert outcome.operation.summary == "Go back to the start, except on feature"
    assert recipe_ids(workspace) == []
    assert not workspace.history.operation(on_feature.id).undone


def test_a_new_work_tree_inherits_nothing_from_a_removed_namesake(sample, tmp_path, open_workspace):
    second = tmp_path / "second"
    sample.git("worktree", "add", "--detach", str(second))
    write_recipe(open_workspace(second), "A")
    sample.git("worktree", "remove", "--force", str(second))
    sample.git("worktree", "add", "--detach", str(second))
    assert open_workspace(second).history.timeline().next_undo is None

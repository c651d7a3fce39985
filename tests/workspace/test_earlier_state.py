import json
import shutil

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.project import find_project
from stillroom.workspace.earlier_state import adopt, decline, leave, offers
from stillroom.workspace.workspace import Workspace
from tests.repository import Repository

DOOR = Door.TERMINAL
OLD, NEW = "Releases are cut on Tuesdays", "The staging database is called quokka"


def remember(root, text):
    with Workspace(root) as workspace:
        workspace.memories.remember(DOOR, text)


def memories(root):
    with Workspace(root) as workspace:
        return {memory.text: memory.id for memory in workspace.memory_store.all()}


def clone(repository, folder, *options):
    repository.git("clone", *options, repository.root.as_uri(), str(folder))
    return folder


@pytest.fixture
def fresh(sample, tmp_path):
    remember(sample.root, OLD)
    return clone(sample, tmp_path / "fresh 项目")


def adopt_the_offer(root):
    [offer] = offers(find_project(root))
    return adopt(find_project(root), offer.id, DOOR)


def test_both_sides_are_kept_and_leaving_parts_them_again(sample, fresh):
    remember(fresh, NEW)
    assert offers(find_project(sample.root)) == []
    assert adopt_the_offer(fresh).brought_over == 1
    assert memories(fresh).keys() == memories(sample.root).keys() == {OLD, NEW}
    assert find_project(fresh).worktree != find_project(sample.root).worktree
    assert offers(find_project(fresh)) == []

    leave(find_project(fresh), DOOR)
    assert (memories(sample.root).keys(), memories(fresh).keys()) == ({OLD}, {NEW})


def test_history_brings_back_a_recipe_that_the_deleted_clone_never_committed(sample, fresh):
    sample.write(".stillroom/recipes/brief.md", "# Be brief\n")
    with Workspace(sample.root) as workspace:
        workspace.knowledge.shelf()
    shutil.rmtree(sample.root)
    adopt_the_offer(fresh)
    with Workspace(fresh) as workspace:
        workspace.history.revert(DOOR, workspace.history.timeline().operations[0].id)
    assert Repository(fresh).read(".stillroom/recipes/brief.md") == "# Be brief\n"


def test_a_clone_that_comes_back_is_not_taken_for_its_heir(sample, fresh, tmp_path):
    away = sample.root.rename(tmp_path / "away")
    adopt_the_offer(fresh)
    assert find_project(away).id == find_project(fresh).id
    assert find_project(away).worktree != find_project(fresh).worktree
    with pytest.raises(RefusedError, match="adopted already"):
        adopt(find_project(away), find_project(fresh).clone_id, DOOR)


def test_a_connection_made_before_adopting_is_still_taken_out_cleanly(fresh):
    Repository(fresh).write(".mcp.json", '{"mcpServers": {}}')
    before = Repository(fresh).snapshot()
    with Workspace(fresh) as workspace:
        workspace.connections.connect(DOOR, ["claude"])
    adopt_the_offer(fresh)
    with Workspace(fresh) as workspace:
        workspace.connections.disconnect(DOOR, ["claude"])
    assert Repository(fresh).snapshot() == before


def test_a_purge_reaches_the_copy_that_was_left_behind(fresh, private_home):
    remember(fresh, NEW)
    adopt_the_offer(fresh)
    with Workspace(fresh) as workspace:
        workspace.purging.purge(DOOR, [memories(fresh)[NEW]])
    files = (file for file in private_home.rglob("*") if file.is_file())
    assert [file for file in files if b"quokka" in file.read_bytes()] == []


def test_another_project_of_the_same_name_is_offered_nothing(sample, fresh, tmp_path):
    other = Repository.create(tmp_path / "elsewhere" / sample.root.name)
    other.commit("Something else")
    shutil.rmtree(sample.root)
    assert offers(find_project(other.root)) == []
    assert len(offers(find_project(other.root), of_any_project=True)) == 1


def test_a_shallow_clone_is_matched_by_name_once_the_other_is_gone(sample, fresh, tmp_path):
    sample.commit()
    shallow = clone(sample, tmp_path / "elsewhere" / sample.root.name, "--depth=1")
    assert offers(find_project(shallow)) == []
    shutil.rmtree(sample.root)
    adopt_the_offer(shallow)
    assert OLD in memories(shallow)


def test_a_declined_state_can_still_be_named(fresh):
    project = find_project(fresh)
    [offer] = offers(project)
    decline(project, offer.id)
    assert offers(project) == []
    with pytest.raises(NotFoundError, match="no earlier state"):
        adopt(project, "../..", DOOR)
    adopt(project, offer.id, DOOR)
    assert OLD in memories(fresh)


def test_a_later_releases_keys_in_the_note_are_kept(fresh):
    note = find_project(fresh).state_folder / "project.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | {"later": 0}))
    adopt_the_offer(fresh)
    assert json.loads(note.read_text())["later"] == 0


def test_a_note_that_is_out_of_reach_is_not_written_over(fresh):
    note = find_project(fresh).state_folder / "project.json"
    note.unlink()
    note.symlink_to(note.name)
    with pytest.raises(StillroomError, match="symbolic links"):
        find_project(fresh)
    assert note.is_symlink()

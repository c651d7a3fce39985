import shutil

import apsw
import pytest

from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.project import find_project, known_projects, project_around
from stillroom.core.project_note import read_note
from stillroom.core.state import open_state
from tests.repository import Repository


def test_any_folder_inside_finds_the_root_and_writes_nothing_there(sample):
    before = sample.snapshot()
    project = find_project(sample.root / "shop")
    assert project.root == sample.root
    assert project == find_project(sample.root)
    assert sample.snapshot() == before


def test_work_trees_share_state_but_not_caches(sample, tmp_path):
    sample.git("worktree", "add", str(tmp_path / "second"))
    first, second = find_project(sample.root), find_project(tmp_path / "second")
    assert first.state_folder == second.state_folder
    assert first.cache_folder != second.cache_folder


def test_a_moved_folder_keeps_its_id_and_a_copy_gets_its_own(sample, tmp_path):
    original = find_project(sample.root).id
    moved = sample.root.rename(tmp_path / "moved 项目")
    assert find_project(moved).id == original
    shutil.copytree(moved, tmp_path / "copy")
    assert find_project(tmp_path / "copy").id != original
    assert find_project(moved).id == original


def test_a_folder_without_git_keeps_its_state_through_git_init(tmp_path):
    folder = tmp_path / "plain"
    (folder / ".stillroom").mkdir(parents=True)
    (folder / "src").mkdir()
    before = find_project(folder / "src")
    assert (before.root, before.git_folder) == (folder, None)
    Repository.create(folder)
    assert find_project(folder).id == before.id


def test_an_id_that_could_name_another_folder_is_replaced(repository):
    repository.write(".git/stillroom-id", "../../../../../tmp")
    assert find_project(repository.root).id.isalnum()


def test_the_home_folder_is_no_project_even_under_git(private_home):
    Repository.create(private_home)
    (private_home / "code").mkdir()
    with pytest.raises(RefusedError, match="more than one project"):
        find_project(private_home)
    assert find_project(private_home / "code").root == private_home / "code"
    assert project_around(private_home / "code") is None


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(NotFoundError, match="nowhere is not a folder"):
        find_project(tmp_path / "nowhere")


def test_known_projects_are_those_that_still_exist(repository, tmp_path):
    gone = Repository.create(tmp_path / "gone")
    find_project(gone.root)
    find_project(repository.root)
    shutil.rmtree(gone.root)
    assert known_projects() == [repository.root]


def test_state_from_a_newer_release_is_refused_untouched(tmp_path):
    newer = apsw.Connection(str(tmp_path / "state.db"))
    newer.execute("PRAGMA user_version = 99")
    newer.close()
    before = (tmp_path / "state.db").read_bytes()
    with pytest.raises(StillroomError, match=r"format 99.*Upgrade"):
        open_state(tmp_path)
    assert (tmp_path / "state.db").read_bytes() == before


def test_damaged_state_is_reported_and_never_overwritten(tmp_path):
    (tmp_path / "state.db").write_bytes(b"not a database" * 100)
    with pytest.raises(StillroomError, match="damaged"):
        open_state(tmp_path)
    assert (tmp_path / "state.db").read_bytes() == b"not a database" * 100


def test_an_id_that_could_not_be_stored_at_first_is_kept(repository):
    in_the_way = repository.root / ".git/stillroom-id"
    in_the_way.mkdir()
    first = find_project(repository.root).id
    in_the_way.rmdir()
    assert find_project(repository.root).id == first == in_the_way.read_text().strip()


def test_a_project_that_an_earlier_release_noted_gains_its_root_commit(sample):
    project = find_project(sample.root)
    (project.state_folder / "project.json").write_text('{"root": "/gone", "root_commits": 1}')
    assert find_project(sample.root) == project
    assert read_note(project.id).root_commits == sample.git("rev-parse", "HEAD").split()

import gc
import shutil
import weakref
from contextlib import closing

from stillroom.workspace.pool import Workspaces
from tests.repository import Repository


def test_a_project_is_opened_once_until_it_is_cloned_anew(sample):
    with closing(Workspaces()) as workspaces:
        first = workspaces.open(sample.root)
        assert workspaces.open(sample.root / "shop") is first
        shutil.rmtree(sample.root)
        Repository.create(sample.root)
        assert workspaces.open(sample.root).project.id != first.project.id


def test_a_project_that_is_gone_is_let_go(tmp_path):
    with closing(Workspaces()) as workspaces:
        gone = weakref.ref(workspaces.open(Repository.create(tmp_path / "a").root))
        shutil.rmtree(tmp_path / "a")
        workspaces.open(Repository.create(tmp_path / "b").root)
        gc.collect()
        assert gone() is None

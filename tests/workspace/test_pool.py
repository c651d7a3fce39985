import shutil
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

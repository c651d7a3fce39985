import pytest

from stillroom.source.tree import SourceTree


@pytest.fixture
def tree(repository, tmp_path):
    tree = SourceTree(repository.root, tmp_path / "cache")
    yield tree
    tree.close()

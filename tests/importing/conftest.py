import pytest

from stillroom.importing.importer import import_written
from stillroom.source.tree import SourceTree


@pytest.fixture
def tree(repository, tmp_path):
    tree = SourceTree(repository.root, tmp_path / "cache")
    yield tree
    tree.close()


@pytest.fixture
def imported(repository, tree):
    """Writes these files, and imports the project."""

    def run(files=()):
        for path, content in dict(files).items():
            repository.write(path, content)
        return import_written(tree)

    return run


@pytest.fixture
def recipes(imported):
    """The same, for just the Recipes, in the order of their sources."""

    def run(files=()):
        result = imported(files)
        assert result.unread == ()
        drafts = sorted(result.recipes, key=lambda d: (d.evidence[0].path, d.evidence[0].line))
        return [draft.recipe for draft in drafts]

    return run

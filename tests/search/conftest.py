"""A real index, and the real model, which is downloaded once for all tests."""

from contextlib import closing

import pytest

from stillroom.search.index import Index
from tests.embedding import model_folder  # noqa: F401


@pytest.fixture
def index(tmp_path):
    with closing(Index(tmp_path / "index")) as index:
        yield index

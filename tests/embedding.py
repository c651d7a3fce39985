"""The real embedding model, downloaded once in a run of the tests."""

import os

import pytest
from filelock import FileLock

from stillroom.search.models import chosen_model
from tests.program import stillroom


@pytest.fixture(scope="session")
def model_folder(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    # Each of xdist's workers has a folder of its own, inside that of the run.
    home = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "model-home"
    with FileLock(home.with_suffix(".lock")), pytest.MonkeyPatch.context() as patch:
        if chosen_model(home) is None:
            for name in ("HOME", "STILLROOM_HOME", "HF_HOME"):
                patch.setenv(name, str(home))
            stillroom(base, "model", "install")
    return chosen_model(home).folder

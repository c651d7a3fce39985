from contextlib import closing

import pytest

from stillroom.bridge.hooks.log import log_file
from stillroom.workspace.pool import Workspaces
from tests.bridge.hooks.agent import RECIPE, Agent


@pytest.fixture
def project(sample):
    sample.write(".stillroom/recipes/stacklevel.md", RECIPE)
    sample.commit()
    return sample


@pytest.fixture
def workspaces():
    with closing(Workspaces()) as opened:
        yield opened


@pytest.fixture
def agent_of(project, workspaces):
    yield lambda client, root=project.root, **options: Agent(client, root, workspaces, **options)
    # A hook that fails is silent, which must not pass for a right answer.
    assert not log_file().exists(), log_file().read_text()


@pytest.fixture
def claude(agent_of):
    return agent_of("claude")

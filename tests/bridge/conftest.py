from contextlib import closing

import pytest

from stillroom.bridge.host import Host
from stillroom.workspace.pool import Workspaces
from tests.samples import STACKLEVEL_RECIPE


@pytest.fixture
def project(sample):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    return sample


@pytest.fixture
def launches():
    return []


@pytest.fixture
def start_host(launches):
    """Starts the app's side of the bridge, without a window."""
    hosts = []

    def start():
        hosts.append(Host(workspaces))
        hosts[-1].start(launches.append, lambda: None)
        return hosts[-1]

    with closing(Workspaces()) as workspaces:
        yield start
        for host in hosts:
            host.close()

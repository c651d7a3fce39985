"""A small real project, and a second Workspace on it that stands for the other doors."""

from contextlib import ExitStack

import pytest

from stillroom.core.actors import Door
from stillroom.workspace.cards.suggesting import Suggestion
from stillroom.workspace.workspace import Workspace
from tests.ui.driver import open_window


@pytest.fixture
def project(repository):
    repository.write("app.py", "def main():\n    print('hello')\n")
    repository.commit()
    return repository


@pytest.fixture
def elsewhere(project):
    with Workspace(project.root) as workspace:
        yield workspace


@pytest.fixture
def propose(elsewhere):
    """Files an agent's card, and gives its id."""

    def file(title, **fields):
        suggestion = Suggestion(title, ("app.py:1",), **{"do": f"{title}, always.", **fields})
        return elsewhere.suggesting.suggest(Door.MCP, suggestion).proposal.id

    return file


@pytest.fixture
def start(qtbot, project):
    """Opens the window on the project, at a page."""
    with ExitStack() as stack:

        def open_at(page="Inbox"):
            driver = stack.enter_context(open_window(qtbot, project.root))
            driver.click(page)
            return driver

        yield open_at

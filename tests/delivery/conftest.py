"""Delivery with the real Gateway, used as the workspace uses it."""

import pytest

from stillroom.core.actors import Action, Door
from stillroom.core.gateway import Gateway
from stillroom.core.project import find_project
from stillroom.core.records import Records
from stillroom.core.reversals import Reversals
from stillroom.core.signals import SignalBus
from stillroom.core.state import open_state
from stillroom.delivery.delivery import Delivery
from stillroom.delivery.formats import part_formats


class Desk:
    def __init__(self, root):
        self.project = find_project(root)
        self.database = open_state(self.project.state_folder)
        self.delivery = Delivery(self.project.root, Records(self.database), self.project.worktree)
        self.gateway = Gateway(
            self.project, self.database, SignalBus(), self.delivery, part_formats(), {}
        )
        self.reversals = Reversals(self.gateway, self.project)
        self.recipes = []

    def connect(self, *clients, globally=False):
        change = self.delivery.connect(clients, self.recipes, globally=globally)
        self.gateway.submit(Door.TERMINAL, Action.CONNECT, change)
        self.render()

    def disconnect(self, *clients):
        change = self.delivery.disconnect(clients or None)
        self.gateway.submit(Door.TERMINAL, Action.DISCONNECT, change)
        self.render()

    def undo(self):
        self.reversals.undo(Door.TERMINAL)
        self.render()

    def redo(self):
        self.reversals.redo(Door.TERMINAL)
        self.render()

    def render(self):
        self.gateway.render(self.delivery.render(self.recipes))

    def drift(self):
        return self.delivery.render(self.recipes).paths


@pytest.fixture
def open_desk():
    desks = []

    def open_at(root):
        desks.append(Desk(root))
        return desks[-1]

    yield open_at
    for desk in desks:
        desk.database.close()


@pytest.fixture
def desk(open_desk, repository):
    return open_desk(repository.root)

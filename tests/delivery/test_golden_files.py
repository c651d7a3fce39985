"""Each client's files, whole. `golden/<client>.txt` lists them, each under its path."""

import sys
from pathlib import Path

import pytest

from stillroom.delivery.clients import known_clients
from tests.delivery.samples import RECIPES


@pytest.mark.parametrize("client", known_clients())
def test_a_client_receives_exactly_its_golden_files(desk, repository, monkeypatch, client):
    desk.recipes = RECIPES
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/opt/my tools/bin/python")
        desk.connect(client)
    files = sorted((path, data) for path, data in repository.snapshot().items() if data is not None)
    listing = "\n".join(f"==> {path} <==\n{data.decode()}" for path, data in files)
    assert listing == (Path(__file__).parent / "golden" / f"{client}.txt").read_text("utf-8")

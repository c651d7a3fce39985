"""Each client's files, whole. `golden/<client>.txt` lists them, each under its path."""

import sys
from pathlib import Path

import pytest

from stillroom.delivery.clients import known_clients
from stillroom.skills.format import skill_text
from stillroom.skills.skill import Skill
from tests.delivery.samples import RECIPES


@pytest.mark.parametrize("client", known_clients())
def test_a_client_receives_exactly_its_golden_files(desk, repository, monkeypatch, client):
    desk.recipes = [*RECIPES, Skill("release", "Cut a release.", "Tag it.")]
    repository.write(desk.recipes[-1].path, skill_text(desk.recipes[-1]))
    repository.write(".stillroom/wiki/README.md", "# Shop\n")
    repository.write(".stillroom/settings.toml", "[budgets]\nalways_rules = 1\n")
    given = repository.snapshot()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/opt/my tools/bin/python")
        patch.delenv("STILLROOM_HOME")
        desk.connect(client)
    files = sorted(
        (path, data) for path, data in repository.snapshot().items() - given.items() if data
    )
    listing = "\n".join(f"==> {path} <==\n{data.decode()}" for path, data in files)
    assert listing == (Path(__file__).parent / "golden" / f"{client}.txt").read_text("utf-8")

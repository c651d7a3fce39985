import json

import pytest

from stillroom.cli.main import run
from tests.workspace.scan.test_mapping import BILLING, ORDERS, SHOP, WEB


@pytest.fixture
def stillroom_map(repository, capsys):
    for path, text in SHOP.items():
        repository.write(path, text)

    def call(*arguments, expect=0):
        assert run(["map", "-C", str(repository.root), *arguments]) == expect
        return capsys.readouterr().out

    return call


def test_the_map_reads_from_the_top_layer_down_and_writes_nothing(stillroom_map, repository):
    before = repository.snapshot()
    text = stillroom_map()
    assert text.index("Layer 2") < text.index(WEB) < text.index("Layer 1") < text.index("Tests")
    assert f"Cycle of 2: {BILLING}, {ORDERS}" in text
    assert json.loads(stillroom_map("--json"))["cycles"] == [[BILLING, ORDERS]]
    assert repository.snapshot() == before


def test_a_module_shows_where_its_cycle_is_made(stillroom_map):
    assert f"{BILLING}: 1 import, in a cycle ({ORDERS}/cart.py:1)" in stillroom_map("orders")


def test_callers_are_listed_of_what_a_module_defines(stillroom_map):
    certain = json.loads(stillroom_map("orders", "--callers", "total", "--json"))["certain"]
    assert [site["line"] for site in certain] == [2, 3]
    refusal = json.loads(stillroom_map("web", "--callers", "total", "--json", expect=2))
    assert f"{ORDERS}/cart.py#total" in refusal["next_step"]


def test_a_description_cannot_steer_the_terminal(stillroom_map, repository):
    repository.write(f"{WEB}/README.md", "Serves the \x07 pages.")
    assert "Serves the \ufffd pages." in stillroom_map()
    assert "Serves the \ufffd pages." in stillroom_map("web")


@pytest.mark.parametrize(("path", "module"), [(".", ORDERS), ("cart.py", ORDERS), ("../web", WEB)])
def test_a_path_is_read_from_the_current_folder(stillroom_map, repository, path, module):
    assert stillroom_map("-C", str(repository.root / ORDERS), path).startswith(f"{module}:")
